// WebKitGTK, through its WebDriver. Selenium's and WebdriverIO's clients need a newer Node than the project does.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { resolve } from "node:path";
import { expect } from "@playwright/test";
import { type Browser, FILE_INPUT, type Launch, pathOf, SCREEN } from "./browser";

const COMMAND_MS = 60_000;

/** The driver cannot choose its own. */
async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function command<Value>(method: string, url: string, body?: object): Promise<Value> {
  const signal = AbortSignal.timeout(COMMAND_MS);
  const response = await fetch(url, { method, body: JSON.stringify(body), signal });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
  return value;
}

export async function launchWebKit(launch: Launch): Promise<Browser> {
  const port = await freePort();
  // In a process group of its own, so that the display, the driver and the browser can be ended together.
  const driver = spawn(
    pathOf("xvfb-run"),
    ["--auto-servernum", pathOf("WebKitWebDriver"), `--port=${port}`],
    {
      detached: true,
      stdio: "pipe",
      env: { ...process.env, NO_AT_BRIDGE: "1", TMPDIR: launch.profile, XDG_CACHE_HOME: launch.profile },
    },
  );
  // The pipes close once the last of them has ended, and so has let go of the profile.
  driver.stdout.resume();
  driver.stderr.resume();
  const end = (): boolean => process.kill(-Number(driver.pid));
  process.on("exit", end);

  const root = `http://127.0.0.1:${port}`;
  await expect(() => command("GET", `${root}/status`)).toPass({ timeout: COMMAND_MS });
  const window = {
    binary: pathOf("gjs"),
    args: ["--module", resolve("tools/browsers/webkit-window.js"), JSON.stringify({ ...launch, ...SCREEN })],
  };
  const { sessionId } = await command<{ sessionId: string }>("POST", `${root}/session`, {
    capabilities: { alwaysMatch: { "webkitgtk:browserOptions": window } },
  });
  const session = `${root}/session/${sessionId}`;
  const post = <Value>(path: string, body: object): Promise<Value> =>
    command("POST", `${session}/${path}`, body);

  return {
    open: (url) => post("url", { url }),
    run: (work, argument) =>
      post("execute/sync", { script: `return (${work})(...arguments)`, args: [argument] }),
    press(x, y) {
      const actions = [
        { type: "pointerMove", x, y, duration: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    async chooseFile(path) {
      const input = await post<object>("element", { using: "css selector", value: FILE_INPUT });
      await post(`element/${Object.values(input)[0]}/value`, { text: path });
    },
    screenshot: async () => Buffer.from(await command<string>("GET", `${session}/screenshot`), "base64"),
    async quit() {
      // Not by deleting the session: the driver sometimes hangs up without an answer.
      await post("url", { url: "about:blank" });
      process.off("exit", end);
      end();
      await once(driver, "close");
    },
  };
}
