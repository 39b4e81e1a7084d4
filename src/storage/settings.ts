import { type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { readLocal, writeLocal } from "./local";
import { type Reader, readerOf, stamp } from "./records";

export interface Settings {
  readonly theme: "system" | "light" | "dark";
  readonly largeDigits: boolean;
  readonly showClock: boolean;
  readonly checkMistakes: boolean;
  readonly showTechnique: boolean;
  readonly digitFirst: boolean;
}

export const SETTINGS_KEY = "settings";

const schema = v.object({
  theme: v.optional(v.picklist(["system", "light", "dark"]), "system"),
  largeDigits: v.optional(v.boolean(), false),
  showClock: v.optional(v.boolean(), true),
  checkMistakes: v.optional(v.boolean(), false),
  showTechnique: v.optional(v.boolean(), true),
  digitFirst: v.optional(v.boolean(), false),
});

export const readSettings: Reader<Settings> = readerOf(schema);

const load = (): Settings => readLocal(SETTINGS_KEY, readSettings) ?? v.getDefaults(schema);

const current = signal(load());

export const settings: ReadonlySignal<Settings> = current;

export function changeSettings(changes: Partial<Settings>): void {
  current.value = { ...current.peek(), ...changes };
  writeLocal(SETTINGS_KEY, stamp(current.peek()));
}

addEventListener("storage", ({ key }) => {
  if (key?.endsWith(SETTINGS_KEY)) current.value = load();
});
