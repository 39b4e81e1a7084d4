import { describe, expect, it } from "vitest";
import { append } from "../../src/game/log";
import { statsOf } from "../../src/game/stats";
import { streakDaysOf, streakOf } from "../../src/game/streak";
import { summarise } from "../../src/game/summary";
import { newGame, play, SOLVING } from "./play";

const june = (date) => `2026-06-${String(date).padStart(2, "0")}`;

const daily = (date, { level = "easy", begun = date, offset = 0, ...rest } = {}) => ({
  id: `daily/${june(date)}/${level}`,
  origin: { kind: "daily", day: june(date) },
  begun: { day: june(begun), offset },
  elapsed: 1000,
  solved: true,
  help: [],
  ...rest,
});

const streak = (games, today, offset = 0) => streakOf(streakDaysOf(games), june(today), offset);

describe("a streak", () => {
  it("counts each day once, however many of its puzzles are solved", () => {
    expect(streak([daily(3), daily(2), daily(2, { level: "hard" }), daily(1)], 3)).toEqual({
      current: 3,
      best: 3,
    });
  });

  it("stands while today is unplayed, and ends when a whole day is missed", () => {
    expect(streak([daily(1), daily(2)], 3).current).toBe(2);
    expect(streak([daily(1), daily(2)], 4)).toEqual({ current: 0, best: 2 });
    expect(streak([daily(1), daily(2), daily(4)], 4)).toEqual({ current: 1, best: 2 });
    expect(streak([], 4)).toEqual({ current: 0, best: 0 });
  });

  it("takes no day from the archive, an unsolved daily or a practice game", () => {
    const games = [
      daily(1, { begun: 3 }),
      daily(2, { solved: false }),
      daily(3, { origin: { kind: "practice" } }),
    ];
    expect(streak(games, 3).best).toBe(0);
  });

  it("counts a day that was played early only when it comes", () => {
    const games = [daily(1), daily(2, { begun: 1 }), daily(20)];
    expect(streak(games, 1)).toEqual({ current: 1, best: 1 });
    expect(streak(games, 2)).toEqual({ current: 2, best: 2 });
  });

  it("bridges the day lost by flying west over the date line, without counting it", () => {
    const before = [daily(1, { offset: -420 }), daily(2, { offset: -420 })];
    expect(streak(before, 4, 600).current).toBe(2);
    expect(streak([...before, daily(4, { offset: 600 })], 5, 600).current).toBe(3);
    expect(streak(before, 5, 600).current).toBe(0);
  });

  it("forgives no missed day for daylight saving or for flying east over the date line", () => {
    expect(streak([daily(1), daily(3, { offset: 60 })], 3, 60).current).toBe(1);
    expect(streak([daily(1, { offset: 600 }), daily(3, { offset: -420 })], 3, -420).current).toBe(1);
  });
});

describe("statistics", () => {
  it("give the best and median of solved games by level, with times in order of play", () => {
    const times = [90_000, 5000, 100_000, 20_000];
    const easy = times.map((elapsed, index) => daily(4 - index, { elapsed }));
    const { levels, solved } = statsOf([
      daily(1, { level: "hard" }),
      ...easy,
      daily(9, { solved: false, elapsed: 1 }),
    ]);
    expect(solved).toBe(5);
    expect(levels.map(({ level, best, median }) => [level, best, median])).toEqual([
      ["easy", 5000, 55_000],
      ["hard", 1000, 1000],
    ]);
    expect(levels[0].times.map(({ time }) => time)).toEqual(times.toReversed());
  });

  it("take no time from an imported grid that was nearly full", () => {
    const about = {
      origin: { kind: "imported" },
      grade: { level: "easy", technique: "full-house", techniques: [] },
    };
    const imported = (blanks, elapsed) =>
      daily(1, { ...about, id: `puzzle/${".".repeat(blanks).padEnd(81, "1")}`, elapsed });
    const { solved, levels } = statsOf([imported(3, 2000), imported(45, 90_000)]);
    expect([solved, levels[0].best]).toEqual([2, 90_000]);
  });

  it("count games without hints, and techniques met and hinted", () => {
    const grade = { level: "hard", technique: "x-wing", techniques: ["pointing", "x-wing"] };
    const stats = statsOf([
      daily(1, { grade }),
      daily(2, { grade, help: ["x-wing"] }),
      daily(3, { help: ["check"] }),
    ]);
    expect(stats.withoutHints).toBe(1);
    expect(stats.techniques).toEqual([
      { technique: "pointing", games: 2, hinted: 0 },
      { technique: "x-wing", games: 2, hinted: 1 },
    ]);
  });

  it("work from summaries, which know a solved game and name each help once", () => {
    const help = { kind: "help", help: "pointing" };
    const helped = append(append(newGame(), help, 1), help, 1);
    expect(summarise(helped)).toMatchObject({ solved: false, help: ["pointing"] });
    expect(summarise(play(helped, SOLVING)).solved).toBe(true);
  });
});
