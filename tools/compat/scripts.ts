// Built code has no types, so a member is judged by its name, unless its object is a global that names itself.
import { type ESTree, parseSync, Visitor } from "vite";
import { unsupportedInElement } from "./markup.ts";
import {
  byName,
  childrenOf,
  descendantsOf,
  isKnown,
  isSupported,
  nameOf,
  unlessAnySupported,
} from "./support.ts";

type Node = ESTree.Node;

const BUILT_INS = "javascript.builtins";
const GLOBAL_OBJECTS = ["window", "self", "globalThis"];

/** Whatever a browser lacks altogether is caught where the code first reaches for it. */
const membersOf = (owners: string[]): Map<string, string[]> =>
  byName(owners.filter(isSupported).flatMap(childrenOf));
const LANGUAGE = membersOf([...childrenOf(BUILT_INS), ...childrenOf(`${BUILT_INS}.Intl`)]);
const PLATFORM = membersOf(childrenOf("api"));

const PATTERN_SYNTAX: Readonly<Record<string, RegExp>> = {
  lookbehind_assertion: /\(\?<[=!]/,
  modifier: /\(\?(?:[ims]+|[ims]*-[ims]+):/,
  "named_capturing_group.duplicate_named_capturing_groups": /\(\?<(\w+)>.*\(\?<\1>/,
};
const FLAGS: Readonly<Record<string, string>> = {
  d: "hasIndices",
  s: "dotAll",
  u: "unicode",
  v: "unicodeSets",
};

function ofPattern(pattern: string, flags = ""): string[] {
  const bare = pattern.replace(/\\.|\[(?:\\.|[^\]\\])*\]/g, "x");
  return [
    ...Object.keys(PATTERN_SYNTAX)
      .filter((name) => PATTERN_SYNTAX[name].test(bare))
      .map((name) => `javascript.regular_expressions.${name}`),
    ...[...flags].flatMap((flag) => (FLAGS[flag] ? `${BUILT_INS}.RegExp.${FLAGS[flag]}` : [])),
  ];
}

function textOf(node?: Node): string | undefined {
  if (node?.type === "TemplateLiteral" && node.expressions.length === 0) return node.quasis[0].value.cooked;
  return node?.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
}

const keyOf = (key: Node, computed: boolean): string | undefined =>
  !computed && key.type === "Identifier" ? key.name : textOf(key);

const keysOf = (node?: Node): string[] =>
  node?.type === "ObjectExpression"
    ? node.properties.flatMap((each) => (each.type === "Property" && keyOf(each.key, each.computed)) || [])
    : [];

const ofGlobal = (name: string): string | undefined =>
  [`${BUILT_INS}.${name}`, `api.${name}`, `api.Window.${name}`].find(isKnown);

/** `navigator` is a Navigator, its `clipboard` a Clipboard, and so on. */
const typeOf = (feature: string): string =>
  `api.${nameOf(feature).replace(/^./, (first) => first.toUpperCase())}`;

/** The one feature that `name` or `object.name` must be, if its object tells. */
function resolve(node: Node): string | undefined {
  if (node.type === "Identifier") return ofGlobal(node.name);
  if (node.type !== "MemberExpression") return undefined;
  const object = node.object.type === "ChainExpression" ? node.object.expression : node.object;
  const name = keyOf(node.property, node.computed);
  if (!name) return undefined;
  if (object.type === "Identifier" && GLOBAL_OBJECTS.includes(object.name)) return ofGlobal(name);
  if (object.type === "MetaProperty") return [`javascript.operators.import_meta.${name}`].find(isKnown);
  const owner = isIterator(object) ? `${BUILT_INS}.Iterator` : resolve(object);
  return owner && [`${owner}.${name}_static`, `${owner}.${name}`, `${typeOf(owner)}.${name}`].find(isKnown);
}

function isIterator(node: Node): boolean {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return false;
  const name = keyOf(node.callee.property, node.callee.computed);
  return name === "matchAll" || (node.arguments.length === 0 && ["keys", "values", "entries"].includes(name));
}

function meaningsOf(node: Node, ownNames: ReadonlySet<string>): string[] {
  const feature = resolve(node);
  if (feature) return [feature];
  if (node.type !== "MemberExpression") return [];
  const name = keyOf(node.property, node.computed);
  return ownNames.has(name) ? [] : [...(LANGUAGE.get(name) ?? []), ...(PLATFORM.get(name) ?? [])];
}

const ofEvent = (type: string): string[] => unlessAnySupported(PLATFORM.get(`${type.toLowerCase()}_event`));

function ofCall({ callee, arguments: given }: ESTree.CallExpression | ESTree.NewExpression): string[] {
  const meanings = meaningsOf(callee, new Set());
  const name = nameOf(meanings[0] ?? "");
  const options = given.flatMap(keysOf).flatMap((key) => {
    const named = (feature: string): boolean =>
      [`options_${key}_parameter`, `${key}_option`].includes(nameOf(feature));
    return unlessAnySupported(meanings.flatMap(descendantsOf).filter(named));
  });
  const text = textOf(given[0]);
  if (name === "RegExp") return ofPattern("", textOf(given[1]));
  if (name === "addEventListener" && text) return [...options, ...ofEvent(text)];
  // A method of the language is never excused by a member of our own that shares its name.
  if (LANGUAGE.has(name)) return [...options, ...unlessAnySupported(meanings)];
  if (!text || given[1]?.type !== "ObjectExpression") return options;
  // JSX is built as a call with a tag and its props.
  const props = keysOf(given[1]);
  const events = props.filter((prop) => /^on[A-Z]/.test(prop)).flatMap((prop) => ofEvent(prop.slice(2)));
  return [...options, ...unsupportedInElement(text, props), ...events];
}

function programOf(code: string): ESTree.Program {
  const { program, errors } = parseSync("script.js", code, { preserveParens: false });
  if (errors.length > 0) throw new Error(`A script could not be read: ${errors[0].message}`);
  return program;
}

/** The members that a script gives to its own objects and classes. */
export function namesDefinedIn(code: string): string[] {
  const names: (string | undefined)[] = [];
  const member = ({ key, computed }: { key: Node; computed: boolean }): number =>
    names.push(keyOf(key, computed));
  new Visitor({
    ObjectExpression: (node) => names.push(...keysOf(node)),
    MethodDefinition: member,
    PropertyDefinition: member,
    AssignmentExpression: ({ left }) =>
      left.type === "MemberExpression" &&
      left.object.type === "ThisExpression" &&
      names.push(keyOf(left.property, left.computed)),
  }).visit(programOf(code));
  return names.filter((name) => name !== undefined);
}

/** The features that a minified script uses and one of the oldest browsers lacks. */
export function unsupportedInScript(code: string, ownNames: ReadonlySet<string>): string[] {
  const found = new Set<string>();
  const note = (...features: string[]): void => {
    for (const feature of features) if (!isSupported(feature)) found.add(feature);
  };
  // Keys and members are identifiers too. Each is visited after its parent, which lists it here.
  const labels = new Set<Node>();
  const keyed = ({ key, computed }: { key: Node; computed: boolean }): unknown => computed || labels.add(key);
  new Visitor({
    Property: keyed,
    MethodDefinition: keyed,
    PropertyDefinition: keyed,
    MemberExpression(node) {
      keyed({ key: node.property, computed: node.computed });
      note(...unlessAnySupported(meaningsOf(node, ownNames)));
    },
    VariableDeclarator({ id, init }) {
      if (id.type !== "ObjectPattern" || !init) return;
      for (const { key: property, computed } of id.properties.filter((each) => each.type === "Property"))
        note(
          ...unlessAnySupported(
            meaningsOf({ type: "MemberExpression", object: init, property, computed }, ownNames),
          ),
        );
    },
    Identifier: (node) => labels.has(node) || note(...meaningsOf(node, ownNames)),
    CallExpression: (node) => note(...ofCall(node)),
    NewExpression: (node) => note(...ofCall(node)),
    // Any text may be bound for `new RegExp`.
    Literal: (node) =>
      note(
        ...("regex" in node
          ? ofPattern(node.regex.pattern, node.regex.flags)
          : ofPattern(textOf(node) ?? "")),
      ),
    TemplateElement: ({ value }) => note(...ofPattern(value.cooked ?? value.raw)),
    StaticBlock: () => note("javascript.classes.static.initialization_blocks"),
    ImportAttribute: () => note("javascript.statements.import.import_attributes"),
    ImportExpression: ({ options }) => options && note("javascript.operators.import.options_parameter"),
    VariableDeclaration: ({ kind }) => kind.endsWith("using") && note("javascript.statements.using"),
  }).visit(programOf(code));
  return [...found];
}
