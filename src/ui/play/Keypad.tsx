import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { DIGITS, type Digit } from "../../sudoku/grid";
import { Icon, type IconName } from "../components/Icon";
import { useHold } from "../components/use-hold";
import "./keypad.css";
import type { Mode } from "./input";
import { KEYPAD } from "./text";

interface DigitKeyProps {
  digit: Digit;
  mode: Mode;
  /** How many of the digit are still to be placed. */
  left: number;
  /** Given only in digit-first play. */
  armed?: boolean;
  onTap: (digit: Digit) => void;
  onHold: (digit: Digit) => void;
}

function DigitKey({ digit, mode, left, armed, onTap, onHold }: DigitKeyProps): JSX.Element {
  const hold = useHold();
  const held = useRef(false);
  return (
    <button
      type="button"
      class={`key n${digit}${left > 0 || mode === "colour" ? "" : " spent"}`}
      data-colour={mode === "colour" ? digit : undefined}
      aria-label={KEYPAD.key[mode](digit, left)}
      aria-pressed={armed}
      onPointerDown={() => {
        held.current = false;
        hold.start(() => {
          held.current = true;
          onHold(digit);
        });
      }}
      onPointerUp={hold.cancel}
      onPointerLeave={hold.cancel}
      onContextMenu={(event) => event.preventDefault()}
      // The click that ends a long press is not a tap. One from the keyboard has no detail, and always is.
      onClick={(event) => (held.current && event.detail) || onTap(digit)}
    >
      <span>{digit}</span> {mode === "digit" && left > 0 && <small>{left}</small>}
    </button>
  );
}

export interface Tool {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
}

function ToolKey({ icon, label, onClick, pressed, disabled }: Tool): JSX.Element {
  // aria-disabled, since a disabled button would drop the focus at the last undo.
  return (
    <button type="button" class="tool" aria-pressed={pressed} aria-disabled={disabled} onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

interface KeypadProps extends Pick<DigitKeyProps, "mode" | "onTap" | "onHold"> {
  digits: Uint8Array;
  armed?: Digit | 0;
  /** The three tools on each side of the digits. */
  before: readonly Tool[];
  after: readonly Tool[];
}

export function Keypad({ digits, armed, before, after, ...key }: KeypadProps): JSX.Element {
  const left = Array<number>(10).fill(9);
  for (const digit of digits) left[digit]--;
  const tools = (side: readonly Tool[]): JSX.Element => (
    <div class="tools">
      {side.map((tool) => (
        <ToolKey key={tool.label} {...tool} />
      ))}
    </div>
  );
  return (
    <div class="keypad" data-mode={key.mode}>
      {tools(before)}
      <div class="keys">
        {DIGITS.map((digit) => (
          <DigitKey
            key={digit}
            digit={digit}
            left={left[digit]}
            armed={armed === undefined ? armed : armed === digit}
            {...key}
          />
        ))}
      </div>
      {tools(after)}
    </div>
  );
}
