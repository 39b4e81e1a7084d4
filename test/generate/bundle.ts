import { randomUUID } from "node:crypto";
import { build, type Rolldown } from "vite";

const { output } = (await build({
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  build: { ssr: "test/generate/engine.ts", write: false },
})) as Rolldown.RolldownOutput;

/** A fresh copy of the generator, bundled: under Vitest's module loader its searches take four times as long. */
export const loadEngine = (): Promise<typeof import("./engine")> =>
  import(
    `data:text/javascript;base64,${Buffer.from(`${output[0].code}//${randomUUID()}`).toString("base64")}`
  );
