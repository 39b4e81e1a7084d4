// Questions to browser-compat-data. A feature is named by its path there, such as "css.selectors.has".
import { createRequire } from "node:module";
import type { Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import { type Browser, OLDEST } from "./oldest.ts";

const DATA: Identifier = createRequire(import.meta.url)("@mdn/browser-compat-data");

const entryAt = (feature: string): Identifier | undefined =>
  feature
    .split(".")
    .reduce((entry, key) => (entry && Object.hasOwn(entry, key) ? entry[key] : undefined), DATA);

export const isKnown = (feature: string): boolean => entryAt(feature)?.__compat !== undefined;
export const descriptionOf = (feature: string): string => entryAt(feature)?.__compat?.description ?? "";
export const nameOf = (feature: string): string => feature.slice(feature.lastIndexOf(".") + 1);

export const childrenOf = (feature: string): string[] =>
  Object.keys(entryAt(feature) ?? {})
    .filter((key) => key !== "__compat")
    .map((key) => `${feature}.${key}`);

export const descendantsOf = (feature: string): string[] =>
  childrenOf(feature).flatMap((child) => [child, ...descendantsOf(child)]);

export function byName(features: readonly string[]): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const feature of features)
    index.set(nameOf(feature), [...(index.get(nameOf(feature)) ?? []), feature]);
  return index;
}

/** "preview" and `false` come after every version. */
const isBy = (version: string | false | undefined, limit: string): boolean =>
  Boolean(version) && version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;

/**
 * The oldest browsers that lack a feature, when it is written with each of these prefixes. One that has it in part
 * counts as having it, and all of them lack what the data does not know.
 */
export function browsersWithout(feature: string, prefixes: readonly string[] = [""]): Browser[] {
  const support = entryAt(feature)?.__compat?.support;
  const holds = (each: SimpleSupportStatement, version: string): boolean =>
    isBy(each.version_added, version) &&
    !isBy(each.version_removed, version) &&
    !each.flags &&
    !each.alternative_name &&
    prefixes.includes(each.prefix ?? "");
  return (Object.keys(OLDEST) as Browser[]).filter(
    (browser) => ![support?.[browser] ?? []].flat().some((each) => holds(each, OLDEST[browser])),
  );
}

export const isSupported = (feature: string): boolean => browsersWithout(feature).length === 0;

/** A name may stand for any of several features. It is at fault only if none of them is supported. */
export const unlessAnySupported = (meanings: readonly string[] = []): string[] =>
  meanings.some(isSupported) ? [] : meanings.slice(0, 1);
