export const TEXT = {
  title: "Print",
  solutions: "Include solutions",
  print: "Print",
  brand: "Thrice Sudoku",
  puzzle: "Puzzle",
  solution: (name: string): string => `Solution: ${name}`,
  digitMissing: "One digit is missing",
  making: "Making the page…",
  failed: "The page could not be made.",
};
