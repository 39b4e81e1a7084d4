import type { Daily } from "../../generate/week";
import type { Work } from "../../generate/work";

export function daily({ day, level }: Pick<Daily, "day" | "level">): Work<Daily> {
  throw new Error(`There is no recipe yet for ${day} ${level}.`);
}
