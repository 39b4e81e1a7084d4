const games = (count: number): string => (count === 1 ? "1 game" : `${count} games`);

export const TEXT = {
  title: "Stats",
  streak: "Day streak",
  bestStreak: "Best streak",
  solved: "Solved",
  withoutHints: "Without hints",
  empty: "Solve a puzzle, and your times and the techniques you meet will gather here.",
  toToday: "Play today’s puzzles",
  best: "Best",
  median: "Median",
  chart: (times: string): string => `Your latest times, oldest first: ${times}.`,
  chartKey:
    "Each bar is one game, with the latest on the right. A hollow bar had a hint, and the dashed line is your median.",
  techniques: "Techniques met",
  met: (count: number, hinted: number): string =>
    hinted ? `${games(count)}, ${hinted} with a hint` : games(count),
};
