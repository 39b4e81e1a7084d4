export { dailyWork, makeDaily } from "../../src/generate/daily";
export { makeDrill, positionFor, workedExample } from "../../src/generate/drill";
export { generatePuzzle } from "../../src/generate/puzzle";
export { LADDER } from "../../src/rating/ladder";
export { brokenPromises } from "./promises";
