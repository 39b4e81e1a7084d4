import { type CssNode, type Declaration, type FunctionNode, parse, walk } from "css-tree";
import {
  browsersWithout,
  byName,
  childrenOf,
  descendantsOf,
  descriptionOf,
  isKnown,
  isSupported,
  unlessAnySupported,
} from "./support.ts";

const PREFIX = /^-(?:webkit|moz)-/;
const MEDIA = "css.at-rules.media";
const TYPES = byName(descendantsOf("css.types"));
const KEYWORDS = byName(childrenOf("css.properties").flatMap(childrenOf));
const UNITS = ["length", "angle", "resolution", "time"].flatMap((type) => childrenOf(`css.types.${type}`));

/** Their values hold names that the author chose. */
const NAMING = /^(?:--|grid|animation$|animation-name|counter-|content$)/;

const withoutPrefix = (property: string): string => property.replace(PREFIX, "");

/** A property is supported if each browser knows one of the ways in which its block spells it. */
function inBlock(nodes: CssNode[]): string[] {
  const written = nodes.flatMap((node) => (node.type === "Declaration" ? node.property : []));
  return written.flatMap((property) => {
    if (property.startsWith("--")) return [];
    const name = withoutPrefix(property);
    const feature = `css.properties.${isKnown(`css.properties.${name}`) ? name : property}`;
    const spellings = written.filter((each) => withoutPrefix(each) === name);
    const prefixes = feature.endsWith(`.${name}`)
      ? spellings.map((each) => PREFIX.exec(each)?.[0] ?? "")
      : [""];
    return browsersWithout(feature, prefixes).length > 0 ? feature : [];
  });
}

/** The data lists some keywords of a shorthand only under its longhands. */
function ofKeyword(name: string, { property }: Declaration): string[] {
  const own = `css.properties.${withoutPrefix(property)}.${name}`;
  if (isKnown(own)) return [own];
  return NAMING.test(property)
    ? []
    : unlessAnySupported([...(KEYWORDS.get(name) ?? []), ...(TYPES.get(name) ?? [])]);
}

function ofFunction({ name, children }: FunctionNode): string[] {
  const words = children.toArray().map((child) => child.type === "Identifier" && child.name);
  const own = `css.types.${name}`;
  const meanings = isKnown(own) ? [own] : (TYPES.get(name) ?? KEYWORDS.get(name) ?? []);
  const forms = meanings.flatMap((feature) => [
    ...(words[0] === "from" ? [`${feature}.relative_syntax`] : []),
    ...(words.includes("in") ? [`${feature}.interpolation_color_space`] : []),
  ]);
  return [...unlessAnySupported(meanings), ...forms.filter(isKnown)];
}

const ofUnit = (unit: string): string[] =>
  UNITS.filter((feature) => feature.endsWith(`.${unit}`) || descriptionOf(feature).includes(`>${unit}<`));

interface Place {
  readonly declaration: Declaration | null;
  readonly rule: CssNode | null;
  readonly atrule: { name: string } | null;
  readonly function: CssNode | null;
}

function featuresOf(node: CssNode, { declaration, rule, atrule, function: call }: Place): string[] {
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`, ...(rule ? ["css.selectors.nesting"] : [])];
    case "Rule":
      return rule ? ["css.selectors.nesting"] : [];
    case "Feature":
      return atrule?.name === "media" ? [`${MEDIA}.${node.name.replace(/^(?:min|max)-/, "")}`] : [];
    case "FeatureRange":
      return [`${MEDIA}.range_syntax`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Identifier":
      if (declaration) return ofKeyword(node.name, declaration);
      return atrule?.name === "media" && !rule && node.name === "or" ? [`${MEDIA}.or_syntax`] : [];
    case "Function":
      return ofFunction(node);
    case "Dimension":
      return ofUnit(node.unit);
    case "Operator":
      return declaration?.property === "content" && !call && node.value.trim() === "/"
        ? ["css.properties.content.alt_text"]
        : [];
    case "Raw":
      throw new Error(`These styles could not be read: ${node.value.slice(0, 80)}`);
    default:
      return [];
  }
}

/** The features that a style sheet uses and one of the oldest browsers lacks. */
export function unsupportedInStyles(css: string): string[] {
  const found: string[] = [];
  walk(parse(css, { parseCustomProperty: true }), function (this: Place, node: CssNode) {
    if (node.type === "Block") found.push(...inBlock(node.children.toArray()));
    // The fallback in `var()` is left as text.
    else if (node.type === "Raw" && this.function) found.push(...unsupportedInStyles(`a{--a:${node.value}}`));
    else found.push(...featuresOf(node, this).filter((feature) => !isSupported(feature)));
  });
  return [...new Set(found)];
}
