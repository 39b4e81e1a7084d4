import { defineConfig } from "vite";

/** Bundles the command and the engine into one file that needs no packages. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: "src/cli/main.ts",
    target: "node20",
    outDir: "dist/cli",
    rolldownOptions: { output: { entryFileNames: "thrice.js" } },
  },
});
