import { parseArgs } from "node:util";
import type { Arguments, Command } from "./command";
import { UsageError } from "./failure";
import { COMMON_OPTIONS } from "./help";

export function readArguments(command: Command, args: string[]): Arguments {
  const known = new Map(Object.entries({ ...command.options, ...COMMON_OPTIONS }));
  const types = [...known].map(
    ([name, { value }]) => [name, { type: value ? "string" : "boolean" }] as const,
  );
  // Not strict, so that the messages below are ours.
  const { tokens, positionals } = parseArgs({
    args,
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  });

  const options: Record<string, string> = {};
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value } = token;
    const option = known.get(name);
    if (!option) throw new UsageError(`There is no option ${rawName}.`);
    if (option.value && (!value || value.startsWith("--"))) throw new UsageError(`${rawName} needs a value.`);
    if (!option.value && value !== undefined) throw new UsageError(`${rawName} takes no value.`);
    options[name] = value ?? "";
  }
  const extra = positionals[command.operands];
  if (extra !== undefined) throw new UsageError(`There is one argument too many: "${extra}".`);
  return { operands: positionals, options };
}
