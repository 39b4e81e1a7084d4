import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { serveApp } from "../../src/cli/server";
import { BLANKS, CLUES } from "../game/play";
import { BUILD, test as base, expect, SUB_PATH } from "./support/app";
import { button, enter, expectCell, openPuzzle } from "./support/play";
import { inFront } from "./support/storage";

/** Makes the page, the lazy screens and the worker all differ from the first build. */
const secondRelease = {
  name: "second-release",
  transform: (code, id) =>
    /(main|more-routes)\.tsx$|worker\.ts$/.test(id) ? `${code};globalThis.release = 2;` : null,
};

const test = base.extend({
  nextBuild: [
    async ({ browserName }, use) => {
      const outDir = mkdtempSync(join(tmpdir(), `thrice-${browserName}-`));
      await build({
        logLevel: "error",
        plugins: [secondRelease],
        worker: { plugins: () => [secondRelease] },
        build: { outDir },
      });
      await use(outDir);
      rmSync(outDir, { recursive: true });
    },
    { scope: "worker", timeout: 120_000 },
  ],
  server: async ({ nextBuild }, use, info) => {
    const root = info.outputPath("site");
    cpSync(BUILD, root, { recursive: true });
    const server = await serveApp({ root, base: SUB_PATH });
    const publish = (without = /^$/) => {
      rmSync(root, { recursive: true });
      cpSync(nextBuild, root, { recursive: true, filter: (file) => !without.test(file) });
    };
    await use({ ...server, publish });
    await server.stop();
  },
});

test.describe.configure({ mode: "default" });

const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const releaseOf = (page) => page.evaluate("globalThis.release ?? 1");

async function openToday(page) {
  await page.goto("./");
  await expect(page.getByText("Ready to play offline")).toBeVisible();
}

test("an update waits to be asked, reloads only the tab that asked, and leaves old tabs working", async ({
  page,
  context,
  server,
  nextBuild,
}) => {
  const isScript = (name) => name.endsWith(".js");
  const [oldScripts, newScripts] = [BUILD, nextBuild].map((root) =>
    readdirSync(join(root, "assets")).filter(isScript),
  );
  expect(oldScripts.filter((name) => newScripts.includes(name) && !name.includes("runtime"))).toEqual([]);

  const today = await context.newPage();
  await openToday(today);
  await openPuzzle(page, `puzzle/${CLUES}`);
  await enter(await inFront(page), BLANKS[0], 3);
  await page.evaluate("window.isFirstLoad = true");

  server.publish();
  await comeBack(page);
  await expect(today.getByText("A new version is ready.")).toBeVisible();
  await expect(button(page, "Update")).toBeHidden();
  expect(await releaseOf(await inFront(today))).toBe(1);
  await Promise.all([today.waitForEvent("load"), button(today, "Update").tap()]);
  await expect(today.getByText("Ready to play offline")).toBeVisible();
  expect(await releaseOf(today)).toBe(2);

  // The old tab now needs files that the host no longer has: its worker again, and its lazy screens.
  await server.stop();
  await page.workers()[0].evaluate("void setTimeout(close)");
  await button(await inFront(page), "Hint").tap();
  await expect(button(page, "Next")).toBeVisible();
  await expectCell(page, BLANKS[0], 3);
  await page.goto("#/settings");
  await expect(page.getByLabel("Show the clock")).toBeVisible();
  expect(await page.evaluate("window.isFirstLoad")).toBe(true);

  await today.close();
  await page.goto("#/");
  await Promise.all([page.waitForEvent("load"), button(page, "Update").tap()]);
  expect(await releaseOf(page)).toBe(2);
  await expect.poll(() => comeBack(page).then(() => page.evaluate(() => caches.keys()))).toHaveLength(1);
});

test("an update that is cut off leaves the old version whole, and is finished later", async ({
  page,
  context,
  server,
}) => {
  await openToday(page);
  server.publish(/worker-.*\.js$/);
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing?.state ?? "redundant";
  });
  expect(outcome).toBe("redundant");

  await server.stop();
  await page.close();
  const later = await context.newPage();
  await openToday(later);
  expect(await releaseOf(later)).toBe(1);
  await openPuzzle(later, "daily/2026-01-05/easy");

  server.publish();
  const again = await serveApp({ root: test.info().outputPath("site"), base: SUB_PATH, port: server.port });
  await later.goto("#/");
  await comeBack(later);
  await expect(button(later, "Update")).toBeVisible();
  await again.stop();
});

test("the app is not called ready while a file is missing, and mends its cache", async ({ page, server }) => {
  server.publish(/maskable/);
  await page.goto("./");
  await expect(page.getByText("Not yet kept for offline play.")).toBeVisible();
  server.publish();
  await comeBack(page);
  await expect(page.getByText("Ready to play offline")).toBeVisible();

  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect(page.getByText("Ready to play offline")).toBeVisible();
  await server.stop();
  await openToday(page);
});
