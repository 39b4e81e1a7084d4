import { LEVELS, TECHNIQUES_AT } from "../techniques/ids";
import type { Command, Option } from "./command";

export const COMMON_OPTIONS: Readonly<Record<string, Option>> = {
  json: { help: "Print one JSON object a line" },
  help: { help: "Show this help" },
};

function table(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, text]) => `  ${name.padEnd(width)}  ${text}`).join("\n");
}

const techniqueLines = LEVELS.flatMap((level) =>
  (TECHNIQUES_AT[level].join(" ").match(/\S.{0,68}(?= |$)/g) ?? []).map(
    (line, index) => [index ? "" : level, line] as const,
  ),
);

export const TECHNIQUE_LIST = `Techniques:\n${table(techniqueLines)}`;

export const usageOf = (name: string, command: Command): string => `Usage: thrice ${name} ${command.usage}`;

export function commandHelp(name: string, command: Command): string {
  const options = Object.entries({ ...command.options, ...COMMON_OPTIONS }).map(
    ([option, { value, help }]) => [value ? `--${option} ${value}` : `--${option}`, help] as const,
  );
  return [usageOf(name, command), `${command.summary}.`, command.details, `Options:\n${table(options)}`]
    .filter(Boolean)
    .join("\n\n");
}

export function generalHelp(commands: Readonly<Record<string, Command>>): string {
  return [
    "Thrice: three Sudoku a day, and the engine that makes and explains them.",
    "Usage: thrice COMMAND [OPTIONS]",
    `Commands:\n${table(Object.entries(commands).map(([name, { summary }]) => [name, summary]))}`,
    "Every command takes --help, and --json for one JSON object a line.\nthrice --version prints the version.",
  ].join("\n\n");
}
