// Made from en/notices.ftl by `npm run words`.
import type { Value } from "../words";

declare global {
  interface Messages {
    "notices-why-full": unknown;
    "notices-why-unavailable": unknown;
    "notices-unreachable": unknown;
    "notices-play-on": unknown;
    "notices-reload": unknown;
    "notices-reload.why": unknown;
    "notices-why-settings": unknown;
    "notices-why-set-aside": unknown;
    "notices-backup": unknown;
    "notices-backup.saved": { games: number };
    "notices-backup.partial": { games: number };
    "notices-backup.downloading": unknown;
    "notices-backup.shared": unknown;
    "notices-backup.send": unknown;
    "notices-backup.ready": unknown;
    "notices-backup.choose": unknown;
    "notices-backup.cancelled": unknown;
    "notices-backup.refused": unknown;
    "notices-backup.failed": unknown;
    "notices-backup.file": { day: Value };
    "notices-backup.partial-file": { day: Value };
  }
}
