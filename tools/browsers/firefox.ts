// The installed Firefox, through WebDriver BiDi. Playwright sends commands that Firefox ESR does not have.
import { launch } from "puppeteer-core";
import { type Browser, FILE_INPUT, type Launch, pathOf, SCREEN } from "./browser";

export async function launchFirefox({ profile, downloads, proxyPort, dark }: Launch): Promise<Browser> {
  const browser = await launch({
    browser: "firefox",
    executablePath: pathOf("firefox-esr"),
    userDataDir: profile,
    timeout: 60_000,
    extraPrefsFirefox: {
      "browser.download.dir": downloads,
      "browser.download.folderList": 2,
      "browser.download.alwaysOpenPanel": false,
      "intl.accept_languages": "en-GB",
      "ui.systemUsesDarkTheme": dark ? 1 : 0,
      // Firefox has errands of its own, and none may get past the proxy.
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": proxyPort,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": proxyPort,
      "network.proxy.allow_bypass": false,
      "network.proxy.failover_direct": false,
      "network.dns.disabled": true,
      "network.trr.mode": 5,
    },
  });
  const [page] = await browser.pages();
  await page.setViewport(SCREEN);
  return {
    open: (url) => page.goto(url),
    run: (work, argument) => page.evaluate(work, argument),
    press: (x, y) => page.mouse.click(x, y),
    chooseFile: async (path) => (await page.locator(FILE_INPUT).waitHandle()).uploadFile(path),
    screenshot: () => page.screenshot(),
    quit: () => browser.close(),
  };
}
