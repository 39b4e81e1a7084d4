// Stand-ins for what a phone gives a page and a test browser does not. Each follows its specification: HTML's user
// activation and page visibility, Web Share, Web Share Target, Screen Wake Lock and the install prompt. Where Safari or
// Chrome is stricter, so is the stand-in.
import type { BrowserContext, Page } from "@playwright/test";
import { expect } from "./app";

const SAFARI =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.4 Mobile/15E148 Safari/604.1";
const CHROME =
  "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36";

const PHONES = {
  safari: { userAgent: SAFARI, standalone: false },
  "installed iOS app": { userAgent: SAFARI, standalone: true },
  android: { userAgent: CHROME },
};

/** Runs in the page, before the app. What a test may read or set is in `window.phone`. */
function install(identity) {
  const isIos = "standalone" in identity;
  const refusal = (name) => new DOMException("The stand-in refused.", name);
  // Not a timer, which a test's clock may hold.
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage("");
    });
  const define = (target, members) => {
    for (const [name, value] of Object.entries(members))
      Object.defineProperty(target, name, { value, configurable: true });
  };
  const phone = {
    /** A tap has run out by the time that anything awaited is done. */
    isSlow: false,
    refusesSheets: false,
    isSavingPower: false,
    /** The open share sheet. */
    sheet: undefined,
    locks: new Set(),
    prompts: 0,
  };
  window.phone = phone;
  define(navigator, { ...identity, maxTouchPoints: 5 });

  // The browser's own activation will not do, since a test's every look at the page grants it.
  let gesture: Event | undefined;
  const activates = ({ type, key, pointerType }) =>
    ({ keydown: key !== "Escape", pointerdown: pointerType === "mouse", pointerup: pointerType !== "mouse" })[
      type
    ] ?? true;
  for (const type of ["keydown", "pointerdown", "pointerup", "touchend", "click"])
    addEventListener(
      type,
      (event) => (gesture = event.isTrusted && activates(event) ? event : gesture),
      true,
    );
  const isActivated = () => gesture !== undefined && (!phone.isSlow || gesture.eventPhase !== Event.NONE);
  function consumeActivation() {
    if (!isActivated()) throw refusal("NotAllowedError");
    gesture = undefined;
  }

  const canShare = ({ title, text, url, files } = {}) =>
    [title, text, url].some((member) => member !== undefined) || files?.length > 0;
  /** Chrome goes by a list of names and types, of which its `canShare` knows nothing. These are some of them. */
  const isPermitted = ({ name, type }) =>
    isIos ||
    (/\.(txt|csv|png|jpg|pdf)$/.test(name) &&
      /^(text\/(plain|csv)|image\/(png|jpeg)|application\/pdf)$/.test(type));
  async function share(data) {
    if (phone.sheet) throw refusal("InvalidStateError");
    consumeActivation();
    if (!canShare(data)) throw new TypeError("There is nothing to share.");
    if (phone.refusesSheets || !(data.files ?? []).every(isPermitted)) throw refusal("NotAllowedError");
    const isChosen = await new Promise((close) => {
      phone.sheet = { data, close };
    });
    phone.sheet = undefined;
    if (!isChosen) throw refusal("AbortError");
  }
  define(navigator, { share, canShare });

  class Sentinel extends EventTarget {
    type = "screen";
    released = false;
    async release() {
      if (!phone.locks.delete(this)) return;
      this.released = true;
      this.dispatchEvent(new Event("release"));
    }
  }
  // Safari grants a page's first lock only to a gesture.
  let mayLock = !isIos;
  async function request() {
    mayLock ||= isActivated();
    await nextTask();
    if (document.hidden || !mayLock || phone.isSavingPower) throw refusal("NotAllowedError");
    const sentinel = new Sentinel();
    phone.locks.add(sentinel);
    return sentinel;
  }
  define(navigator, { wakeLock: { request } });
  phone.releaseLocks = () => Promise.all([...phone.locks].map((lock) => lock.release()));

  phone.setHidden = (hidden) => {
    define(document, { hidden, visibilityState: hidden ? "hidden" : "visible" });
    gesture = undefined;
    if (hidden) void phone.releaseLocks();
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  };

  phone.offerInstall = (outcome) => {
    let isUsed = false;
    const choice = Promise.withResolvers();
    async function prompt() {
      if (isUsed) throw refusal("InvalidStateError");
      consumeActivation();
      isUsed = true;
      phone.prompts++;
      await nextTask();
      choice.resolve({ outcome, platform: "web" });
      if (outcome === "accepted") dispatchEvent(new Event("appinstalled"));
      return choice.promise;
    }
    const event = new Event("beforeinstallprompt", { cancelable: true });
    return !dispatchEvent(Object.assign(event, { prompt, userChoice: choice.promise, platforms: ["web"] }));
  };
}

