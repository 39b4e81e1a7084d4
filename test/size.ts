// Checks the size of all that the service worker keeps, icons aside: node test/run.js test/size.ts
import { precachedSizes, SIZE_LIMIT } from "./bench/precache";

const sizes = precachedSizes();
const total = sizes.reduce((sum, [, size]) => sum + size, 0);
for (const [file, size] of [
  ...sizes,
  [`in all, gzipped, of ${SIZE_LIMIT / 1000} kB allowed`, total] as const,
]) {
  console.log(`${(size / 1000).toFixed(1).padStart(6)} kB  ${file}`);
}
if (total > SIZE_LIMIT) process.exitCode = 1;
