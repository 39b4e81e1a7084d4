/** The oldest browsers in which all of Thrice works, by their names in browser-compat-data. */
export const OLDEST = {
  safari_ios: "15.5",
  safari: "15.5",
  chrome: "108",
  chrome_android: "108",
  // The first with `:has()`. Workers that are modules came earlier, in 114.
  firefox: "121",
  firefox_android: "121",
} as const;

export type Browser = keyof typeof OLDEST;

/** The same, as Vite's `build.target`. */
export const BUILD_TARGET = [
  `ios${OLDEST.safari_ios}`,
  `safari${OLDEST.safari}`,
  `chrome${OLDEST.chrome}`,
  `firefox${OLDEST.firefox}`,
];
