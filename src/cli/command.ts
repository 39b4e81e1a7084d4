import { UsageError } from "./failure";
import type { Output } from "./output";

export interface Option {
  /** What help calls the option's value, such as "N". A switch has none. */
  readonly value?: string;
  readonly help: string;
}

export interface Arguments {
  readonly operands: readonly string[];
  /** The options that were given. A switch has the empty string. */
  readonly options: Readonly<Record<string, string | undefined>>;
}

export interface Command {
  /** What follows the command's name, such as "[DATE] [--days N]". */
  readonly usage: string;
  /** One line, for the list of commands. */
  readonly summary: string;
  /** More for --help, wrapped at 80 columns. */
  readonly details?: string;
  /** The most operands that it takes. */
  readonly operands: number;
  /** Every command also has --json and --help. */
  readonly options: Readonly<Record<string, Option>>;
  run(args: Arguments, output: Output): Promise<void>;
}

/** The value of an option that takes a whole number, or undefined if it was not given. */
export function wholeNumber(args: Arguments, name: string, least: number, most: number): number | undefined {
  const text = args.options[name];
  if (text === undefined) return undefined;
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= least && value <= most) return value;
  throw new UsageError(`--${name} takes a whole number from ${least} to ${most}, not "${text}".`);
}

/** Checks that the text is one of the choices. `what` names them in the message, such as "level". */
export function oneOf<T extends string>(text: string, choices: readonly T[], what: string): T {
  const choice = choices.find((candidate) => candidate === text.toLowerCase());
  if (choice) return choice;
  throw new UsageError(`There is no ${what} "${text}". Choose from: ${choices.join(", ")}.`);
}
