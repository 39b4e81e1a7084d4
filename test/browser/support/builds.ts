import { existsSync, mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect } from "./app";

const BUILD_MS = 120_000;

/**
 * A fixture that gives the folder of another build of the app. The first test to ask makes it, and the rest of the run
 * shares it. `make` is given the folder to fill.
 */
export const sharedBuild = (name: string, make: (outDir: string) => unknown) => [
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async ({}, use, { project }) => {
    // Playwright empties this folder before each run.
    const folder = join(project.outputDir, `build-${name}`);
    const [draft, built] = [join(folder, "draft"), join(folder, "built")];
    mkdirSync(project.outputDir, { recursive: true });
    const isFirst = mkdirSync(folder, { recursive: true }) !== undefined;
    if (isFirst) {
      await make(draft);
      renameSync(draft, built);
    }
    await expect
      .poll(() => existsSync(built), { message: `the build "${name}"`, timeout: BUILD_MS })
      .toBe(true);
    await use(built);
  },
  { timeout: BUILD_MS },
];
