import { namesOf, TARGET } from '../../checks/check';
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
import { present } from '../../values';
import { capitalised, listedFew, shortened } from '../../words';
import { FILLER, hasWords, LONGEST_NAME, Names, nearTo } from './names';
import type { NewCall } from './plan';
import { everyoneFor, type Seated } from './roster';
import { INITIATIVE, initiativeIn, saveIn, subjectOf, usualCheck, wayOf } from './ways';

// `dex save dc 15`, `prowl desperate vesper, quill`, `ada secret perception`: what is called for comes first or nearly,
// and the rest is names, secrecy and whatever that roll takes, in any order.

const MOST_WORDS = 80;
const EVERYONE = /^(?:every(?:one|body)|all|party|group)$/i;
const EXCEPT = /^(?:but|except|without|not)$/i;
const SECRET = /^(?:secret(?:ly)?|hidden|blind(?:ly)?|private(?:ly)?|quiet(?:ly)?|whisper(?:ed)?|[gd]m)$/i;
const AGAINST = /^(?:vs\.?|versus|against|dc|tn|target|difficulty)$/i;
const INIT = /^init(?:iative)?$/i;
const SAVE = /^sav(?:es?|ing)$/i;
const NUMBER = /^\d+$/;
const SKILL_OF_ABILITY = /\b(?:strength|dexterity|constitution|intelligence|wisdom|charisma) ?\(([a-z ]+)\)/i;
const FIRST_OF_TWO_SAVES = /\b(?!sav|throw)[a-z]+(?= or [a-z]+ sav)/i;
const DICE = /^\d*d(?:\d+|%|f)/i;

export interface Wanted extends NewCall {
  /** No sheet has what is called for, but one has something like it. */
  warning?: string;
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
  if (INIT.test(first)) return { subject: initiativeIn(cast.ruleset), count: 1 };
  if (DICE.test(first)) {
    diceWith(first, {});
    return { subject: { title: first, dice: /^1?d20$/i.test(first) ? undefined : first }, count: 1 };
  }
  return saveAt(words, cast, known) ?? knownAt(words, known, EXACT);
}

/** The word that this ruleset has for a target, such as Fate's Good, and its number. */
function rungOf({ ruleset }: Cast, word: string): number | undefined {
  const rungs = Object.values(ruleset.checks).flatMap((check) =>
    namesOf(check).includes(TARGET) ? Object.entries(check.labels ?? {}) : [],
  );
  const [value] = rungs.find(([, name]) => isSameName(name, word)) ?? [];
  return value === undefined ? undefined : Number(value);
}

