#!/usr/bin/env node
import { version } from "../../package.json";
import { readArguments } from "./arguments";
import { oneOf } from "./command";
import { COMMANDS } from "./commands";
import { Failure, UsageError } from "./failure";
import { commandHelp, generalHelp, usageOf } from "./help";
import { createOutput } from "./output";

const BAD_USAGE = 2;

const asksForHelp = (word: string): boolean => word === "--help" || word === "-h";

async function main([first = "help", ...args]: string[]): Promise<void> {
  const output = createOutput(args.includes("--json"));
  let usage = "Run thrice --help to see what each does.";
  try {
    if (first === "--version") return console.log(version);
    const help = first === "help" || asksForHelp(first);
    if (help && args.length === 0) return console.log(generalHelp(COMMANDS));

    const name = oneOf(help ? args[0] : first, Object.keys(COMMANDS), "command");
    const command = COMMANDS[name];
    if (help || args.some(asksForHelp)) return console.log(commandHelp(name, command));
    usage = usageOf(name, command);
    await command.run(readArguments(command, args), output);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    output.problem(error instanceof UsageError ? `${error.message}\n${usage}` : error.message);
    if (error instanceof UsageError) process.exitCode = BAD_USAGE;
  } finally {
    output.flush();
  }
}

await main(process.argv.slice(2));
