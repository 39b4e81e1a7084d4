// Made from en/start.ftl by `npm run words`.
import type { Value } from "../words";

declare global {
  interface Messages {
    "start-too-old": { chrome: Value; firefox: Value; ios: Value };
    "start-failed": unknown;
    "start-retry": unknown;
  }
}
