import type { Dialect } from '../../../model/dialect';
import { Refusal, unwrap } from '../../../result';
import { check } from '../../../schemas';
import { folded, shortened, withPlainSigns } from '../../../words';
import { formulaOf, initiativeIn } from './amount';
import { type Entrant, entrantSchema } from './joining';

export const ROSTER_EXAMPLE = 'Aria 20, Ogre d20-1 hp59, Bandit x3 d20+2 hp11';
const LONGEST_ROSTER = 6000;

const DICE = String.raw`\d*d[\d%f]\S*`;
const AMOUNT = String.raw`${DICE}|-?\d+(?:\.\d+)?`;
const last = (pattern: string) => new RegExp(`(?:^| )(?:${pattern})$`, 'i');

/** What may follow a name, in any order. Each has its value in whichever group matched. */
const TRAITS = {
  hidden: last('(hidden|(?<= )secret)'),
  party: last('(pc)'),
  copies: last(String.raw`[x×*] ?(\d+)`),
  armour: last(String.raw`ac[:=]? ?(\d+)`),
  // In "11 hp d20+2" the dice are initiative.
  hp: last(String.raw`hp[:=]? ?(?!(?<= )1?d20)(${AMOUNT})|(\d+) ?hp`),
  initiative: last(String.raw`(?:init(?:iative)?[:=]? ?)?(${AMOUNT}|\+\d+|(?<= )(?:adv|dis)(?:[+-]\d+)?)`),
};
const TWO_AMOUNTS = new RegExp(
  String.raw`^(.*?\S)(?<! ac[:=]?| x| \*| ×) (${AMOUNT}|\+\d+) (\d+)(?=(?: (?:hidden|secret|pc|x ?\d+|ac ?\d+))*$)`,
  'i',
);
const LEADING_COPIES = /^(\d+) ?[x×]? (?=\S)/i;
/** A name is public, so a number or a “hidden” that was not understood must not end up in one. */
const STRAYS = [
  /(?<=^| )(?:\d*d\d+(?![\da-z])\S*|(?:hp|ac|init)(?![a-z])\S*|x\d\S*|[+-]\d+|\d+\/\d+)(?= |$)/i,
  /(?<!\S)\S*(?:\d ?hp\b|(?<!\p{L})(?:hp|ac)\W?\d|[^\p{L}\s]hidden\b|(?<= )hidden\b)\S*/iu,
];
/** Any number but one in a name such as R2D2, T-800 or 2nd Guard. */
const STRAY_NUMBER = /(?<!\S)(?!\p{L}-?\d|\d+(?:st|nd|rd|th)(?!\S))\S*\d\S*/iu;
/** What a roster would take for the end of a name, or for one of its numbers, unless the name is in quotes. */
export const AWKWARD_NAME = /[,;\d]|\b(?:hidden|secret|pc|hp|ac|init|initiative|adv|dis)\b/i;
/** In `Goblin (2024)` or `Goblin (SRD 5.2)` the number says which creature is meant. */
const SOURCE = / \((?!(?:cr|dc|xp) ?\d)(?=.*(?:\p{L}|\d{4})).*\)$/iu;
const QUOTED = /^["“](.*)["”]$/;
/** A comma ends a combatant, unless it is in quotes or brackets. */
const PIECE = /(?:(?<![^\s,;])["“][^"“”\n]*["”]|[({[][^(){}[\]\n]*[)}\]]|[^,;\n，、])+/g;
const TRAIT_WORD = /\b(?:hp|ac|init|initiative|hidden|pc|x\d+)(?![a-z])|\dhp\b|^secret$/i;

/** As a stat block has it: "Ogre (59 hit points, AC 11)." */
function unpunctuated(piece: string): string {
  return piece
    .replace(/\bhit points?\b/gi, 'hp')
    .replace(/ ?[([]([^()[\]]*)[)\]]/g, (all, inside: string) =>
      TRAIT_WORD.test(inside) ? ` ${inside.replace(/[,;]/g, ' ')} ` : all,
    )
    .replace(/(?<=\p{L}):(?=\d)/gu, ' ')
    .replace(/(?<=\d|\s|hp|hidden|secret)\.$/i, '')
    .replace(/^hidden (.+)/, '$1 hidden');
}

/** Signs as a keyboard has them, with no space inside a roll. */
export function tidied(text: string): string {
  return withPlainSigns(text)
    .replace(/\s+/g, ' ')
    .replace(/(?<=\b(?:hp)?\d*d\d+\S*) ?([+-]) ?(?=\d|d\d)/gi, '$1')
    .trim();
}

/** The names whose copies a line numbers by itself: `Guard 1 12, Guard 2 9`. */
function countedNames(pieces: readonly string[]): string[] {
  const withCopy = (copy: string) =>
    pieces
      .map((piece) => /^(\D+) (\d+) \S/.exec(piece))
      .flatMap((match) => (match?.[2] === copy ? folded(match[1] ?? '') : []));
  return withCopy('1').filter((name) => withCopy('2').includes(name));
}

/** `Ogre 12 59` gives initiative and then hit points. Neither may end up in a name, which is public. */
function withHp(piece: string, counted: readonly string[]): string {
  const name = TWO_AMOUNTS.exec(piece)?.[1];
  if (!name || counted.includes(folded(name)) || /(?<![a-z])hp(?![a-z])/i.test(piece)) return piece;
  return piece.replace(TWO_AMOUNTS, '$1 $2 hp$3');
}

function readEntrant(text: string, dialect: Dialect, counted: readonly string[]): Entrant {
  let name = text;
  const found: Partial<Record<keyof typeof TRAITS, string>> = {};
  for (let before = ''; before !== name; ) {
    before = name;
    for (const [trait, pattern] of Object.entries(TRAITS) as [keyof typeof TRAITS, RegExp][]) {
      const match = name === before && !(trait in found) && pattern.exec(name);
      if (!match) continue;
      found[trait] = match[1] ?? match[2];
      name = name.slice(0, match.index);
    }
  }
  const leading = found.copies ? null : LEADING_COPIES.exec(name);
  name = name.slice(leading?.[0].length).replace(/:$/, '');
  const quoted = QUOTED.exec(name)?.[1];
  const uncounted = name
    .replace(SOURCE, '')
    .replace(/^(.*) \d+$/, (all, kind: string) => (counted.includes(folded(kind)) ? kind : all));
  const [stray] = quoted
    ? []
    : [...STRAYS.map((pattern) => pattern.exec(name)), STRAY_NUMBER.exec(uncounted)].flatMap(
        (match) => match?.[0] ?? [],
      );
  if (stray) {
    const how = 'Write each as in Bandit x3 d20+2 hp11, with commas between, or put a name in quotes.';
    throw new Refusal('bad-roster', `“${stray}” was not understood. ${how}`);
  }
  const initiative = found.initiative && initiativeIn(found.initiative);
  for (const amount of [initiative, found.hp]) if (amount) formulaOf(amount, dialect);
  if (/^[\d.]*\.\d+$/.test(found.hp ?? '')) throw new Refusal('bad-roster', 'Hit points are whole numbers.');
  if (Number(found.hp) < 1) throw new Refusal('bad-roster', 'Hit points start at 1 or more.');
  const entrant = {
    name: quoted ?? name,
    copies: Number(found.copies ?? leading?.[1] ?? 1),
    initiative,
    hp: found.hp,
    armour: found.armour && Number(found.armour),
    hidden: found.hidden ? true : undefined,
    party: found.party ? true : undefined,
  };
  return unwrap(check(entrantSchema, entrant));
}

/** A roster's text for each entrant. `withQuotes` keeps names whole that have a comma or a number in them. */
export function piecesOf(text: string, withQuotes = (plain: string) => plain): string[] {
  if (text.length > LONGEST_ROSTER) throw new Refusal('bad-roster', 'That is too long for one fight.');
  const plain = text.replace(/(?<=hp ?\d{1,3}),(?=\d{3}\b)|(?<=\d),(?=\d{3} ?hp\b)/gi, '');
  return (withQuotes(plain).match(PIECE) ?? []).map(tidied).filter(Boolean);
}

export const inQuotes = (name: string) => `"${name.replace(/["“”]/g, '')}"`;

/** The piece that is read as this entrant. */
export function pieceFor({ name, copies, initiative, hp, armour, hidden, party }: Entrant): string {
  const isPlain = /^[\p{L} '’()-]+$/u.test(name) && !AWKWARD_NAME.test(name);
  const traits = [copies > 1 && `x${copies}`, initiative, hp && `hp${hp}`, armour !== undefined && `ac${armour}`];
  return [isPlain ? name : inQuotes(name), ...traits, hidden && 'hidden', party && 'pc'].filter(Boolean).join(' ');
}

/** Reads a line such as `ROSTER_EXAMPLE`, or its pieces, and throws a Refusal that names the piece at fault. */
export function readRoster(line: string | readonly string[], dialect: Dialect): Entrant[] {
  const typed = typeof line === 'string' ? piecesOf(line) : line;
  const plain = (piece: string) => tidied(unpunctuated(piece));
  const counted = countedNames(typed.map(plain));
  return typed.map((piece) => {
    try {
      return readEntrant(withHp(plain(piece), counted), dialect, counted);
    } catch (thrown) {
      throw thrown instanceof Refusal ? new Refusal(thrown.code, `${shortened(piece, 40)}: ${thrown.message}`) : thrown;
    }
  });
}
