import type { JSX } from "preact";
import { puzzleId } from "../../game/game";
import { WITNESS } from "../../research/witness";
import { fromLine } from "../../sudoku/grid";
import { ask } from "../../worker/client";
import { Board } from "../board/Board";
import { Button } from "../components/Button";
import { useAsync } from "../components/use-async";
import { Exhibit } from "./Exhibit";
import { TEXT } from "./text";

export function Witness(): JSX.Element {
  const { value: check } = useAsync((signal) => ask("checkWitness", undefined, { signal }), []);
  return (
    <Exhibit
      title={TEXT.endTitle}
      intro={TEXT.end}
      picture={<Board label={TEXT.witness} board={{ clues: fromLine(WITNESS.puzzle) }} />}
    >
      <p>{TEXT.found(WITNESS.seed)}</p>
      {check && <b>{TEXT.checked(check.clues, check.missing, check.solutions)}</b>}
      <Button href={`#/${puzzleId(WITNESS.puzzle)}`}>{TEXT.play}</Button>
      <p class="soft small">{TEXT.noRecord}</p>
    </Exhibit>
  );
}
