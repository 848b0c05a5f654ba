import { createRequire } from 'node:module';
import * as acorn from 'acorn';
import * as csstree from 'css-tree';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** What the manual promises, under the names that MDN's data has for them. */
const OLDEST = { safari: 16.4, safari_ios: 16.4, chrome: 111, chrome_android: 111, firefox: 121 };
/** The last edition whose syntax, that of regular expressions too, all of those can parse. */
const SYNTAX = { ecmaVersion: 2023, sourceType: 'module' };

const versionOf = (version) => Number.parseFloat(String(version).replace('≤', ''));

/** `prefixes` are those that the page also writes it with. */
function isTooNew(feature, prefixes = []) {
  const has = ([browser, oldest]) =>
    [feature.__compat.support[browser]]
      .flat()
      .some(
        ({ version_added, version_removed, flags, prefix, alternative_name }) =>
          versionOf(version_added) <= oldest &&
          !(versionOf(version_removed) <= oldest) &&
          !flags &&
          !alternative_name &&
          (!prefix || prefixes.includes(prefix)),
      );
  return Boolean(feature?.__compat) && !Object.entries(OLDEST).every(has);
}

const partsOf = (feature) => Object.entries(feature).filter(([name]) => name !== '__compat');
const deepPartsOf = (feature) => partsOf(feature).flatMap((part) => [part, ...deepPartsOf(part[1])]);

/** Built code has no types, so a name counts only when all that bears it is too new. */
function newNames(features) {
  const names = new Set(features.map(([name]) => name));
  for (const [name, feature] of features) if (!isTooNew(feature)) names.delete(name);
  return names;
}

const GLOBALS = { ...data.api, ...data.javascript.builtins };
const NEW_MEMBERS = newNames(
  [...Object.values(GLOBALS), ...Object.values(GLOBALS.Intl)].filter((owner) => !isTooNew(owner)).flatMap(partsOf),
);
const NEW_ATTRIBUTES = newNames([data.html.global_attributes, ...Object.values(data.html.elements)].flatMap(partsOf));
const NEW_FUNCTIONS = newNames(deepPartsOf(data.css.types));

function* nodesOf(node) {
  if (typeof node?.type === 'string') yield node;
  for (const child of Object.values(node)) if (child && typeof child === 'object') yield* nodesOf(child);
}

const textOf = (node) => (node?.type === 'TemplateLiteral' ? node.quasis[0].value.cooked : node?.value);
const keyOf = ({ key, computed }) => (computed ? undefined : (key?.name ?? key?.value));

const givesIterator = ({ callee, arguments: given }) =>
  callee?.property?.name === 'matchAll' || (/^(keys|values|entries)$/.test(callee?.property?.name) && !given.length);

function* inMember({ object, property: { name }, computed }, own) {
  if (computed) return;
  const global = Object.hasOwn(GLOBALS, object.name) ? GLOBALS[object.name] : undefined;
  const exact =
    global?.[`${name}_static`] ??
    global?.[name] ??
    GLOBALS[{ document: 'Document', navigator: 'Navigator', crypto: 'Crypto' }[object.name]]?.[name];
  if (exact) {
    if (isTooNew(exact)) yield `${object.name}.${name}`;
  } else if (givesIterator(object) && isTooNew(GLOBALS.Iterator[name])) yield `Iterator.${name}`;
  else if (NEW_MEMBERS.has(name) && !own.has(name)) yield `.${name}`;
}

/** An element as Preact is given it: its name, and then its attributes. */
function* inElement([tag, props]) {
  const element = data.html.elements[textOf(tag)];
  if (isTooNew(element)) yield `<${textOf(tag)}>`;
  for (const property of props?.properties ?? []) {
    const name = String(keyOf(property)).toLowerCase();
    if (element && NEW_MEMBERS.has(`${name.replace(/^on/, '')}_event`)) yield `[${name}]`;
    if (element && (isTooNew(element[name]) || NEW_ATTRIBUTES.has(name))) yield `[${name}]`;
    for (const style of name === 'style' ? (property.value.properties ?? []) : []) {
      const css = String(keyOf(style)).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
      if (isTooNew(data.css.properties[css])) yield css;
    }
  }
}

