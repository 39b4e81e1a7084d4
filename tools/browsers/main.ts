// Runs the main job in WebKit and Firefox: npm run test:other-browsers [-- webkit|firefox]
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Launch } from "./browser";
import { launchFirefox } from "./firefox";
import { mainJob } from "./job";
import { launchWebKit } from "./webkit";

const BROWSERS: Record<string, (launch: Launch) => Promise<Browser>> = {
  webkit: launchWebKit,
  firefox: launchFirefox,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS);
const unknown = names.find((name) => !(name in BROWSERS));
if (unknown) throw new Error(`There is no browser "${unknown}". Choose from: ${Object.keys(BROWSERS)}.`);

const scratch = mkdtempSync(join(tmpdir(), "thrice-browsers-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
// A signal would otherwise skip the handlers that end the browsers.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

function folder(...parts: string[]): string {
  mkdirSync(join(scratch, ...parts), { recursive: true });
  return join(scratch, ...parts);
}

// Each browser's proxy, which hangs up on all that it is asked for.
const deadEnd = createServer((socket) => socket.destroy());
await once(deadEnd.listen(0, "127.0.0.1"), "listening");
const proxyPort = (deadEnd.address() as AddressInfo).port;

async function passes(name: string): Promise<boolean> {
  const say = (words: string): void => console.log(`${name}, at ${Math.round(process.uptime())} s: ${words}`);
  const downloads = folder(name, "downloads");
  let browser: Browser | undefined;
  async function launch(profile: string): Promise<Browser> {
    await browser?.quit();
    browser = undefined;
    browser = await BROWSERS[name]({ profile: folder(name, profile), downloads, proxyPort });
    return browser;
  }

  try {
    await mainJob({ launch, downloads, step: say });
    say("passed");
    return true;
  } catch (error) {
    say(`FAILED\n${(error as Error).stack}`);
    if (!browser) return false;
    mkdirSync("test-results", { recursive: true });
    writeFileSync(`test-results/${name}.png`, await browser.screenshot());
    say(`its screen is in test-results/${name}.png`);
    return false;
  } finally {
    await browser?.quit();
  }
}

const results = await Promise.all(names.map(passes));
// A job that failed has left its server listening.
process.exit(results.every(Boolean) ? 0 : 1);
