import { isKnown, isSupported } from "./support.ts";

/** The features that an element and its attributes are, where one of the oldest browsers lacks them. */
export function unsupportedInElement(tag: string, attributes: readonly string[]): string[] {
  const element = [`html.elements.${tag}`, `svg.elements.${tag}`].find(isKnown);
  if (!element) return [];
  const features = attributes.flatMap(
    (name) =>
      [`${element}.${name.toLowerCase()}`, `html.global_attributes.${name.toLowerCase()}`].find(isKnown) ??
      [],
  );
  return [element, ...features].filter((feature) => !isSupported(feature));
}
