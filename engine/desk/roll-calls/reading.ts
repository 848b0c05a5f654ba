import { TARGET } from '../../checks/check';
import { nameKey } from '../../checks/formula';
import { diceWith } from '../../checks/throw';
import type { Head } from '../../model/campaign';
import type { Callee, Secrecy, Subject } from '../../model/roll-call';
import type { Attempt } from '../../model/sheet';
import { EXACT, matcher } from '../../prompt/names';
import { Refusal } from '../../result';
import { isSameName } from '../../rulesets/lookup';
import { prepareCalled, sheetless } from '../../sheets/called';
import { type Cast, isOfParty, rollerOf } from '../../sheets/cast';
import type { Roller } from '../../sheets/changes';
import { characterOf } from '../../sheets/character';
import { namesOfField } from '../../sheets/field';
import { refined, wordsOf } from '../../sheets/lines/rolling';
import { isRollable, movesOf } from '../../sheets/moves';
import { SAVE_NAMES } from '../../sheets/saves';
import { present, range } from '../../values';
import { capitalised, folded, listedFew, shortened } from '../../words';
import { asCallee, calleesAt, type Seated } from './roster';
import { INITIATIVE, initiativeIn, saveIn, subjectOf, usualCheck, wayOf } from './ways';

// `dex save dc 15`, `prowl desperate vesper, quill`, `ada secret perception`: what is called for comes first or nearly,
// and the rest is names, secrecy and whatever that roll takes, in any order.

const LONGEST_NAME = 6;
const MOST_WORDS = 80;
const EVERYONE = /^(?:every(?:one|body)|all|party|group)$/i;
const SECRET = /^(?:secret(?:ly)?|hidden|blind|private(?:ly)?)$/i;
const AGAINST = /^(?:vs\.?|versus|against|dc|tn|target|difficulty)$/i;
const FILLER = /^(?:an?|the|for|from|by|to|in|and|&|check|test|roll|results?|please)$/i;
const SAVE = /^sav(?:es?|ing)$/i;
const NUMBER = /^\d+$/;
const SKILL_OF_ABILITY = /\b(?:strength|dexterity|constitution|intelligence|wisdom|charisma) ?\(([a-z ]+)\)/i;
const DICE = /^\d*d(?:\d+|%|f)/i;

export interface Wanted {
  subject: Subject;
  target?: number;
  secret?: Secrecy;
  /** Without any, it is for everyone. */
  named: Callee[];
  /** A name on the sheets that the subject, which none has, may be a slip for. */
  meant?: string;
}

/** The number of letters that must be added, dropped, changed or swapped to make one word of the other. */
function distance(one: string, other: string): number {
  const rows = [range(0, other.length)];
  const at = (row: number, column: number) => rows[row]?.[column] ?? Infinity;
  for (const row of range(1, one.length)) {
    const costs = [row];
    rows.push(costs);
    for (const column of range(1, other.length)) {
      const isSwap = one[row - 1] === other[column - 2] && one[row - 2] === other[column - 1];
      const changed = at(row - 1, column - 1) + Number(one[row - 1] !== other[column - 1]);
      const swapped = isSwap ? at(row - 2, column - 2) + 1 : Infinity;
      costs.push(Math.min(at(row - 1, column) + 1, at(row, column - 1) + 1, changed, swapped));
    }
  }
  return at(one.length, other.length);
}

/** The name that this word is most likely a slip for. */
function nearTo(word: string, names: readonly string[]): string | undefined {
  const most = word.length > 20 || word.length < 4 ? 0 : word.length > 6 ? 2 : 1;
  const isNear = (part: string) => distance(folded(word), part) <= most;
  return most ? names.find((name) => folded(name).split(' ').some(isNear)) : undefined;
}

export const hasWords = (name: string, typed: string) => ` ${folded(name)} `.includes(` ${folded(typed)} `);

/** The people and the players whom a line can name. */
class Names {
  readonly all: { name: string; callees: Callee[] }[];

  constructor({ board }: Head, seats: readonly Seated[]) {
    this.all = [
      ...board.people.map((person) => ({ name: person.name, callees: [asCallee(person)] })),
      ...seats.map((seat) => ({ name: seat.name, callees: calleesAt(board, seat) })),
    ];
  }

