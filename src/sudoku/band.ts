/**
 * Some of the 27 cells of a band (three rows), one bit each in reading order. A triad is the three
 * cells that a row shares with a box. In octal each figure is a triad, and each group of three a row.
 */
export type Band = number;

export const WHOLE_BAND: Band = 0o777_777_777;

const ROW = 0o777;
const BOX = 0o007_007_007;
const COLUMN = 0o001_001_001;
const LAST_COLUMN = 0o400_400_400;
const TRIAD_STARTS = 0o111_111_111;
const TRIAD_ENDS = 0o444_444_444;

/** The index, from 0 to 26, of the first cell. */
export const firstOf = (cells: Band): number => 31 - Math.clz32(cells & -cells);

export function countOf(cells: Band): number {
  const pairs = cells - ((cells >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export const columnThrough = (index: number): Band => COLUMN << (index % 9);

export const rowAndBoxThrough = (index: number): Band =>
  (ROW << (index - (index % 9))) | (BOX << ((index % 9) - (index % 3)));

/** The whole of each row that holds any of the cells. The sum carries into the last column of those rows. */
export function wholeRows(cells: Band): Band {
  const ends = (((cells & 0o377_377_377) + 0o377_377_377) | cells) & LAST_COLUMN;
  return (ends << 1) - (ends >> 8);
}

/** The cells that are the only one in their row. No row may be empty. */
export const aloneInRow = (cells: Band): Band => cells & ~wholeRows(cells & (cells - COLUMN));

/** Nine bits, one for each column that holds any of the cells. */
export const columnsOf = (cells: Band): number => (cells | (cells >> 9) | (cells >> 18)) & ROW;

/** The cells of the columns that the lowest nine bits name. */
export const wholeColumns = (columns: number): Band => Math.imul(columns & ROW, COLUMN);

/** Nine bits, one for each triad that holds any of the cells. */
export function triadsOf(cells: Band): number {
  const starts = (cells | (cells >> 1) | (cells >> 2)) & TRIAD_STARTS;
  return (starts | (starts >> 8) | (starts >> 16)) & ROW;
}

/**
 * A digit takes three triads of a band, no two in one row or box. For the triads that it can still
 * use, this gives the cells of those that belong to some such choice.
 */
export const USABLE_TRIADS: Int32Array = new Int32Array(512);
for (const choice of [
  0o007_070_700, 0o007_700_070, 0o070_007_700, 0o070_700_007, 0o700_007_070, 0o700_070_007,
]) {
  const needed = triadsOf(choice);
  for (let triads = needed; triads < 512; triads = (triads + 1) | needed) USABLE_TRIADS[triads] |= choice;
}

/**
 * The same rule down the three stacks at once, given a digit's columns in each band, nine bits a band.
 * A band may use a column if the other two bands can share out the stack's other two, either way round.
 */
export function usableColumns(columns: number): number {
  const next = ((columns & ~TRIAD_STARTS) >> 1) | ((columns & TRIAD_STARTS) << 2);
  const previous = ((columns & ~TRIAD_ENDS) << 1) | ((columns & TRIAD_ENDS) >> 2);
  return fromBandBelow((next & fromBandBelow(previous)) | (previous & fromBandBelow(next)));
}

const fromBandBelow = (columns: number): number => (columns >> 9) | ((columns & ROW) << 18);
