// Made from en/opening.ftl by `npm run words`.
import type { Value } from "../words";

declare global {
  interface Messages {
    "opening-making": unknown;
    "opening-not-yet-title": unknown;
    "opening-not-yet": { day: Value };
    "opening-no-such-day": unknown;
    "opening-too-early": { day: Value };
    "opening-no-such-level": unknown;
    "opening-wrong-length": { length: Value };
    "opening-wrong-character": unknown;
    "opening-failed-title": unknown;
    "opening-failed": unknown;
  }
}
