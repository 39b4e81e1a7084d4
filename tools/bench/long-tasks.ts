// Tasks of over 50 ms, which hold up a tap, from the moment that a board shows until its finish has played out.
import type { Browser, Page } from "@playwright/test";
import { newPage, throttle, timeToShow } from "./page";
import { alone, duration, type Row } from "./section";

/** An X-Wing and an XYZ-Wing. */
const HARD_DAYS = ["2026-01-05", "2026-01-11"];
const FINISH_MS = 3000;

/** The lengths of the long tasks since the last call. */
export const takeLongTasks = (page: Page): Promise<number[]> =>
  page.evaluate(() => window.longTasks.splice(0).map((task) => task.duration));

export const longTaskRow = (when: string, lengths: readonly number[]): Row =>
  alone(
    `Long tasks ${when}`,
    lengths.length ? `${lengths.length}, to ${duration(Math.max(...lengths))}` : "0",
    "none",
    lengths.length === 0,
  );

/** Taps the first of the buttons to show. Playwright's own search would be a long task in the page. */
async function tapAny(page: Page, ...names: string[]): Promise<void> {
  const found = await page.waitForFunction(
    (wanted) => {
      for (const button of document.querySelectorAll("button")) {
        const name = button.ariaLabel ?? button.textContent;
        if (!wanted.includes(name) || button.ariaDisabled === "true") continue;
        const { x, y, width, height } = button.getBoundingClientRect();
        const at = [x + width / 2, y + height / 2];
        if (button.contains(document.elementFromPoint(...at))) return at;
      }
    },
    names,
    { polling: 50 },
  );
  await page.touchscreen.tap(...(await found.jsonValue()));
}

/** A first visit, in which the rest of the app loads during play. Every step is a hint, read to its end and applied. */
async function playByHints(page: Page, day: string): Promise<{ taps: number; lengths: number[] }> {
  await throttle(page);
  // Playwright puts its own large script into the page on first use, which must not count.
  await timeToShow(page, `#/daily/${day}/hard`, "[role=gridcell]");
  await page.waitForFunction("true");
  await takeLongTasks(page);
  const opening = ["Fill notes", "More", "Close"];
  let taps = 0;
  for (; !(await page.evaluate(() => document.querySelector(".solved") !== null)); taps++) {
    await tapAny(page, ...(taps < opening.length ? [opening[taps]] : ["Hint", "Next", "Apply"]));
    await page.waitForTimeout(100);
  }
  await page.waitForTimeout(FINISH_MS);
  return { taps, lengths: await takeLongTasks(page) };
}

export async function* wholeGame(browser: Browser, url: string): AsyncIterable<Row> {
  for (const day of HARD_DAYS) {
    const page = await newPage(browser, url);
    const { taps, lengths } = await playByHints(page, day);
    await page.context().close();
    yield longTaskRow(`in a Hard by hints, ${taps} taps, 4× throttle`, lengths);
  }
}
