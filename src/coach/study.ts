// What the player has done outside games. No log holds it, so it is stored, for ever: add a kind or a
// field, and change the meaning of none.
import type { Game } from "../game/game";
import type { Day } from "../sudoku/day";
import { PASS_MARK, type Rung, type Topic } from "./course";

export interface DrillSet {
  readonly kind: "set";
  readonly topic: Topic | "mixed";
  readonly rung: Rung;
  /** Out of five. */
  readonly right: number;
}

export const isPassed = ({ right }: DrillSet): boolean => right >= PASS_MARK;

export type Exercise =
  | { readonly kind: "lesson"; readonly topic: Topic }
  | DrillSet
  /** A position from one of the player's games, tried again. */
  | { readonly kind: "retry"; readonly game: string; readonly turn: number; readonly isRight: boolean }
  /** A puzzle's solution was opened in Step through. */
  | { readonly kind: "solution"; readonly clues: string };

/** `at` is the time in milliseconds since 1970, which orders entries and tells them apart. */
export type Entry = Exercise & { readonly day: Day; readonly at: number };

export interface Study {
  /** Oldest first. */
  readonly entries: readonly Entry[];
}

/** Whether the player had its solution in front of them before they finished the game, by whatever link they played it. */
export const sawSolution = (entries: readonly Entry[], { clues, moved = 0 }: Game): boolean =>
  entries.some((entry) => entry.kind === "solution" && entry.clues === clues && entry.at <= moved);

export function mergeStudy(ours: Study | undefined, theirs: Study): Study {
  const all = [...theirs.entries, ...(ours?.entries ?? [])];
  const distinct = new Map(all.map((entry) => [`${entry.at} ${entry.kind}`, entry]));
  return { ...theirs, ...ours, entries: [...distinct.values()].sort((a, b) => a.at - b.at) };
}
