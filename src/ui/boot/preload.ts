// Asks for what the first screen needs together with the first script, and not after it.
import { type Part, partPath } from "../../locales/parts";
import type { BuildFacts } from "./build";

function ask(href: string, kind: Partial<HTMLLinkElement>): void {
  document.head.append(Object.assign(document.createElement("link"), { href, crossOrigin: "" }, kind));
}

export function preload(language: string, edition: string, { homeFiles }: BuildFacts): void {
  const askWords = (part: Part): void =>
    ask(partPath(language, edition, part), { rel: "preload", as: "fetch" });
  askWords("first");
  if (/^#.(daily|puzzle|today)/.test(location.hash)) return;
  askWords("home");
  for (const href of homeFiles)
    ask(href, href.endsWith(".css") ? { rel: "preload", as: "style" } : { rel: "modulepreload" });
}
