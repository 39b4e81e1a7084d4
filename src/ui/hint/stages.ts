import type { Explanation } from "../../explain/explanation";

/** What the panel shows: a step's explanation, or a mistake, which has no technique. */
export type Teaching = Omit<Explanation, "technique"> & Partial<Pick<Explanation, "technique">>;

/** How far the reader has got: 0 to 2 are the three stages, and each link of the walk follows on from 3. */
export type Page = number;

export const REASONING: Page = 2;
