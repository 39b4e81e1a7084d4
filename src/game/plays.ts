// A game can be played more than once: on two devices, or again after it is solved. Its plays are never mixed.
import { isWon } from "./board";
import { type Game, playOf } from "./game";
import { isPlay } from "./log";
import { mergeGames } from "./merge";
import { type GameSummary, summarise } from "./summary";

/** It is stored: rename no field. */
export interface Plays {
  readonly id: string;
  /** The first is the one that the game opens on. */
  readonly all: readonly Game[];
  /** The play that was solved first. It is the one that counts, whatever is played later. */
  readonly result?: number;
  /** The result of a solve whose moves were damaged. */
  readonly lost?: GameSummary;
  /**
   * For each deleted play, the last turn of each of its writers. A tab that still shows it brings it back only by
   * making a new move.
   */
  readonly deleted?: Readonly<Record<string, Readonly<Record<string, number>>>>;
}

export const noPlays = (id: string): Plays => ({ id, all: [] });

export const isPlayed = (game: Game): boolean => game.moves.some(isPlay);

export const isUnderWay = (game: Game): boolean => isPlayed(game) && !isWon(game);

/** The play that counts. A record need not name it while only one is solved. */
export function resultOf({ all, result, lost }: Plays): Game | undefined {
  return lost ? undefined : (all.find((game) => playOf(game) === result) ?? all.find(isWon));
}

/** Names the result, so that no later solve takes its place. */
export function settled(plays: Plays): Plays {
  const result = resultOf(plays);
  return result ? { ...plays, result: playOf(result) } : plays;
}

/** What cards, the streak and statistics show of a game. */
export function summaryOf(plays: Plays): GameSummary | undefined {
  const game = resultOf(plays) ?? plays.all[0];
  return plays.lost ?? (game && summarise(game));
}

export const movesMade = (game: Game): number => game.moves.filter(isPlay).length;

/** A play that was begun without sight of the others. It opens if it has got further, and is dropped if it has no move. */
function withNewPlay(plays: Plays, game: Game): readonly Game[] {
  const [shown] = plays.all;
  if (shown && !isPlayed(game)) return plays.all;
  const isFurther = !shown || (!resultOf(plays) && (isWon(game) || movesMade(game) > movesMade(shown)));
  return isFurther ? [game, ...plays.all] : [...plays.all, game];
}

/** Takes in a play as a tab of this device has it. */
export function withPlay(plays: Plays, game: Game): Plays {
  const held = plays.all.find((each) => playOf(each) === playOf(game));
  const reached = held ? undefined : plays.deleted?.[playOf(game)];
  if (reached && !game.moves.some((move) => isPlay(move) && move.turn > (reached[move.writer] ?? 0)))
    return plays;
  const all = held
    ? plays.all.map((each) => (each === held ? mergeGames(held, game) : each))
    : withNewPlay(plays, game);
  return settled({ ...plays, all });
}

export const withLostResult = (plays: Plays, summary?: GameSummary): Plays =>
  summary?.solved && !plays.lost && !resultOf(plays) ? { ...plays, lost: summary } : plays;

export function showing(plays: Plays, play: number): Plays {
  const isChosen = (game: Game): boolean => playOf(game) === play;
  return { ...plays, all: [...plays.all.filter(isChosen), ...plays.all.filter((game) => !isChosen(game))] };
}

export function deleted({ id, all, deleted: before }: Plays): Plays {
  const lastTurns = ({ moves }: Game): Record<string, number> =>
    Object.fromEntries(moves.map(({ writer, turn }) => [writer, turn]));
  const reached = Object.fromEntries(all.map((game) => [playOf(game), lastTurns(game)]));
  return { id, all: [], deleted: { ...before, ...reached } };
}

/** Numbers a game that has no plays. Tabs that begin it at the same time agree on the number, and so share a board. */
export function asNewPlay(plays: Plays, game: Game): Game {
  let play = 0;
  while (plays.deleted?.[play] !== undefined) play++;
  return play ? { ...game, play } : game;
}

/** Opens on `fresh`, or on the last time that the game was played again, if that is not finished. */
export function playedAgain(plays: Plays, fresh: Game): Plays {
  const unfinished = plays.all.find((game) => game.again && !isWon(game));
  if (unfinished) return showing(plays, playOf(unfinished));
  return { ...settled(plays), all: [{ ...fresh, again: true }, ...plays.all] };
}
