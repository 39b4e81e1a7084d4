export const EXPORT = {
  title: "Export",
  form: "Form",
  forms: { link: "Link", line: "Line", grid: "Grid", marks: "Pencil marks" },
  about: {
    link: "Opens this puzzle in Thrice, without your moves.",
    line: "The clues, as most Sudoku programs read them.",
    grid: "The clues, for a forum or a message.",
    marks: "Your board as it stands, with its candidates.",
  },
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Copy the selected text.",
  share: "Share",
};
