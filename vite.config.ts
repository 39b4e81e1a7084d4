import { defineConfig } from "vitest/config";

export default defineConfig({
  base: "./",
  build: { outDir: "dist/app" },
  worker: { format: "es" },
  test: { include: ["test/**/*.test.ts"], testTimeout: 120_000 },
});