/** Styles and selectors that a script writes, which no build lowers. */
function* inText(text) {
  for (const [, name] of text.matchAll(/([a-z]+-[a-z-]+)\(/g))
    if (NEW_FUNCTIONS.has(name)) yield `${name}() in a script`;
  for (const [, name] of text.matchAll(/:([a-z-]+)/g))
    if (isTooNew(data.css.selectors[name])) yield `:${name} in a script`;
}

function* unparsed(code) {
  try {
    return acorn.parse(code, SYNTAX);
  } catch (error) {
    yield `syntax: ${error.message}`;
    return acorn.parse(code, { ...SYNTAX, ecmaVersion: 'latest' });
  }
}

function* inScript(code) {
  const nodes = [...nodesOf(yield* unparsed(code))];
  const assigned = nodes.map(
    ({ type, left }) => type === 'AssignmentExpression' && left.object?.type === 'ThisExpression' && left.property.name,
  );
  const own = new Set([...nodes.map(keyOf), ...assigned]);
  const draw = nodes.find((node) => textOf(node.arguments?.[0]) === 'div' && node.arguments[1]?.properties)?.callee
    .name;
  for (const node of nodes) {
    if (node.type === 'MemberExpression') yield* inMember(node, own);
    if (node.type === 'TemplateElement') yield* inText(node.value.raw);
    if (typeof node.value === 'string') yield* inText(node.value);
    // The minifier leaves a long name only to what is global.
    const name = (node.callee ?? node.object)?.name ?? '';
    if (name.length > 3 && isTooNew(GLOBALS[name] ?? GLOBALS.Window[name])) yield name;
    if (name === draw) yield* inElement(node.arguments);
    // The bundler turns an expression that is too new into this call, which fails only when it is run.
    if (name === 'RegExp') {
      const [pattern, flags = ''] = node.arguments?.map(textOf) ?? [];
      const isWhole = typeof pattern === 'string' && !node.arguments[0].expressions?.length;
      yield* unparsed(`/${isWhole ? new RegExp(pattern).source : '.'}/${flags}`);
    }
  }
}

function inStyles(css) {
  const found = [];
  const note = (feature, name, prefixes) => isTooNew(feature, prefixes) && found.push(name);
  const { properties, selectors, types, 'at-rules': atRules } = data.css;
  csstree.walk(csstree.parse(css, { parseCustomProperty: true }), function (node) {
    const { type, name, property, unit } = node;
    // What lies inside has asked first.
    if (type === 'Atrule' && name === 'supports' && !/^not/.test(csstree.generate(node.prelude))) return this.skip;
    if (type === 'Declaration') {
      const prefixes = ['-webkit-', '-moz-'].filter((prefix) =>
        this.block?.children.some((other) => other.property === prefix + property),
      );
      note(
        this.atrule?.name === 'font-face' ? atRules['font-face'][property] : properties[property],
        property,
        prefixes,
      );
    }
    // A phone has no pointer, so the data has none of its shapes there.
    if (property === 'cursor') return this.skip;
    const setting = this.declaration?.property;
    if (type === 'Identifier' && !isTooNew(properties[setting]))
      note(properties[setting]?.[name], `${setting}: ${name}`);
    if (type === 'Function' && NEW_FUNCTIONS.has(name)) found.push(`${name}()`);
    if (type === 'Function' && node.children.first?.name === 'from')
      note(types.color[name]?.relative_syntax, `${name}(from)`);
    if (setting === 'content' && node.value === '/') note(properties.content.alt_text, 'content: / alt');
    if (type === 'Dimension') note(types.length[unit], unit);
    if (type === 'PseudoClassSelector' || type === 'PseudoElementSelector') note(selectors[name], `:${name}`);
    if (type === 'NestingSelector' || (type === 'Rule' && this.rule)) note(selectors.nesting, 'nesting');
    if (type === 'Atrule') note(atRules[name], `@${name}`);
    if (type === 'Feature') note(atRules[this.atrule.name][name], `@${this.atrule.name} (${name})`);
    if (type === 'FeatureFunction')
      note(atRules.container.style_queries_for_custom_properties, `@${this.atrule.name} ${node.feature}()`);
  });
  return found;
}

/** All in a page's scripts and styles that one of the oldest browsers lacks, by MDN's compatibility data. */
export function tooNewIn(page) {
  const found = [...page.matchAll(/<(script|style)[^>]*>(.*?)<\/\1>/gs)].flatMap(([, tag, text]) =>
    tag === 'script' ? [...inScript(text)] : inStyles(text),
  );
  return [...new Set(found)].sort();
}
