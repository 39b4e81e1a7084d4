export const TEXT = {
  label: "Hint",
  whereToLook: "Where to look",
  stage: (stage: number): string => `Step ${stage} of 3`,
  link: (link: number, links: number): string => `Link ${link} of ${links}`,
  lesson: "Lesson",
  walk: "Walk it",
  close: "Close",
  back: "Back",
  next: "Next",
  apply: "Apply",
};
