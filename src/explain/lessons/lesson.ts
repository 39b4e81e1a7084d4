import type { Level, TECHNIQUES_AT } from "../../techniques/ids";

export interface Lesson {
  /** Also the second stage of a hint, so it must stand alone and fit the panel. */
  readonly idea: string;
  readonly why: string;
  readonly spot: string;
}

export type LessonsAt<L extends Level> = Record<(typeof TECHNIQUES_AT)[L][number], Lesson>;
