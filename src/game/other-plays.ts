// The plays of a game that a screen can turn to, apart from the one that opens.
import { isWon } from "./board";
import { type Game, playOf } from "./game";
import { isPlayed, type Plays, resultOf } from "./plays";

/** The solve to review: the one on show, or else the one that counts. */
export const solveOf = (plays: Plays): Game | undefined =>
  plays.all.length && isWon(plays.all[0]) ? plays.all[0] : resultOf(plays);

/** The boards from other devices that a player who is looking at `shown` can change to. */
export function otherBoards(plays: Plays, shown: Game): Game[] {
  // "Play again" and "Back to your first solve" are the ways between a result and its replays.
  const isOffered = (game: Game): boolean =>
    game.again ? Boolean(shown.again) && !isWon(game) : !shown.again || game !== resultOf(plays);
  return plays.all.filter((game) => playOf(game) !== playOf(shown) && isPlayed(game) && isOffered(game));
}
