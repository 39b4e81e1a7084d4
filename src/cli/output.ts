import { once } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { codeOf } from "./failure";

/** Everything that a command says. Results go to standard output, and the rest to standard error. */
export interface Output {
  /** Prints one result: the record with --json, and otherwise the text for people. */
  result(record: object, text: () => string): Promise<void>;
  /** As `result`, for several records that people see together. */
  results(records: readonly object[], text: () => string): Promise<void>;
  /** Reports bad input. The command goes on, and exits with 1 at the end. */
  problem(message: string): void;
  /** Drives long work to its end. A terminal shows its progress, and Ctrl-C stops it. */
  pump<P, R>(work: Generator<P, R>, describe: (progress: P) => string): Promise<R>;
  /** Shows a line on a terminal until the next output. Await it often, so that Ctrl-C is heard. */
  progress(describe: () => string): Promise<void>;
  /** Writes what is waiting and clears the progress line. */
  flush(): void;
}

const TURN_MS = 50;
const QUIET_MS = 300;
const CLEAR_LINE = "\r\x1b[K";
const INTERRUPTED = 130;

/** Text from a file must not be able to steer the terminal. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, " ");

export function createOutput(json: boolean): Output {
  const { stdout, stderr } = process;
  // Results are written in batches, since a write costs as much as solving a puzzle.
  let waiting = "";
  let showingProgress = false;
  let lastTurn = performance.now();

  function flush(): void {
    if (showingProgress) stderr.write(CLEAR_LINE);
    if (waiting) stdout.write(waiting);
    showingProgress = false;
    waiting = "";
  }

  /** Lets the event loop run now and then, and waits for a slow reader. */
  async function pause(describe?: () => string): Promise<void> {
    if (performance.now() - lastTurn < TURN_MS) return;
    await nextTurn();
    if (stdout.writableNeedDrain) await once(stdout, "drain");
    lastTurn = performance.now();
    if (describe && stderr.isTTY && lastTurn > QUIET_MS) {
      stderr.write(CLEAR_LINE + describe().slice(0, (stderr.columns || 80) - 1));
      showingProgress = true;
    }
  }

  function results(records: readonly object[], text: () => string): Promise<void> {
    if (!waiting) setImmediate(flush);
    waiting += `${json ? records.map((record) => JSON.stringify(record)).join("\n") : printable(text())}\n`;
    return pause();
  }

  stdout.on("error", (error) => {
    // A reader such as `head` has all that it wants.
    if (codeOf(error) !== "EPIPE") {
      stderr.write(`thrice: Cannot write the output: ${error.message}\n`);
      process.exitCode = 1;
    }
    process.exit();
  });
  if (stderr.isTTY) {
    process.once("SIGINT", () => {
      flush();
      process.exit(INTERRUPTED);
    });
  }

  return {
    flush,
    progress: pause,
    results,
    result: (record, text) => results([record], text),
    problem(message) {
      flush();
      stderr.write(`thrice: ${printable(message)}\n`);
      process.exitCode = 1;
    },
    async pump(work, describe) {
      for (;;) {
        const next = work.next();
        if (next.done) return next.value;
        await pause(() => describe(next.value));
      }
    },
  };
}