/** `athletics or acrobatics`: two stats that are rolled in the same way. */
function either(one: Subject, other: Subject): Subject {
  if (one.stat === undefined || other.stat === undefined || (other.move ?? one.move) !== one.move)
    throw new Refusal(
      'bad-call',
      'Only stats can be joined by “or”, as in Athletics or Acrobatics. Call a move with no stat, and each player chooses theirs.',
    );
  return { ...one, title: `${one.title} or ${other.title}`, or: [...(one.or ?? []), other.stat] };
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
  const spaced = text.replace(SKILL_OF_ABILITY, '$1').replace(/(?<=\p{L}) ?\/ ?(?=\p{L})/gu, ' or ');
  const words = wordsOf(spaced.replace(FIRST_OF_TWO_SAVES, '$& save').replace(/[();]|[.!?:](?=\s|$)/g, ' '));
  if (words.length > MOST_WORDS) throw new Refusal('bad-call', 'That is too long for a call.');
  const names = new Names(head, seats);
  const known = rollsKnown(cast);
  const named: Callee[] = [];
  const spared: Callee[] = [];
  /** Where the next name goes. */
  let list = named;
  const choices: string[] = [];
  let secret: Secrecy | undefined;
  let isForAll = false;

  /** Takes a name or a word of the call's own off the front, and answers whether there was one. */
  const takeAside = (): boolean => {
    const [word = '', next = '', third = ''] = words;
    const name = names.opening(words);
    const rung = rungOf(cast, word);
    let count = name?.count ?? 1;
    if (name) list.push(...name.callees);
    else if (SECRET.test(word)) {
      // "A secret DC 15 check" is said of a secret roll too, so only words that can mean nothing else hide less.
      const isPastTarget = third === '' || choices.some((choice) => NUMBER.test(choice));
      const isOfTarget = /^target$/i.test(next) || (/^(?:dc|tn|difficulty)$/i.test(next) && isPastTarget);
      secret = isOfTarget ? (secret ?? 'target') : 'results';
      if (isOfTarget) count = 2;
    } else if (EVERYONE.test(word)) isForAll = true;
    else if (EXCEPT.test(word)) list = spared;
    else if (AGAINST.test(word) || rung !== undefined) {
      if (choices.at(-1) !== 'vs') choices.push('vs');
      if (rung !== undefined) choices.push(word);
      // The 4 of `Great (+4)` is no bonus.
      if (next !== '' && Number(next) === rung) count = 2;
    } else if (NUMBER.test(word)) choices.push(word);
    else if (!FILLER.test(word)) return false;
    words.splice(0, count);
    return true;
  };

  const guarded = [...names.all.map(({ name }) => name), 'secret', 'everyone'];
  /** Takes all the words up to the first that means something else, or is a slip for a name. */
  const takeFreeWords = (): string => {
    const start = Math.max(
      0,
      words.findIndex((word) => !FILLER.test(word)),
    );
    // The baron of `save vs the Baron Vell` is not called.
    const least = start + (names.opening(words.slice(start))?.count ?? 1);
    const isOther = (word: string, place: number) =>
      /[\d+]|^(?:adv|dis)(?:adv)?(?:antage)?$|^(?:with|at|or)$/i.test(word) ||
      [SECRET, EVERYONE, EXCEPT, AGAINST].some((form) => form.test(word)) ||
      (place >= least &&
        (names.opening(words.slice(place)) ?? nearTo(word, guarded) ?? rungOf(cast, word)) !== undefined);
    const own = words.splice(0, [...words, '0'].findIndex(isOther) || 1);
    while (own.length > 1 && FILLER.test(present(own.at(-1)))) own.pop();
    return shortened(own.join(' '), 80);
  };

  let warning: string | undefined;
  const takeSubject = (): Opening => {
    let found = subjectAt(words, cast, known);
    while (!found && takeAside()) found = subjectAt(words, cast, known);
    if (words.length === 0)
      throw new Refusal('bad-call', 'Say what to roll, as in /call Dex save 15 or /call initiative.');
    found ??= knownAt(words, known, 2);
    if (found) {
      words.splice(0, found.count);
      return found;
    }
    const title = capitalised(takeFreeWords());
    const all = [INITIATIVE, ...known.flatMap((each) => each.names)];
    const near = all.find((name) => hasWords(title, name) && !FILLER.test(name)) ?? nearTo(title, all);
    if (near && !SAVE.test(title)) warning = `No sheet has ${title}. Did you mean ${near}?`;
    return { subject: { title, stat: title, check: usualCheck(cast.ruleset) }, count: 0 };
  };

  /** The fear of `Wis save vs fear`. */
  const isCause = (word: string) =>
    /^\p{L}/u.test(word) &&
    ![AGAINST, SECRET].some((form) => form.test(word)) &&
    (nearTo(word, ['secret']) ?? rungOf(cast, word)) === undefined;

  const opening = takeSubject();
  const retitle = (more: Partial<Subject>) => Object.assign(opening.subject, more);
  while (words.length > 0) {
    const [word = '', next = ''] = words;
    const { title, stat } = opening.subject;
    const isSave = /\bsav(?:e|ing)\b/i.test(title);
    if (/^or$/i.test(word)) {
      words.shift();
      retitle(either(opening.subject, takeSubject().subject));
    } else if (INIT.test(word) && stat !== undefined) {
      words.shift();
      retitle({ title: `${INITIATIVE} · ${title}`, initiative: true });
    } else if (isSave && /^(?:vs|versus|against)$/i.test(word) && isCause(next)) {
      words.shift();
      retitle({ title: `${title} vs ${takeFreeWords()}` });
    } else if (isSave && SAVE.test(word)) words.shift();
    else if (!takeAside()) choices.push(present(words.shift()));
  }

  let chosen = chosenBy(choices, opening, cast);
  while (typeof chosen === 'string') {
    const name = names.opening([chosen], true);
    if (!name)
      throw strayWord(
        chosen === 'vs' ? (choices.find((word) => NUMBER.test(word)) ?? 'vs') : chosen,
        opening.subject,
        names,
      );
    list.push(...name.callees);
    choices.splice(choices.indexOf(chosen), 1);
    chosen = chosenBy(choices, opening, cast);
  }
  const { roller, subject: bare } = opening;
  const subject = roller && chosen.field ? subjectOf(roller, { move: bare.move, field: chosen.field }).subject : bare;
  const { [TARGET]: target, ...values } = chosen.values ?? {};
  if (list === spared && spared.length === 0) throw new Refusal('bad-call', 'Name those who are left out.');
  const some = isForAll || named.length === 0 ? everyoneFor(subject, head, seats) : named;
  const called = [...new Map(some.map((one) => [one.id, one])).values()];
  return {
    ...{ subject: { ...subject, values, plus: chosen.plus }, target, secret, warning },
    called: called.filter((one) => !spared.some(({ id }) => id === one.id)),
    toAll: (some !== named && spared.length === 0) || undefined,
  };
}
