export const TEXT = {
  title: "Print",
  solutions: "Include solutions",
  print: "Print",
  brand: "Thrice Sudoku",
  puzzle: "Puzzle",
  solution: (name: string): string => `Solution: ${name}`,
  making: "Making the page…",
  failed: "The page could not be made.",
};
