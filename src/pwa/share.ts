// Text shared to the installed app arrives in the query. Import this before anything reads the address.
const query = new URLSearchParams(location.search);
const parts = [...new Set([query.get("text"), query.get("url")])].filter(Boolean);

let shared = parts.join("\n") || query.get("title") || undefined;

if (shared) history.replaceState(null, "", `${location.pathname}#/import`);

/** The text that the app was opened with, once. */
export function takeSharedText(): string | undefined {
  const text = shared;
  shared = undefined;
  return text;
}
