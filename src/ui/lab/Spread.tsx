import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Analysis } from "../../research/analysis";
import { countClues, DIGITS } from "../../sudoku/grid";
import { Board } from "../board/Board";
import { Exhibit } from "./Exhibit";
import { TEXT } from "./text";

/** The puzzle, and a pile of dots for each digit's clues. */
export function Spread({ analysis }: { analysis: Analysis }): JSX.Element {
  const { clues, digitCounts, missing, symmetries } = analysis;
  const [lit, setLit] = useState(0);
  return (
    <Exhibit
      title={TEXT.spreadTitle}
      intro={`${TEXT.spread(countClues(clues), missing)} ${TEXT.symmetry(symmetries)}`}
      picture={<Board label={TEXT.puzzle} board={{ clues }} litDigit={lit} />}
    >
      <div class="digit-row">
        {DIGITS.map((digit) => (
          <button
            key={digit}
            type="button"
            aria-label={TEXT.digitClues(digit, digitCounts[digit - 1])}
            aria-pressed={digit === lit}
            onClick={() => setLit(digit === lit ? 0 : digit)}
          >
            {DIGITS.slice(0, digitCounts[digit - 1]).map((dot) => (
              <i key={dot} />
            ))}
            {digit}
          </button>
        ))}
      </div>
    </Exhibit>
  );
}
