// Turns each language's message files into the parts that a device downloads.
import { createHash } from "node:crypto";
import { FluentResource } from "@fluent/bundle";
import * as ftl from "@fluent/syntax";
import { PARTS, partPath } from "../../src/locales/parts.ts";
import { partOf } from "./areas.ts";
import type { Sources } from "./catalogue.ts";

export interface Pack {
  readonly tag: string;
  readonly edition: string;
  /** The content of each file, by its path in the app. */
  readonly files: Readonly<Record<string, string>>;
}

type Definition = ftl.Message | ftl.Term;

const definitionsIn = (source = ""): Definition[] =>
  ftl.parse(source, {}).body.filter((entry) => entry instanceof ftl.Message || entry instanceof ftl.Term);

const idOf = (entry: Definition): string => (entry instanceof ftl.Term ? "-" : "") + entry.id.name;

/** English stands in for whatever a translation still lacks, so that no screen fails for want of a word. */
function completed(source: string | undefined, english: string | undefined): Definition[] {
  const own = new Map(definitionsIn(source).map((entry) => [idOf(entry), entry]));
  for (const original of source === english ? [] : definitionsIn(english)) {
    const entry = own.get(idOf(original)) ?? original;
    const has = ({ id }: ftl.Attribute): boolean => entry.attributes.some((each) => each.id.name === id.name);
    entry.attributes.push(...original.attributes.filter((attribute) => !has(attribute)));
    own.set(idOf(original), entry);
  }
  return [...own.values()];
}

const renamed = (entry: Definition, id: string): Definition =>
  new ftl.Message(new ftl.Identifier(id), entry.value);

/** Parsed here, which would be a long task on a phone. A file that is cut short, or is some other page, is not JSON. */
const packed = (entries: readonly Definition[]): string =>
  JSON.stringify(new FluentResource(ftl.serialize(new ftl.Resource([...entries]), {})));

/** `languages` are by tag, and include English. */
export function packsOf(languages: Readonly<Record<string, Sources>>): Pack[] {
  const english = languages.en;
  const ownNames = Object.entries(languages).map(([tag, { common }]) => {
    const name = definitionsIn(common).find(({ id }) => id.name === "language-name");
    if (!name) throw new Error(`${tag}/common.ftl has no language-name.`);
    return renamed(name, `name-of-${tag}`);
  });
  const englishNames = definitionsIn(english.names)
    .filter(({ id }) => id.name.startsWith("technique-"))
    .map((entry) => renamed(entry, `english-${entry.id.name}`));

  return Object.entries(languages).map(([tag, sources]) => {
    const areas = Object.keys({ ...english, ...sources });
    const made = tag === "en" ? ownNames : [...ownNames, ...englishNames];
    const texts = PARTS.map((part) =>
      packed([
        ...areas
          .filter((area) => partOf(area) === part)
          .flatMap((area) => completed(sources[area], english[area])),
        ...(part === "more" ? made : []),
      ]),
    );
    const edition = createHash("sha256").update(JSON.stringify(texts)).digest("hex").slice(0, 8);
    const files = PARTS.map((part, index) => [partPath(tag, edition, part), texts[index]]);
    return { tag, edition, files: Object.fromEntries(files) };
  });
}
