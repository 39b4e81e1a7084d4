import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type BoardState, boardAfter, boardOf, changesBetween, isSolved } from "../../game/board";
import { afterTick } from "../../game/clock";
import type { Action, Change, Game, Help } from "../../game/game";
import { type History, historyOf, travel } from "../../game/history";
import { append, editOf, mergeGames } from "../../game/log";
import { saveGame } from "../../storage/games";
import { randomInteger } from "../../storage/random";
import { announce } from "../shell/announce";
import { narrate } from "./narrate";
import { SPOKEN } from "./text";

const WRITER = randomInteger();

/** One open game. Every move goes through here, and is on its way to storage before the tap returns. */
export interface Session {
  readonly game: ReadonlySignal<Game>;
  readonly history: ReadonlySignal<History>;
  readonly board: ReadonlySignal<BoardState>;
  readonly solved: ReadonlySignal<boolean>;
  /** The clock, apart from the game so that a tick redraws nothing else. */
  readonly elapsed: ReadonlySignal<number>;
  readonly edit: (changes: readonly Change[]) => void;
  readonly goTo: (board: BoardState) => void;
  readonly travel: (kind: "undo" | "redo") => void;
  readonly bookmark: () => void;
  readonly noteHelp: (help: Help) => void;
  /** Takes in what another tab, a backup or the rater knows of this game. */
  readonly merge: (other: Game) => void;
  /** Runs the clock until the returned function is called. */
  readonly runClock: () => () => void;
}

export function createSession(opened: Game): Session {
  const game = signal(opened);
  const elapsed = signal(opened.elapsed);
  const moves = computed(() => game.value.moves);
  let latest = boardOf(opened);
  const history = computed(() => historyOf(moves.value));
  const board = computed<BoardState>(() => {
    // The same board stays the same object, so that a hint or a check on it survives moves that are not edits.
    const next = boardAfter(opened.clues, history.value.done);
    if (changesBetween(latest, next).length) latest = next;
    return latest;
  });
  const solved = computed(() => isSolved(board.value));
  let lastTick: number | undefined;

  function tick(): void {
    if (lastTick === undefined || solved.peek()) return;
    const now = performance.now();
    elapsed.value = afterTick(elapsed.peek(), lastTick, now);
    lastTick = now;
  }

  function timed(): Game {
    tick();
    return { ...game.peek(), elapsed: elapsed.peek() };
  }

  function act(action: Action | undefined, preface = ""): void {
    if (!action || solved.peek()) return;
    const before = board.peek();
    batch(() => {
      game.value = append(timed(), action, WRITER);
      saveGame(game.peek());
      const changes = changesBetween(before, board.peek());
      if (changes.length) announce(`${preface} ${narrate(changes, board.peek())}`);
    });
  }

  return {
    game,
    history,
    board,
    solved,
    elapsed,
    edit: (changes) => act(editOf(changes)),
    goTo: (target) => act(editOf(changesBetween(board.peek(), target))),
    travel: (kind) => act(travel(history.peek(), kind), SPOKEN[kind]),
    bookmark: () => act({ kind: "bookmark" }),
    noteHelp(help) {
      // Opening the same hint again is not more help.
      const last = moves.peek().at(-1);
      if (last?.kind !== "help" || last.help !== help) act({ kind: "help", help });
    },
    merge: (other) =>
      batch(() => {
        game.value = mergeGames(game.peek(), other);
        elapsed.value = Math.max(solved.peek() ? 0 : elapsed.peek(), game.peek().elapsed);
      }),
    runClock() {
      lastTick = performance.now();
      const timer = setInterval(tick, 250);
      return () => {
        clearInterval(timer);
        if (moves.peek().length && !solved.peek()) saveGame(timed());
        lastTick = undefined;
      };
    },
  };
}
