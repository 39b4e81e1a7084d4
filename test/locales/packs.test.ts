import { expect, it } from "vitest";
import { createCatalogue } from "../../src/locales/fluent";
import { packsOf } from "../../tools/words/packs";

const en = {
  common: "language-name = English\na = one\n    .b = two\nc = three",
  names: "technique-x = Wing",
};
const de = { common: "# Kommentar\nlanguage-name = Deutsch\na = eins", names: "technique-x = Flügel" };

it("a language comes with every language's name, and with English only for techniques and what it lacks", () => {
  const [, { files }] = packsOf({ en, de });
  const words = createCatalogue(
    "de",
    Object.values(files).map((file) => JSON.parse(file)),
  );
  const ids = ["a", "a.b", "c", "technique-x", "english-technique-x", "name-of-en", "name-of-de"];
  expect(ids.map((id) => words.text(id))).toEqual([
    "eins",
    "two",
    "three",
    "Flügel",
    "Wing",
    "English",
    "Deutsch",
  ]);
  expect(Object.values(files).join()).not.toMatch(/one|Kommentar/);
});

it("a correction renames the files of its own language alone", () => {
  const [before, after] = [de, { ...de, names: "technique-x = Schwinge" }].map((each) =>
    packsOf({ en, de: each }),
  );
  expect(after[0]).toEqual(before[0]);
  expect(Object.keys(after[1].files).filter((path) => path in before[1].files)).toEqual([]);
});
