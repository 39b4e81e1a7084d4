import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Command, wholeNumber } from "../command";
import { Failure } from "../failure";
import { serveApp } from "../server";

/** A fixed port, because a browser keeps saved games apart for each one. */
const DEFAULT_PORT = 4173;

export const serve: Command = {
  usage: "[--port N]",
  summary: "Serve the app on localhost",
  details: "The browser keeps saved games for each port, so use the same one each time.",
  operands: 0,
  options: { port: { value: "N", help: `The port, or 0 for any free one (default ${DEFAULT_PORT})` } },
  async run(args, output) {
    const port = wholeNumber(args, "port", 0, 65_535) ?? DEFAULT_PORT;
    // The bundled command is dist/cli/thrice.js, beside dist/app.
    const root = join(fileURLToPath(import.meta.url), "../../app");
    if (!existsSync(join(root, "index.html"))) throw new Failure("The app is not built. Run: npm run build");
    const server = await serveApp({ root, port });
    await output.result(
      { url: server.url, port: server.port },
      () => `Thrice is at ${server.url}\nPress Ctrl-C to stop.`,
    );
  },
};