  /** Whom the most of these words name: in whole words, or `loosely` by their start. */
  opening(words: readonly string[], loosely = false): { callees: Callee[]; count: number } | undefined {
    for (let count = Math.min(words.length, LONGEST_NAME); count > 0; count--) {
      const typed = words.slice(0, count).join(' ').replace(/:$/, '');
      if (!/^\p{L}/u.test(typed) || (count === 1 && FILLER.test(typed))) continue;
      const score = matcher(typed);
      const whole = this.all.find(({ name }) => score(name) >= 3);
      const fits = (name: string) => (loosely ? score(name) > 0 : hasWords(name, typed));
      const [first, ...others] = whole ? [whole] : this.all.filter(({ name }) => fits(name));
      if (!first) continue;
      if (others.length === 0) return { callees: first.callees, count };
      const could = listedFew([first, ...others].map(({ name }) => name));
      throw new Refusal('bad-call', `“${typed}” fits ${could}. Type more of the name.`);
    }
    return undefined;
  }
}

/** All that the sheets and the ruleset can roll, the party's first. */
function rollsKnown(cast: Cast) {
  const people = cast.board.people.filter(({ id }) => cast.sheets.has(id));
  const rollers = [
    ...people.filter(isOfParty).map(({ id }) => rollerOf(cast, id, 'gm')),
    { character: characterOf(cast.ruleset, { fields: [] }) },
    ...people.filter((person) => !isOfParty(person)).map(({ id }) => rollerOf(cast, id, 'gm')),
  ];
  const checks = Object.keys(cast.ruleset.checks).filter((name) => !FILLER.test(name));
  const ofSheets = rollers.flatMap((roller): { roller: Roller; names: string[]; attempt: Attempt }[] => [
    ...roller.character.fields
      .filter(isRollable)
      .map((field) => ({ roller, names: namesOfField(field), attempt: { field: field.id } })),
    ...movesOf(roller.character).map(({ name }) => ({ roller, names: [name], attempt: { move: name } })),
  ]);
  return [
    ...ofSheets,
    ...checks.map((move) => ({ roller: sheetless(cast.ruleset), names: [move], attempt: { move } })),
  ];
}
type Known = ReturnType<typeof rollsKnown>;

interface Opening {
  subject: Subject;
  count: number;
  /** A sheet that has it. */
  roller?: Roller;
}

function knownAt(words: readonly string[], known: Known, least: number): Opening | undefined {
  for (let count = Math.min(words.length, LONGEST_NAME); count > 0; count--) {
    const typed = words.slice(0, count).join(' ');
    if (least < EXACT && (typed.length < 3 || /\d/.test(typed))) continue;
    const score = matcher(typed);
    const fit = (name: string) => (nameKey(name) === nameKey(typed) && !/[-+]\d/.test(typed) ? EXACT : score(name));
    const best = known.find(({ names }) => names.some((name) => fit(name) >= least));
    if (best) return { subject: subjectOf(best.roller, best.attempt).subject, count, roller: best.roller };
  }
  return undefined;
}

/** `dex save`, `dexterity saving throw` or `save dex`. */
function saveAt(
  [first = '', second = '', third = '']: readonly string[],
  cast: Cast,
  known: Known,
): Opening | undefined {
  const isAfter = SAVE.test(second) && /^\p{L}+$/u.test(first);
  const typed = isAfter ? first : SAVE.test(first) ? SAVE_NAMES.find((name) => isSameName(name, second)) : undefined;
  if (!typed) return undefined;
  const count = isAfter && /^throws?$/i.test(third) ? 3 : 2;
  const own = knownAt([`${typed} save`], known, EXACT);
  if (own) return { ...own, count };
  const subject = saveIn(cast.ruleset, capitalised(typed.toLowerCase()));
  const roller = known.find((each) => wayOf(each.roller, subject).attempt.field !== undefined)?.roller;
  return { subject, count, roller };
}

function subjectAt(words: readonly string[], cast: Cast, known: Known): Opening | undefined {
  const [first = ''] = words;
  if (/^init(?:iative)?$/i.test(first)) return { subject: initiativeIn(cast.ruleset), count: 1 };
  if (DICE.test(first)) {
    diceWith(first, {});
    return { subject: { title: first, dice: /^1?d20$/i.test(first) ? undefined : first }, count: 1 };
  }
  return saveAt(words, cast, known) ?? knownAt(words, known, EXACT);
}

/** What these words choose for the roll, or the first of them that means nothing to it. */
function chosenBy(words: readonly string[], { subject, roller: own }: Opening, cast: Cast): Attempt | string {
  const sheet = own ?? sheetless(cast.ruleset);
  const { roller, attempt, prepared } = prepareCalled(wayOf(sheet, subject), sheet, {});
  // With every other number answered, a bare one can only be the target.
  const usual = Object.fromEntries(
    prepared.questions.flatMap(({ key, value }) => (value === undefined ? [] : [[key, value]])),
  );
  const chosen = refined(roller, { ...attempt, values: usual }, words);
  if (typeof chosen === 'string') return chosen;
  if (chosen.spends) throw new Refusal('bad-call', `${chosen.spends[0]} is for each player to choose.`);
  const values = Object.entries(chosen.values ?? {}).filter(([key, value]) => value !== usual[key] || key === TARGET);
  const field = attempt.field === undefined ? chosen.field : undefined;
  return { field, values: Object.fromEntries(values), plus: chosen.plus };
}

