import { asFailure, ok, Refusal, type Result, refuse } from '../result';
import { BadYaml, readYaml } from '../rulesets/reading/yaml';
import { readable } from '../tables/import/guard';
import { looksLikeJson, parsedJson } from '../tables/import/json';
import { capitalised, listed } from '../words';
import { creatureOf, type ReadCreature } from './creature';
import { linesOf, plain } from './lines';
import { numbersIn } from './one-line';
import type { Block, Part } from './parts';
import { blockOfRecord, blocksInData } from './records';
import { blocksInText } from './text';

export type { ReadCreature } from './creature';
export type { Attack } from './rows';

export interface ImportedCreatures {
  creatures: ReadCreature[];
  warnings: string[];
}

const PROPERTIES = /^\s*---\n([\s\S]*?)\n---(?:\n|$)/;
const STATBLOCK = /^(?:```|~~~) ?statblock *\n([\s\S]*?)(?:\n(?:```|~~~)|$(?![\s\S]))/m;

/** Real vaults' YAML is often not valid, and then its simple lines are still read. */
function dataIn(yaml: string): unknown {
  try {
    return readYaml(yaml).data;
  } catch (thrown) {
    if (!(thrown instanceof BadYaml)) throw thrown;
    const lines = [...yaml.matchAll(/^(\w{1,40}): +"?([^"\n]*)/gm)];
    return Object.fromEntries(lines.map(([, key, value]) => [key, value]));
  }
}

const isNumber = (part: Part) => part.type === 'label' && /^(?:hp|ac|initiative)$/.test(part.label);
const wordsOf = (text: string) => linesOf(text).map(({ text }): Part => ({ type: 'words', text }));

/** A page's `statblock` code blocks, or else its stat blocks. A note of one creature may add to it in its properties. */
function blocksInPage(text: string): Block[] {
  const [top = '', yaml] = PROPERTIES.exec(text) ?? [];
  const body = text.slice(top.length);
  const pieces = body.split(STATBLOCK);
  const blocks = pieces.flatMap((piece, at) => (at % 2 ? blockOfRecord(dataIn(piece)) : blocksInText(piece)));
  if (!yaml || blocks.length > 1) return blocks;
  const noted = blockOfRecord(dataIn(yaml));
  const [block] = blocks;
  const name = block?.name || noted.name || (linesOf(body).find(({ heading }) => heading)?.text ?? '');
  if (block?.parts.some(isNumber))
    return [
      { name, parts: [...noted.parts.filter(isNumber).map((part) => ({ ...part, unshown: true })), ...block.parts] },
    ];
  return noted.parts.some(isNumber) ? [{ name, parts: [...noted.parts, ...wordsOf(pieces[0] ?? '')] }] : [];
}

function blocksIn(raw: string): Block[] {
  if (typeof raw !== 'string') throw new Refusal('not-text', 'Creatures are read from text.');
  // A soft hyphen at the margin is within a word.
  const whole = readable(raw.replace(/\u00AD\r?\n/g, ''));
  const text = /^\s*```(?!statblock)\w*\n([^`]*)```\s*$/.exec(whole)?.[1] ?? whole;
  if (looksLikeJson(text)) return blocksInData(parsedJson(text));
  const isYaml =
    /^(?:- )?"?name"?: /m.test(text) && /^[ -]*"?(?:hp|hit_points)"?: /m.test(text) && !/^(?:```|~~~)/m.test(text);
  const documents = isYaml && !/^\s*---\n[\s\S]*\n---\n+(?!\w+: )\S/.test(text) ? text.split(/^---$/m) : [];
  const records = documents.flatMap((document) => blocksInData(dataIn(document)));
  return (records.length > 0 ? records : blocksInPage(text)).filter(({ parts }) => parts.some(isNumber));
}

/** The creatures in a text, with what each lacks and what could not be read. One with no name is called after its file. */
export function importCreatures(text: string, fileName?: string): Result<ImportedCreatures> {
  try {
    const stem = /([^\\/]*?)(?:\.\w{1,8})?$/.exec((fileName ?? '').slice(-300))?.[1] ?? '';
    const otherwise = capitalised(stem.replace(/[-_]+/g, ' ').trim()) || 'Creature';
    const creatures = blocksIn(text).map((block) => creatureOf(block, otherwise));
    if (creatures.length === 0)
      return refuse(
        'no-creatures',
        'No creature was found. A stat block needs its hit points or its armour class, as in “AC 15 HP 22”.',
      );
    const warnings = creatures.flatMap(({ name, lacks, unread }) =>
      [...(lacks.length > 0 ? [`No ${listed(lacks, 'or')} could be found.`] : []), ...unread].map(
        (warning) => `“${name}”: ${warning}`,
      ),
    );
    return ok({ creatures, warnings });
  } catch (thrown) {
    return thrown instanceof Refusal ? asFailure(thrown) : refuse('unreadable', `That could not be read: ${thrown}`);
  }
}

/** A note or a card as one creature, whose numbers may be in a sentence. Undefined if it gives none. */
export function creatureIn(text: string, name: string): ReadCreature | undefined {
  const read = importCreatures(text);
  const [first] = read.ok ? read.value.creatures : [];
  const called = name.slice(0, 80).trim() || 'Creature';
  if (first && !first.lacks.includes('hit points') && !(first.lacks.includes('initiative') && /\binit/i.test(text)))
    return { ...first, name: called, lacks: first.lacks.filter((lack) => lack !== 'name') };
  const numbers = numbersIn(plain(text));
  const parts = read.ok ? (blocksIn(text)[0]?.parts ?? []) : wordsOf(text);
  return first || numbers.length > 0
    ? { ...creatureOf({ name: called, parts: [...parts, ...numbers] }, called), name: called }
    : undefined;
}
