export const TEXT = {
  label: "Hint",
  whereToLook: "Where to look",
  stage: (stage: number): string => `Step ${stage} of 3`,
  link: (link: number, links: number): string => `Link ${link} of ${links}`,
  key: "r2c7 is row 2, column 7. A cell sees its row, column and box. Candidates are its possible digits.",
  lesson: "Lesson",
  walk: "Walk it",
  close: "Close",
  back: "Back",
  next: "Next",
  apply: "Apply",
};
