// Which kind of phone this is, for the few differences that no feature test can find.

/** An iPad calls itself a Mac with a touch screen. */
export const isIos = (): boolean =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

export const isAndroid = (): boolean => navigator.userAgent.includes("Android");

/** The `display-mode` query cannot tell: WebKit may call a standalone app "fullscreen". */
export const isInstalledOnIos = (): boolean => isIos() && Object(navigator).standalone === true;

/** On iOS nothing can be offered but the steps through the Share menu. */
export const installsByHand = (): boolean => isIos() && isSecureContext && !isInstalledOnIos();
