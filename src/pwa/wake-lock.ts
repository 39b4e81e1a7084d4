/** Safari gives a page its first lock only just after one of these. A finger going down does not count. */
const GESTURES = ["click", "keydown"];

/**
 * Keeps the screen awake until the returned function is called. A lock that is refused or taken back, as on a
 * phone that is saving power, is asked for again at the next gesture.
 */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  function forget(): undefined {
    lock = undefined;
  }
  function ask(): void {
    lock ??= navigator.wakeLock?.request().then((held) => {
      held.addEventListener("release", forget);
      return held;
    }, forget);
  }
  ask();
  for (const type of GESTURES) addEventListener(type, ask, true);
  return () => {
    for (const type of GESTURES) removeEventListener(type, ask, true);
    void lock?.then((held) => held?.release());
  };
}
