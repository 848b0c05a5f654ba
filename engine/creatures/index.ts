import { asFailure, ok, Refusal, type Result, refuse } from '../result';
import { BadYaml, readYaml } from '../rulesets/reading/yaml';
import { fileNameParts, readable } from '../tables/import/guard';
import { looksLikeJson, parsedJson } from '../tables/import/json';
import { listed } from '../words';
import { creatureOf, type ReadCreature } from './creature';
import { linesOf, plain } from './lines';
import { numbersIn } from './one-line';
import type { Block, Part } from './parts';
import { blockOfRecord, blocksInData } from './records';
import { blocksInText, partsInText } from './text';

export type { ReadCreature } from './creature';
export type { Attack } from './rows';

export interface ImportedCreatures {
  creatures: ReadCreature[];
  warnings: string[];
}

const PROPERTIES = /^\s*--- *\n([\s\S]*?)\n--- *(?:\n|$)/;
const QUOTED_STATBLOCK = /^> ?```statblock.*(?:\n>.*)*/gm;
const STATBLOCK = /^(?:`{3,4}|~~~) ?statblock *\n([\s\S]*?)(?:\n(?:```|~~~)|$(?![\s\S]))/m;

const BAD_YAML = 'Its YAML has a slip, so only its simple lines were read. The rest is kept as text.';

const isNumber = (part: Part) => part.type === 'label' && /^(?:hp|ac|initiative)$/.test(part.label);
const wordsOf = (text: string) => linesOf(text).map(({ text }): Part => ({ type: 'words', text }));

/** Real vaults' YAML is often not valid: an attack's colons are seldom put in quotes. */
function blockOfYaml(yaml: string): Block {
  const quoted = yaml.replace(/^([ -]*desc: )([^\s"'[|>].*: .*)$/gm, (_, key, words) => key + JSON.stringify(words));
  for (const tried of new Set([yaml, quoted])) {
    try {
      return blockOfRecord([readYaml(tried).data].flat()[0]);
    } catch (thrown) {
      if (!(thrown instanceof BadYaml)) throw thrown;
    }
  }
  const simple = [...yaml.matchAll(/^(\w{1,40}): +"?([^"\n]*)/gm)].map(([, key, value]) => [key, value]);
  const { name, parts } = blockOfRecord(Object.fromEntries(simple));
  return { name, parts: [...parts, ...wordsOf(yaml.replaceAll('\n', '\n\n'))], unread: BAD_YAML };
}

/** A page's `statblock` code blocks and its stat blocks. A note of one creature may add to it in its properties. */
function blocksInPage(text: string): Block[] {
  const [top = '', yaml] = PROPERTIES.exec(text) ?? [];
  const body = text.slice(top.length).replace(QUOTED_STATBLOCK, (quoted) => quoted.replace(/^> ?/gm, ''));
  const pieces = body.split(STATBLOCK);
  const blocks = pieces.flatMap((piece, at) => (at % 2 ? blockOfYaml(piece) : blocksInText(piece)));
  if (!yaml || blocks.length > 1) return blocks;
  const noted = blockOfYaml(yaml);
  const [block] = blocks;
  const name = block?.name || noted.name || (linesOf(body).find(({ heading }) => heading)?.text ?? '');
  const rest = () => partsInText(pieces[0] ?? '').filter((part) => part.type !== 'heading' || part.text !== name);
  if (!block?.parts.some(isNumber)) return [{ ...noted, name, parts: [...noted.parts, ...rest()] }];
  const numbers = noted.parts.filter(isNumber).map((part) => ({ ...part, unshown: true }));
  return [{ ...block, name, parts: [...block.parts, ...numbers] }];
}

function blocksIn(raw: string): Block[] {
  if (typeof raw !== 'string') throw new Refusal('not-text', 'Creatures are read from text.');
  // A soft hyphen at the margin is within a word, and the PDF of the 2014 rules has a tab and a return after every word.
  const whole = readable(raw.replace(/\u00AD\r?\n|\t\r(?=[ \u00A0])/g, '')).replaceAll('\u00A0', ' ');
  const text = /^\s*```(?!statblock)\w*\n([^`]*)```\s*$/.exec(whole)?.[1] ?? whole;
  // JSON under a comment is refused as JSON, with its line.
  if (looksLikeJson(text.replace(/^\/\/.*/, ''))) return blocksInData(parsedJson(text));
  const isNote =
    /^(?:> ?)?(?:```|~~~)/m.test(text) ||
    (/^(?!\w+: )\S/.test(text.replace(PROPERTIES, '').trimStart()) && PROPERTIES.test(text));
  const isYaml = !isNote && /^(?:- )?name: /m.test(text) && /^[ -]{0,4}(?:hp|hit_points): /m.test(text);
  const blocks = isYaml
    ? text.split(/^\s{0,9}- /.test(text) ? /^(?=- )/m : /^--- *$/m).map(blockOfYaml)
    : blocksInPage(text);
  return blocks.filter(({ parts }) => parts.some(isNumber));
}

/** The creatures in a text, with what each lacks and what could not be read. One with no name is called after its file. */
export function importCreatures(text: string, fileName?: string): Result<ImportedCreatures> {
  try {
    const otherwise = fileNameParts(fileName).title || 'Creature';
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
