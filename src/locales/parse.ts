// Apart from fluent.ts, since the app's words come parsed and it has no need of the parser.
import { FluentResource } from "@fluent/bundle";
import { createCatalogue } from "./fluent";
import type { Words } from "./words";

/** Words from the text of some message files, by any name. */
export const createWords = (locale: string, sources: Readonly<Record<string, string>>): Words =>
  createCatalogue(locale, { all: new FluentResource(Object.values(sources).join("\n")) });
