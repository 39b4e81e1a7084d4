import { dailyWork } from "../../generate/daily";
import type { Daily } from "../../generate/week";
import type { Work } from "../../sudoku/work";

export const daily = ({ day, level }: Pick<Daily, "day" | "level">): Work<Daily> => dailyWork(day, level);
