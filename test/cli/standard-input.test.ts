import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { expect, it } from "vitest";
import { standardInput } from "../../src/cli/standard-input";

function open(platform, isTTY) {
  const stdin = Object.assign(new PassThrough(), { isTTY });
  const said = [];
  const read = text(standardInput({ stdin, platform, stderr: { write: (line) => said.push(line) } }));
  return { stdin, said, read };
}

it("a Windows console is told of Ctrl-Z, which ends the input though the stream stays open", async () => {
  const { stdin, said, read } = open("win32", true);
  stdin.write("123\r\n");
  stdin.write("456\x1a\r\n");
  expect(await read).toBe("123\r\n456");
  expect(said).toEqual(["Type or paste puzzles, then press Ctrl-Z and Enter.\n"]);
});

it("any other terminal is told of Ctrl-D", async () => {
  const { stdin, said, read } = open("darwin", true);
  stdin.end("123\n");
  expect(await read).toBe("123\n");
  expect(said).toEqual(["Type or paste puzzles, then press Ctrl-D.\n"]);
});

it("a pipe is told nothing, and is read whole", async () => {
  const { stdin, said, read } = open("win32", false);
  stdin.end("1\x1a2");
  expect(await read).toBe("1\x1a2");
  expect(said).toEqual([]);
});
