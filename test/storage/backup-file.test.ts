import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { boardOf, isSolved } from "../../src/game/board";
import { BACKUP_LIMIT_MB, readBackup, restoredGame, writeBackup } from "../../src/storage/backup-file";
import { gameRecord } from "../../src/storage/records";
import { anyInputs, BLANKS, CLUES, newGame, play, SOLVING } from "../game/play";

const backup = {
  saved: "2026-06-04T10:00:00.000Z",
  games: [gameRecord(play(newGame(), SOLVING))],
  setAside: [],
};
const text = writeBackup(backup);
const read = (content) => readBackup(new Blob([content]));

describe("a backup file", () => {
  it("reads back, also as an editor on Windows would save it", async () => {
    expect(await read(text)).toEqual(backup);
    expect(await read(`\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`)).toEqual(
      backup,
    );
  });

  it("is known to be cut short, wherever the cut is", async () => {
    for (let end = 1; end < text.length; end += 7) expect(await read(text.slice(0, end))).toBe("truncated");
  });

  it.each([
    [" \n", "empty"],
    [CLUES, "foreign"],
    ["null", "foreign"],
    ['{"games":[],"format":1}', "foreign"],
    ['{"app":"thrice","format":2}', "newer"],
    ['{"app":"thrice","format":1,"games":{}}', "damaged"],
  ])("%j is refused as %s", async (content, refusal) => {
    expect(await read(content)).toBe(refusal);
  });

  it("is refused unread when it is over the limit", async () => {
    expect(await readBackup({ size: BACKUP_LIMIT_MB * 1e6 + 1 })).toBe("oversized");
  });
});

describe("restoring a game", () => {
  it("keeps every move of both and every digit of ours, and changes nothing the second time", () => {
    fc.assert(
      fc.property(anyInputs(), anyInputs(), (here, there) => {
        const [ours, theirs] = [play(newGame(), here, 1), play(newGame(), there, 2)];
        const game = restoredGame(ours, theirs);
        expect(game.moves).toEqual(expect.arrayContaining([...ours.moves, ...theirs.moves]));
        const { digits } = boardOf(game);
        expect(boardOf(ours).digits.every((digit, cell) => !digit || digit === digits[cell])).toBe(true);
        expect(restoredGame(game, theirs)).toBe(game);
      }),
      { seed: 6, numRuns: 100 },
    );
  });

  it("follows a later copy of the same game, with its corrections", () => {
    const ours = play(newGame(), [["digit", BLANKS[0], 1]]);
    const theirs = play(ours, [["digit", BLANKS[0], 2]], 2);
    expect(restoredGame(ours, theirs)).toEqual(theirs);
  });

  it("is solved if either copy was", () => {
    const solved = play(newGame(), SOLVING, 1);
    const muddled = play(newGame(), Array(99).fill(["digit", BLANKS[0], 1]), 2);
    expect(isSolved(boardOf(restoredGame(muddled, solved)))).toBe(true);
    expect(isSolved(boardOf(restoredGame(solved, muddled)))).toBe(true);
  });
});
