import type { Technique } from "../../techniques/ids";
import { EASY } from "./easy";
import { EXPERT } from "./expert";
import { EXTREME } from "./extreme";
import { HARD } from "./hard";
import type { Lesson } from "./lesson";
import { MEDIUM } from "./medium";

export const LESSONS: Record<Technique, Lesson> = { ...EASY, ...MEDIUM, ...HARD, ...EXPERT, ...EXTREME };
