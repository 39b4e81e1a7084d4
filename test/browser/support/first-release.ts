// Version 1.0.0 itself, built from the git history, to be run beside today's build.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { sharedBuild } from "./builds";
import { test as base } from "./host";

const COMMIT = "85c6624";

/** Where the host has it. Its origin, and so its storage, is that of today's build. */
export const FIRST = "first/";

function buildFirstRelease(outDir: string) {
  const source = mkdtempSync(join(tmpdir(), "thrice-first-"));
  execFileSync("tar", ["-x"], {
    cwd: source,
    input: execFileSync("git", ["archive", COMMIT], { maxBuffer: 1e8 }),
  });
  symlinkSync(resolve("node_modules"), join(source, "node_modules"), "junction");
  const vite = resolve("node_modules/vite/bin/vite.js");
  execFileSync(process.execPath, [vite, "build", "--logLevel", "error", "--outDir", outDir], { cwd: source });
  rmSync(source, { recursive: true, force: true });
}

/** A copy of the source without its history has no such build, except in CI, where it must. */
const canBuild = () => Boolean(process.env.CI) || spawnSync("git", ["cat-file", "-e", COMMIT]).status === 0;

export const test = base.extend({
  firstBuild: canBuild() ? sharedBuild("first", buildFirstRelease) : null,
  /** A blank tab that can go to `FIRST`, or nothing if there is no history to build it from. */
  oldTab: async ({ firstBuild, server, context }, use) => {
    if (firstBuild) server.publish(firstBuild, FIRST);
    await use(firstBuild && (await context.newPage()));
  },
});
