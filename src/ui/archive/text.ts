export const TEXT = {
  title: "Archive",
  earlier: "Previous month",
  later: "Next month",
  month: "Month",
  solved: (solved: number, total: number): string =>
    `You have solved ${solved} of this month’s ${total} puzzles.`,
  print: "Print these three",
};
