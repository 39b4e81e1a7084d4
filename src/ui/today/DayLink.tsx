import type { JSX } from "preact";
import { dailyId } from "../../game/game";
import type { GameSummary } from "../../game/summary";
import { DAILY_LEVELS } from "../../generate/week";
import { today } from "../../pwa/today";
import type { Day } from "../../sudoku/day";
import { longDay } from "../format";
import { TEXT } from "./text";

interface DayLinkProps {
  day: Day;
  games?: readonly GameSummary[];
  children: string;
}

/** A day in the week or the calendar, with a pip for each of its puzzles: solid if solved, a ring if begun. */
export function DayLink({ day, games, children }: DayLinkProps): JSX.Element {
  const played = DAILY_LEVELS.map((level) => games?.find(({ id }) => id === dailyId(day, level)));
  const solved = DAILY_LEVELS.filter((_, index) => played[index]?.solved);
  return (
    <a
      class="day"
      href={`#/archive/${day}`}
      aria-label={TEXT.dayResult(longDay(day), solved)}
      aria-current={day === today.value ? "date" : undefined}
    >
      {children}
      <span class="pips">
        {DAILY_LEVELS.map((level, index) => (
          <i
            key={level}
            data-level={level}
            class={played[index] && (played[index].solved ? "won" : "begun")}
          />
        ))}
      </span>
    </a>
  );
}