/** Makes every page that opens from now on believe that it is on this phone. */
export const bePhone = (target: Page | BrowserContext, kind: keyof typeof PHONES) =>
  target.addInitScript(install, PHONES[kind]);

export const setPhone = (page: Page, state: { isSlow?; refusesSheets?; isSavingPower? }) =>
  page.evaluate((changes) => void Object.assign(phone, changes), state);

/** Waits for the share sheet, picks a target or closes it, and gives what it held. */
export async function answerSheet(page: Page, answer: "choose" | "cancel" = "choose") {
  await expect.poll(() => page.evaluate(() => Boolean(phone.sheet)), "the share sheet opens").toBe(true);
  const { files, ...rest } = await page.evaluate(async (isChosen) => {
    const { data, close } = phone.sheet;
    const read = async (file) => ({
      name: file.name,
      mimeType: file.type,
      bytes: Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(
        "",
      ),
    });
    const held = { ...data, files: await Promise.all((data.files ?? []).map(read)) };
    close(isChosen);
    return held;
  }, answer === "choose");
  return {
    ...rest,
    files: files.map(({ bytes, ...file }) => ({ ...file, buffer: Buffer.from(bytes, "latin1") })),
  };
}

/** Sends the app to the background, or brings it back. */
export const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => phone.setHidden(value), hidden);

export const expectAwake = (page: Page, isAwake: boolean) =>
  expect.poll(() => page.evaluate(() => phone.locks.size), "wake locks held").toBe(Number(isAwake));

/** The system takes every wake lock back, and refuses more until `isSavingPower` is put off. */
export const savePower = (page: Page) =>
  page.evaluate(() => Object.assign(phone, { isSavingPower: true }).releaseLocks());

/** Chrome offers to install, and the player will answer its prompt so. Says whether the app took the offer over. */
export const offerInstall = (page: Page, outcome: "accepted" | "dismissed") =>
  page.evaluate((answer) => phone.offerInstall(answer), outcome);

export const promptsShown = (page: Page) => page.evaluate(() => phone.prompts);

/** The player installs from the browser's own menu. */
export const installFromMenu = (page: Page) =>
  page.evaluate(() => void dispatchEvent(new Event("appinstalled")));

/**
 * Reads the manifest, as installing does, and gives a function that shares to the app from another: it opens the
 * target with a form of the members that were given, and leaves out a file that the target does not accept.
 */
export async function shareTargetOf(page: Page) {
  const manifest = await page.request.get("manifest.webmanifest");
  const { action, method, enctype, params } = (await manifest.json()).share_target;
  const accepts = (type) => (pattern) => pattern === type || pattern === type.replace(/\/.*/, "/*");
  return async ({ file, ...texts }: { title?; text?; url?; file? }) => {
    const fileField = file && params.files.find(({ accept }) => accept.some(accepts(file.mimeType)));
    const fields = Object.entries(texts).map(([member, value]) => [params[member], value]);
    await page.goto("about:blank");
    await page.setContent(`<form action="${new URL(action, manifest.url())}" method="${method}" enctype="${enctype}">
      ${fields.map(([name]) => `<textarea name="${name}"></textarea>`).join("")}
      ${fileField ? `<input type="file" name="${fileField.name}">` : ""}<button>Share</button></form>`);
    for (const [name, value] of fields) await page.locator(`[name=${name}]`).fill(value);
    if (fileField) await page.locator("[type=file]").setInputFiles(file);
    await page.locator("button").click();
  };
}
