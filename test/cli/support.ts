import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { afterAll } from "vitest";

/** Stands for dist/. The command is built afresh, so these tests need no earlier step. */
export const folder = mkdtempSync(join(tmpdir(), "thrice-"));
afterAll(() => rmSync(folder, { recursive: true }));

writeFileSync(join(folder, "package.json"), '{"type":"module"}');
await build({
  configFile: "src/cli/vite.config.ts",
  logLevel: "warn",
  build: { outDir: join(folder, "cli"), emptyOutDir: true },
});
const command = join(folder, "cli/thrice.js");

/** Runs the built command to its end. `records` are the lines of its output, when it was given --json. */
export function thrice(args: string[], input = "") {
  const { status, stdout, stderr } = spawnSync(process.execPath, [command, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  const lines = args.includes("--json") ? stdout.split("\n").filter(Boolean) : [];
  return { status, stdout, stderr, records: lines.map((line) => JSON.parse(line)) };
}

/** Starts the built command, for a test that talks to it while it runs. */
export const start = (args: string[]) => spawn(process.execPath, [command, ...args]);