function strayWord(word: string, { title }: Subject, names: Names): Refusal {
  if (AGAINST.test(word) || NUMBER.test(word))
    return new Refusal('bad-call', `“${word}” was not understood. Give one target, and only if ${title} has one.`);
  const all = names.all.map(({ name }) => name);
  const near = nearTo(word, [...all, 'secret', 'everyone']);
  const cure = near ? ` Did you mean ${near}?` : all.length > 0 ? ` You can call ${listedFew(all, 6)}.` : '';
  return new Refusal('bad-call', `“${shortened(word, 30)}” is nobody here, and nothing that ${title} takes.${cure}`);
}

/** Throws a Refusal that names the word at fault. */
export function readCall(text: string, head: Head, cast: Cast, seats: readonly Seated[]): Wanted {
  const words = wordsOf(text.replace(SKILL_OF_ABILITY, '$1').replace(/[();]|[.!](?=\s|$)|:(?=\s|$)/g, ' '));
  if (words.length > MOST_WORDS) throw new Refusal('bad-call', 'That is too long for a call.');
  const names = new Names(head, seats);
  const known = rollsKnown(cast);
  const named: Callee[] = [];
  const choices: string[] = [];
  let secret: Secrecy | undefined;
  let isForAll = false;

  /** Takes a name or a word of the call's own off the front, and answers whether there was one. */
  const takeAside = (): boolean => {
    const [word = '', next = ''] = words;
    const name = names.opening(words);
    if (name) named.push(...name.callees);
    else if (SECRET.test(word)) {
      const isOfTarget = !/^blind/i.test(word) && (AGAINST.test(next) || NUMBER.test(next));
      secret = isOfTarget ? (secret ?? 'target') : 'results';
    } else if (EVERYONE.test(word)) isForAll = true;
    else if (AGAINST.test(word)) {
      if (choices.at(-1) !== 'vs') choices.push('vs');
    } else if (NUMBER.test(word)) choices.push(word);
    else if (!FILLER.test(word)) return false;
    words.splice(0, name?.count ?? 1);
    return true;
  };

  let opening = subjectAt(words, cast, known);
  while (!opening && takeAside()) opening = subjectAt(words, cast, known);
  if (words.length === 0)
    throw new Refusal('bad-call', 'Say what to roll, as in /call Dex save 15 or /call initiative.');
  opening ??= knownAt(words, known, 2);
  const isKnown = opening !== undefined;
  if (!opening) {
    // No sheet has it, so it is all the words up to the first that means something else, or is a slip for a name.
    const guarded = [...names.all.map(({ name }) => name), 'secret', 'everyone'];
    const isOther = (word: string, place: number) =>
      /[\d+]|^(?:adv|dis)(?:adv)?(?:antage)?$|^(?:with|at)$/i.test(word) ||
      [SECRET, EVERYONE, AGAINST].some((form) => form.test(word)) ||
      (place > 0 && (names.opening(words.slice(place)) ?? nearTo(word, guarded)) !== undefined);
    const own = words.slice(0, [...words, '0'].findIndex(isOther) || 1);
    while (own.length > 1 && FILLER.test(present(own.at(-1)))) own.pop();
    const title = shortened(capitalised(own.join(' ')), 80);
    opening = { subject: { title, stat: title, check: usualCheck(cast.ruleset) }, count: own.length };
  }
  words.splice(0, opening.count);
  while (words.length > 0) if (!takeAside()) choices.push(present(words.shift()));

  let chosen = chosenBy(choices, opening, cast);
  while (typeof chosen === 'string') {
    const name = names.opening([chosen], true);
    if (!name)
      throw strayWord(
        chosen === 'vs' ? (choices.find((word) => NUMBER.test(word)) ?? 'vs') : chosen,
        opening.subject,
        names,
      );
    named.push(...name.callees);
    choices.splice(choices.indexOf(chosen), 1);
    chosen = chosenBy(choices, opening, cast);
  }
  const { roller, subject: bare } = opening;
  const subject = roller && chosen.field ? subjectOf(roller, { move: bare.move, field: chosen.field }).subject : bare;
  const { [TARGET]: target, ...values } = chosen.values ?? {};
  const meant = isKnown ? undefined : nearTo(subject.title, [INITIATIVE, ...known.flatMap((each) => each.names)]);
  return {
    ...{ subject: { ...subject, values, plus: chosen.plus }, target, secret, meant },
    named: isForAll ? [] : [...new Map(named.map((one) => [one.id, one])).values()],
  };
}
