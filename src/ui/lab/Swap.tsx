import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DIGITS, type Digit, type Grid, swapDigits } from "../../sudoku/grid";
import { Board } from "../board/Board";
import { Button } from "../components/Button";
import { Exhibit } from "./Exhibit";
import { TEXT } from "./text";

/** The reader leaves out two digits, and swaps them into a second solution. */
export function Swap({ solution }: { solution: Grid }): JSX.Element {
  const [out, setOut] = useState<readonly Digit[]>([3, 7]);
  const [swapped, setSwapped] = useState(false);
  const [a, b] = out;
  const clues = solution.map((digit) => (out.includes(digit) ? 0 : digit));
  const digits = swapped ? swapDigits(solution, a, b) : solution;

  function toggle(digit: Digit): void {
    setOut(out.includes(digit) ? out.filter((other) => other !== digit) : [...out.slice(-1), digit]);
    setSwapped(false);
  }

  return (
    <Exhibit
      title={TEXT.swapTitle}
      intro={TEXT.swapIntro}
      picture={
        <Board
          label={TEXT.swapBoard}
          board={{ clues, digits }}
          classOf={(cell) => (clues[cell] ? "quiet" : digits[cell] === a ? "look" : "same")}
        />
      }
    >
      <div class="digit-row">
        {DIGITS.map((digit) => (
          <button
            key={digit}
            type="button"
            aria-label={TEXT.leaveOut(digit)}
            aria-pressed={out.includes(digit)}
            onClick={() => toggle(digit)}
          >
            {digit}
          </button>
        ))}
      </div>
      <Button disabled={!b} onClick={() => setSwapped(!swapped)}>
        {TEXT.swap}
      </Button>
      <p class="caption" aria-live="polite">
        {b ? TEXT.twoOut(a, b, swapped) : a ? TEXT.oneOut(a) : TEXT.noneOut}
      </p>
      <p class="soft small">{TEXT.anySize}</p>
    </Exhibit>
  );
}
