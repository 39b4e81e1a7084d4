export { generatePuzzle as generate } from "../../generate/puzzle";
