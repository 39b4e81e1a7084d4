// Holds the built app to the oldest supported browsers: npm run build:app && npm run check:browsers [-- FOLDER]
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { faultsIn } from "./check.ts";
import { EXCUSES } from "./excuses.ts";

const [folder = "dist/app"] = process.argv.slice(2);
const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) =>
  /\.(?:js|css|html)$/.test(path),
);
const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
const faults = faultsIn(files, EXCUSES);

if (faults.length > 0) {
  console.error(faults.join("\n"));
  console.error("\nWrite it another way. If it is guarded or harmless, say so in tools/compat/excuses.ts.");
  process.exitCode = 1;
} else console.log(`${paths.length} files use nothing, unexcused, that the oldest supported browsers lack.`);
