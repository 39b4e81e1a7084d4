import { dayLastPlayed } from "../../game/game";
import type { GameSummary } from "../../game/summary";
import { formatDay, formatTime } from "../format";
import { t } from "../words";

/** How far a game in a list has got. */
export function stateOf({ played, solved, elapsed }: GameSummary, showClock: boolean): string {
  const time = formatTime(elapsed);
  if (solved) return t("state-solved", { time });
  if (!played) return t("state-play");
  return showClock ? t("state-resume-at", { time }) : t("state-resume");
}

export const lastPlayed = (game: GameSummary): string =>
  formatDay(dayLastPlayed(game), { dateStyle: "medium" });
