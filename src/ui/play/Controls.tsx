import type { ComponentChildren, JSX } from "preact";
import { isFilledIn } from "../../game/board";
import { isFilled } from "../../game/marks";
import { only } from "../../sudoku/digit-set";
import { Icon } from "../components/Icon";
import { Segments } from "../components/Segments";
import { t } from "../words";
import type { Actions } from "./actions";
import type { Mode } from "./hand";
import { Keypad, ToolKey } from "./Keypad";
import type { Loaded } from "./use-extras";
import type { Play } from "./use-play";

interface ControlsProps {
  play: Play;
  actions: Actions;
  canFinish: boolean;
  extras: Loaded["extras"];
  /** A folded hint. */
  hintBar?: ComponentChildren;
}

function FullButWrong({ onCheck }: { onCheck: () => void }): JSX.Element {
  return (
    <p class="strip full-but-wrong" role="alert">
      {t("play-full-but-wrong")}
      <button type="button" onClick={onCheck}>
        {t("play-show-wrong")}
      </button>
    </p>
  );
}

function Strip({
  play,
  actions,
  extras,
}: Pick<ControlsProps, "play" | "actions" | "extras">): JSX.Element | null {
  const mode = play.input.hand.mode.value;
  if (isFilledIn(play.session.board.value)) return <FullButWrong onCheck={actions.check} />;
  if (!extras) return null;
  if (mode === "colour") return <extras.PenStrip play={play} />;
  return mode === "lens" ? <extras.LensStrip play={play} /> : null;
}

export function Controls({ play, actions, canFinish, extras, hintBar }: ControlsProps): JSX.Element {
  const { session, input, settings } = play;
  const { hand } = input;
  const board = session.board.value;
  const { done, undone } = session.history.value;
  const mode = hand.mode.value;
  const armed = input.armed.value;
  const { digitFirst } = settings.current.value;
  const pressed = typeof armed === "number" ? only(armed) : 0;

  return (
    <div class="controls">
      {hintBar ?? <Strip play={play} actions={actions} extras={extras} />}
      <div class="modes">
        <ToolKey
          icon="select"
          label={t("keypad-select")}
          pressed={hand.selecting.value}
          onClick={input.toggleSelecting}
        />
        <Segments<Mode>
          label={t("keypad-modes")}
          options={{
            digit: t("mode-digit"),
            note: t("mode-note"),
            corner: t("mode-corner"),
            colour: t("mode-colour"),
          }}
          value={mode}
          onChange={input.setMode}
        />
        <button
          type="button"
          class={hand.lenses.value.length ? "tool in-use" : "tool"}
          aria-pressed={mode === "lens"}
          onClick={input.toggleLens}
        >
          <Icon name="lens" />
          {t("mode-lens")}
        </button>
      </div>
      <Keypad
        digits={board.digits}
        mode={
          mode === "colour" && !hand.holdsColours.value
            ? typeof hand.pen.value === "number"
              ? "tint"
              : "link"
            : mode
        }
        pressed={mode === "lens" ? hand.lit.value : digitFirst ? pressed : undefined}
        onTap={input.tapKey}
        onHold={input.holdKey}
        before={[
          {
            icon: "undo",
            label: t("keypad-undo"),
            disabled: !done.length,
            onClick: () => session.travel("undo"),
          },
          {
            icon: "redo",
            label: t("keypad-redo"),
            disabled: !undone.length,
            onClick: () => session.travel("redo"),
          },
          {
            icon: "erase",
            label: t("keypad-erase"),
            pressed: digitFirst ? armed === "erase" : undefined,
            onClick: input.tapErase,
          },
        ]}
        after={[
          { icon: "hint", label: t("keypad-hint"), onClick: play.hints.open },
          {
            icon: "notes",
            label: t("keypad-fill"),
            pressed: isFilled(board) && !isFilledIn(board),
            onClick: actions.fill,
          },
          {
            icon: "finish",
            label: t("keypad-finish"),
            name: t("keypad-finish.name"),
            isOffered: canFinish,
            onClick: actions.finish,
          },
        ]}
      />
    </div>
  );
}
