import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { serveApp } from "../../src/cli/server";

const folder = mkdtempSync(join(tmpdir(), "thrice-"));
const root = join(folder, "app");
mkdirSync(join(root, "assets"), { recursive: true });
for (const file of ["index.html", "assets/main.js", "manifest.webmanifest", "../outside.txt"]) {
  writeFileSync(join(root, file), file);
}
const server = await serveApp({ root, base: "games/thrice" });
afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

it.each([
  ["", "index.html", "text/html"],
  ["?text=shared", "index.html", "text/html"],
  ["assets/main.js", "assets/main.js", "text/javascript"],
  ["manifest.webmanifest", "manifest.webmanifest", "application/manifest+json"],
])("serves %j under its base, with its type", async (path, body, type) => {
  const response = await fetch(server.url + path);
  expect(response.headers.get("content-type")).toContain(type);
  expect(await response.text()).toBe(body);
});

it("adds the slash that relative links need", async () => {
  expect((await fetch(server.url.slice(0, -1))).url).toBe(server.url);
});

it.each(["missing.js", "assets", "../outside.txt", "..%2Foutside.txt", "..%5Coutside.txt", "%", "%00"])(
  "has nothing at %s",
  async (path) => {
    // fetch would tidy the path before sending it.
    const response = await new Promise((resolve) =>
      get({ host: "127.0.0.1", port: server.port, path: `/games/thrice/${path}` }, resolve),
    );
    expect(response.resume().statusCode).toBe(404);
  },
);

it("says that a port is busy, and frees it when stopped", async () => {
  const first = await serveApp({ root });
  await expect(serveApp({ root, port: first.port })).rejects.toThrow(`Port ${first.port} is already in use`);
  await first.stop();
  await expect(fetch(first.url)).rejects.toThrow();
});
