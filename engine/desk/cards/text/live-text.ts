// A card's text as the GM reads it: with its properties, and with dice that can be rolled.
import { readInline, readMarkdown } from '../../../markdown/read';
import { append, type Branch, type BranchOf, branchesIn, isA, type MarkdownNode } from '../../../markdown/tree';
import type { Card } from '../../../model/card';
import { beforePunctuation, formulaIn, LOOSE_DICE } from '../../../tables/row-dice';
import { linkOf, pictureLinked } from './embeds';
import { type Property, propertiesIn } from './properties';

type Dialect = Parameters<typeof formulaIn>[1];

/** More properties than this would push the text out of view, so they start folded. */
const MOST_UNFOLDED = 8;

/** On a card, dice that keep or drop some can be rolled too. */
const KEEPING = String.raw`\b\d{0,3}d\d{1,4}[kd][hl]\d{0,2}(?: ?[-+−] ?(?:\d{0,3}d)?\d{1,4}){0,20}\b`;
const SUM = String.raw`(?:(?<![\w.,])\d{1,4} ?\+ ?)?(?:${KEEPING}|${LOOSE_DICE})`;
const DICE = new RegExp(String.raw`\(${SUM}\) ?[×x*] ?\d{1,6}(?:,000)?\b|${SUM}`, 'gi');

/** Dice as they are written in prose, as the prompt would take them. */
export function rollable(written: string, dialect: Dialect): string | undefined {
  const formula = written.replace(/(?<=[\d)]) ?x ?(?=\d)/i, ' × ');
  return formulaIn(formula, dialect) && formula;
}

function diceIn(text: string, dialect: Dialect): MarkdownNode[] {
  const nodes: MarkdownNode[] = [];
  let end = 0;
  // Word processors set their own spaces and dashes.
  const typed = text.replace(/[\u00a0\u2009\u202f]/g, ' ').replaceAll('–', '-');
  for (const { 0: found, index } of typed.matchAll(DICE)) {
    const written = beforePunctuation(found);
    const formula = rollable(written, dialect);
    if (!formula) continue;
    append(nodes, text.slice(end, index));
    nodes.push({ type: 'dice', formula, children: [written] });
    end = index + written.length;
  }
  append(nodes, text.slice(end));
  return nodes;
}

/** What is pressed for another reason holds no dice. */
const PRESSED: readonly Branch['type'][] = ['link', 'webLink', 'dice', 'picture'];

export function withDice(nodes: readonly MarkdownNode[], dialect: Dialect): MarkdownNode[] {
  return nodes.flatMap((node) => {
    if (typeof node === 'string') return diceIn(node, dialect);
    return PRESSED.includes(node.type) ? node : { ...node, children: withDice(node.children, dialect) };
  });
}

/** A cell has no room for a whole picture. */
const valuesOf = ({ values }: Property) =>
  readInline(values.join(', ')).map((node) => (isA('picture')(node) ? { ...node, embeds: false } : node));

function tableOf(properties: readonly Property[]): MarkdownNode[] {
  if (properties.length === 0) return [];
  const row = (...cells: MarkdownNode[][]): Branch => ({
    type: 'row',
    children: cells.map((children) => ({ type: 'cell', children })),
  });
  const table: Branch = { type: 'table', children: [row(), ...properties.map((one) => row([one.key], valuesOf(one)))] };
  const fold = properties.length > MOST_UNFOLDED ? 'closed' : 'open';
  return [{ type: 'quote', callout: 'properties', fold, children: [table] }];
}

const filled = (yaml: string) => propertiesIn(yaml).filter(({ values }) => values.length > 0);

/** The Dataview plug-in's `=this.race`, with which vaults' templates show a note's properties in its text. */
const OWN_FIELD = /^= ?this\.([^\s()]+)$/;
/** A longer value is not repeated, since a note could ask for it thousands of times. */
const LONGEST_FIELD = 200;

/** One part of a card. `withProperties` puts the card's properties above it. */
export function treeOf(
  text: string,
  card: Partial<Pick<Card, 'name' | 'properties'>>,
  withProperties = false,
): MarkdownNode[] {
  const properties = filled(card.properties ?? '');
  const fields = new Map(properties.map(({ key, values }) => [key.toLowerCase(), values.join(', ')]));
  const completed = (nodes: readonly MarkdownNode[]): MarkdownNode[] =>
    nodes.flatMap((node) => {
      if (typeof node === 'string') return node;
      if (node.type === 'properties') return tableOf(filled(node.children.join('')));
      const key = node.type === 'code' && OWN_FIELD.exec(node.children.join(''))?.[1]?.toLowerCase();
      if (key === 'file.name' && card.name) return card.name;
      const value = key ? (fields.get(key) ?? '–') : undefined;
      if (value && value.length <= LONGEST_FIELD) return readInline(value);
      return { ...node, children: completed(node.children) };
    });
  return [...(withProperties ? tableOf(properties) : []), ...completed(readMarkdown(text))];
}

export const pictureAt = (card: Card, { path }: BranchOf<'picture'>) =>
  path ? pictureLinked(card, linkOf(path)) : undefined;

/** Those that neither of its parts embeds. */
export function picturesBesideText(card: Card) {
  const { pictures = [], known, secret } = card;
  const nodes = pictures.length > 0 ? [known, secret].flatMap((text) => branchesIn(treeOf(text, card))) : [];
  const embedded = new Set(nodes.filter(isA('picture')).map((node) => node.embeds && pictureAt(card, node)));
  return pictures.filter((picture) => !embedded.has(picture));
}
