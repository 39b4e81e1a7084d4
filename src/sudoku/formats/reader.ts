import { Assembler } from "./assembler";
import type { Reading } from "./reading";

/** Takes text in pieces of any size, and gives the puzzles and problems in it, in order, as they become certain. */
export interface Reader {
  feed(text: string): Reading[];
  /** Text with no puzzle and no other problem ends with the problem "nothing". */
  end(): Reading[];
}

/** A line is held whole, so this bounds the reader's memory. */
const LONGEST_LINE = 6_000_000;

export function createReader(): Reader {
  const ready: Reading[] = [];
  let foundAny = false;
  const assembler = new Assembler((reading) => {
    foundAny = true;
    ready.push(reading);
  });
  let lines = 0;
  let partial = "";
  let afterReturn = false;

  function endLine(): void {
    lines++;
    if (partial.length <= LONGEST_LINE) assembler.add(partial, lines);
    else assembler.refuse({ kind: "endless-line", line: lines });
    partial = "";
  }

  return {
    feed(text) {
      // A CR LF may be cut in two.
      const pieces = (afterReturn ? text.replace(/^\n/, "") : text).split(/\r\n|[\n\r\u2028\u2029]/);
      if (text) afterReturn = text.endsWith("\r");
      pieces.forEach((piece, index) => {
        if (index > 0) endLine();
        if (partial.length <= LONGEST_LINE) partial += piece;
      });
      return ready.splice(0);
    },
    end() {
      endLine();
      assembler.finish();
      return foundAny ? ready.splice(0) : [{ kind: "nothing", line: 1 }];
    },
  };
}

export function readPuzzles(text: string): Reading[] {
  const reader = createReader();
  return [...reader.feed(text), ...reader.end()];
}
