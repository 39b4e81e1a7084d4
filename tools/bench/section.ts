/** One line of the report: our figure beside a peer's from the same run. */
export interface Row {
  readonly work: string;
  readonly ours: string;
  readonly peer: string;
  readonly ratio: string;
  readonly target: string;
  readonly met: boolean;
}

export interface Options {
  /** A folder with rated.tsv, seventeen.txt and hardest.txt. Without one, we make our own puzzles. */
  readonly corpus?: string;
  /** How many days of dailies to make, from the first. */
  readonly days: number;
}

export type Section = (options: Options) => Iterable<Row> | AsyncIterable<Row>;

/** Milliseconds of CPU time, which other programs disturb less than they do the wall clock. */
export function cpuTime(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const PASSES = 5;

/** Mean milliseconds for an item, in the fastest of a few passes. The first ones warm the compiler up. */
export function meanTime<T>(items: readonly T[], work: (item: T) => unknown): number {
  const pass = (): number =>
    cpuTime(() => {
      for (const item of items) work(item);
    });
  return Math.min(...Array.from({ length: PASSES }, pass)) / items.length;
}

export const figure = (value: number): string => String(Number(value.toPrecision(3)));

export const duration = (ms: number): string => (ms < 1 ? `${figure(ms * 1000)} µs` : `${figure(ms)} ms`);

/** A row for work that may take at most `limit` times as long as the peer's. */
export function costRow(work: string, ms: number, peer: string, peerMs: number, limit: number): Row {
  return {
    work,
    ours: duration(ms),
    peer: `${peer} ${duration(peerMs)}`,
    ratio: `${figure(ms / peerMs)}× the time`,
    target: `at most ${limit}×`,
    met: ms <= limit * peerMs,
  };
}

/** A row for a figure that has no peer. */
export const alone = (work: string, ours: string, target: string, met: boolean): Row => ({
  work,
  ours,
  peer: "",
  ratio: "",
  target,
  met,
});
