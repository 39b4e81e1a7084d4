import type { Command } from "./command";
import { analyze } from "./commands/analyze";
import { daily } from "./commands/daily";
import { find } from "./commands/find";
import { generate } from "./commands/generate";
import { rate } from "./commands/rate";
import { search } from "./commands/search";
import { serve } from "./commands/serve";
import { solve } from "./commands/solve";

/** Every command, in the order that help lists them. */
export const COMMANDS: Readonly<Record<string, Command>> = {
  serve,
  daily,
  generate,
  solve,
  rate,
  find,
  analyze,
  search,
};
