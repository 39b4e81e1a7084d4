import { addDays, type Day, FIRST_DAY } from "../../sudoku/day";

/** A month goes by its first day. */
const monthOf = (day: Day): Day => `${day.slice(0, 8)}01`;

export function daysIn(month: Day): Day[] {
  return Array.from({ length: 31 }, (_, index) => addDays(month, index)).filter(
    (day) => monthOf(day) === month,
  );
}

/** The archive's months, oldest first. */
export function monthsUpTo(last: Day): Day[] {
  const months = [FIRST_DAY];
  for (let next = FIRST_DAY; next < monthOf(last); ) {
    next = monthOf(addDays(next, 31));
    months.push(next);
  }
  return months;
}
