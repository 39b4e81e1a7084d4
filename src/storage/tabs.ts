import { signal } from "@preact/signals";
import { tryTo } from "./local";

/** What one tab tells the others. */
type News =
  | { readonly kind: "game"; readonly record: object }
  | { readonly kind: "changed" }
  | { readonly kind: "erased" };

/** Goes up whenever any tab has changed the games. A screen that lists them loads again when it does. */
export const revision = signal(0);

/** Firefox refuses even this when a site may not store anything. */
const channel = tryTo(() => new BroadcastChannel("thrice"));

export const tellTabs = (news: News): void => channel?.postMessage(news);

export function onNews(listener: (news: News) => void): void {
  channel?.addEventListener("message", ({ data }) => listener(data));
}

export function announceChange(): void {
  revision.value++;
  tellTabs({ kind: "changed" });
}
