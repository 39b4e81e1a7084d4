import { expect, type Page } from "@playwright/test";

export const cellOf = (page: Page, cell: number) =>
  page.getByRole("gridcell", { name: `Row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1},` });

export const buttonOf = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export const keyOf = (page: Page, digit: number) =>
  page.getByRole("button", { name: new RegExp(`^${digit}\\b`) });

/** Taps a cell and then a digit key. */
export async function enter(page: Page, cell: number, digit: number) {
  await cellOf(page, cell).tap();
  await keyOf(page, digit).tap();
}

/** The names of the 81 cells, which say all that is written in them. */
export async function cellNames(page: Page) {
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  return page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ""));
}

/** The digits on the board, as 81 characters. */
export const digitsShown = async (page: Page) =>
  (await cellNames(page)).map((name) => name.split(", ")[2].replace("empty", ".")).join("");
