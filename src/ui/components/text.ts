export const TEXT = {
  back: "Back",
  close: "Close",
  cancel: "Cancel",
  tabs: "Main",
  today: "Today",
  archive: "Archive",
  learn: "Learn",
  stats: "Stats",
  toToday: "Go to today’s puzzles",
  retry: "Try again",
  pageTitle: (title: string): string => `${title} · Thrice`,
};
