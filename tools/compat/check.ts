import { unsupportedInElement } from "./markup.ts";
import { OLDEST } from "./oldest.ts";
import { namesDefinedIn, unsupportedInScript } from "./scripts.ts";
import { unsupportedInStyles } from "./styles.ts";
import { browsersWithout } from "./support.ts";

/** Text by the path of its file. */
type Files = Readonly<Record<string, string>>;

const inside = (tag: string, html: string): string[] =>
  [...html.matchAll(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, "gs"))].map(([, text]) => text);

const scriptsIn = (path: string, text: string): string[] =>
  path.endsWith(".js") ? [text] : path.endsWith(".html") ? inside("script", text) : [];

const stylesIn = (path: string, text: string): string[] =>
  path.endsWith(".css")
    ? [text]
    : path.endsWith(".html")
      ? [...inside("style", text), ...[...text.matchAll(/ style="(.*?)"/g)].map(([, style]) => `a{${style}}`)]
      : [];

const unsupportedInPage = (html: string): string[] =>
  [...html.matchAll(/<([a-z]\w*)((?:\s+[\w-]+(?:="[^"]*")?)*)\s*>/g)].flatMap(([, tag, attributes]) =>
    unsupportedInElement(tag, attributes.replace(/="[^"]*"/g, "").match(/\S+/g) ?? []),
  );

const covers = (excuse: string, feature: string): boolean => `${feature}.`.startsWith(`${excuse}.`);

/** A line for each feature that a build uses without an excuse, and for each excuse that it does not need. */
export function faultsIn(files: Files, excuses: Readonly<Record<string, string>>): string[] {
  const entries = Object.entries(files);
  const ownNames = new Set(entries.flatMap(([path, text]) => scriptsIn(path, text)).flatMap(namesDefinedIn));
  const users = new Map<string, Set<string>>();
  for (const [path, text] of entries) {
    const features = [
      ...scriptsIn(path, text).flatMap((code) => unsupportedInScript(code, ownNames)),
      ...stylesIn(path, text).flatMap(unsupportedInStyles),
      ...(path.endsWith(".html") ? unsupportedInPage(text) : []),
    ];
    for (const feature of features) users.set(feature, (users.get(feature) ?? new Set()).add(path));
  }
  const excused = Object.keys(excuses);
  const unexcused = [...users].filter(([feature]) => !excused.some((excuse) => covers(excuse, feature)));
  const stale = excused.filter((excuse) => ![...users.keys()].some((feature) => covers(excuse, feature)));
  return [
    ...unexcused.map(([feature, paths]) => {
      const browsers = browsersWithout(feature).map((browser) => `${browser} ${OLDEST[browser]}`);
      return `${feature} is not in ${browsers.join(", ")}. Used by ${[...paths].join(", ")}.`;
    }),
    ...stale.map((feature) => `${feature} is excused, but needs no excuse now.`),
  ];
}
