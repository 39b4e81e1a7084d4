import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

export const SIZE_LIMIT = 110_000;

/** Each file of the built app with its gzipped bytes, the service worker included and the icons left out. */
export function precachedSizes(root = "dist/app"): [string, number][] {
  return readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((file) => file.includes(".") && !file.startsWith("icons"))
    .map((file) => [file, gzipSync(readFileSync(join(root, file)), { level: 9 }).length]);
}
