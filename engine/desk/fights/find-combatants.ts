import { isSecret } from '../../model/audience';
import type { Save } from '../../model/blow';
import { type Combatant, type Fight, isDown, labelOf, pointsOf, takesTurns } from '../../model/fight';
import { EXACT } from '../../prompt/names';
import type { Found, LineContext, Suggestion } from '../../prompt/suggestion';
import { asChosen, asSlips, LAST, MOST_SUGGESTIONS, noteSuggestion } from '../../prompt/suggestion';
import { problemOf } from '../../result';
import { readCast } from '../../save/sheets';
import { check } from '../../schemas';
import { type Cast, characterIn } from '../../sheets/cast';
import { capitalised, listedFew, plural, shortened } from '../../words';
import { isRolled, splitAmount } from './rules/amount';
import type { RowChange } from './rules/apply';
import { changeCombatants, immunityOf } from './rules/apply';
import { blowInputSchema, rehearseBlow, standingOf } from './rules/blows';
import {
  type Change,
  changeSchema,
  insists,
  isBlow,
  readChange,
  readSaveAgainst,
  type TypedBlow,
} from './rules/change';
import { withName } from './rules/condition';
import { nobodyCalled, rowsNamed, type Several, severalNamed, WHAT_HAPPENS } from './rules/naming';
import { counted } from './rules/news';
import { rehearse } from './rules/rehearse';
import { AWKWARD_NAME, tidied } from './rules/roster';
import { isOfSheet, knownConditions } from './rules/sheet-rows';
import { conditionsOf } from './rules/turns';

/** `ogre prone` after the start of a name, or `ilse raging` where her sheet has that, is a condition only if it is nothing else. */
const AS_CONDITION = 0.5;
/** A tracker or a row that is called Goblins comes before all the goblins. */
const AS_SEVERAL = EXACT - 0.1;
/** These open a note far more often than they stand for a name, and a condition is public. */
const SMALL_WORD = /^(?:\p{Script=Latin}{1,2}|the|she|his|her|they|one)$/iu;
const VERB_FIRST = /^(hide|unhide|reveal|remove|kill) (.+)/i;
const NO_SUM = 'Temporary hit points do not add up, and the greater stay. To set fewer, type temp =3.';
const MOST_BREAKS = 40;

type Typed = Change | TypedBlow;

/** A line, and all that it is read against. */
interface Line {
  text: string;
  fight: Fight;
  cast: Cast;
  context: LineContext;
}

/** Each place where a name could end and what happens to it begin, with the longest name first. */
function cutsOf(text: string): { name: string; rest: string }[] {
  return [...text.matchAll(/ |(?<=\S)(?=[-+=] ?d?\d)/g)]
    .slice(0, MOST_BREAKS)
    .map(({ index }) => ({ name: text.slice(0, index).trim().replace(/:$/, ''), rest: text.slice(index) }))
    .filter(({ name }) => !/[-+=]$| [-+=] ?d?\d/.test(name))
    .toReversed();
}

/** `ogre -17`, `bandit 2 prone 2`, `foes -31 save dex 15`, and the rest that `readChange` reads. */
export async function findCombatants(typed: string, context: LineContext): Promise<Found[]> {
  const { fight } = context.head.board;
  if (!fight || typed.startsWith('/')) return [];
  const text = typed.replace(/\s+/g, ' ').replace(/[−–—]/g, '-');
  const line = { text: typed, fight, context, cast: await readCast(context.reader, context.head) };
  const cuts = cutsOf(text);
  for (const { name, rest } of cuts) {
    const found = meaningsOf(line, name, rest);
    if (found.length > 0) return found;
  }
  const [, verb, object = ''] = VERB_FIRST.exec(text) ?? [];
  // A thread that is called "Kill the ogre" is found by its name first.
  if (verb)
    return meaningsOf(line, object, verb).map((each) => ({
      ...each,
      score: Math.min(each.score, Math.max(each.score - 1, LAST)),
    }));
  return slips(line, [{ name: text, rest: '' }, ...cuts]);
}

function meaningsOf(line: Line, name: string, rest: string): Found[] {
  const { fight, text } = line;
  const change = readSaveAgainst(rest) ?? readChange(rest);
  if (!change) return [];
  const several = severalNamed(fight, name);
  // One row's save against nothing is a roll from its sheet.
  if (!several && change.kind === 'blow' && change.amount === undefined) return [];
  if (several?.problem) {
    const isMeant = isUnderstood(line, fight.order, change, rest);
    return isMeant ? asSlips([unfinished(name, several.problem)], text) : [];
  }
  const isLoose = change.kind === 'condition' && SMALL_WORD.test(name);
  const choices = several
    ? choicesAmong(fight, several, change)
    : rowsNamed(fight, name)
        .filter(({ score }) => !isLoose || score === EXACT)
        .slice(0, MOST_SUGGESTIONS)
        .map(({ one, score }): Choice => ({ rows: [one], score }));
  if (choices.length === 0) return [];

  const suggest = (choice: Choice): Found => ({
    ...suggestionFor(line, choice, change, rest),
    score: scoreOf(line, choice, change),
  });
  const note: Found = { ...noteSuggestion(text, 'gm'), score: LAST };
  const understood = choices.filter(({ rows }) => isUnderstood(line, rows, change, rest));
  if (understood.length > 0) {
    const found = understood.map(suggest);
    return 'name' in change || found.some(({ problem }) => problem) ? [...found, note] : found;
  }
  // Enter must not publish a word that may be the start of a secret. It can be chosen, after the note.
  const offered = choices.map((choice) => ({ ...suggest(choice), score: LAST / 2 }));
  if (change.kind !== 'condition' || (change.number ?? change.rounds) === undefined) return [note, ...offered];
  const problem = `“${change.name}” is no condition that is known. Choose it below, or type ${name} +${rest.trim().replace(/^(?:is|are) /i, '')}.`;
  return [{ ...unfinished(name, problem), score: LAST }, ...offered, { ...note, score: LAST / 2 }];
}

/** The rows that a suggestion is for. `aside` says who is left out of several, and `more` tells it from the first. */
interface Choice {
  rows: Combatant[];
  score: number;
  aside?: string;
  more?: string;
}

/** A kind or a side leaves out the fallen, and foes who are hidden unless they are all there are. Those are the next choice. */
function choicesAmong({ order }: Fight, { picked, swept, near }: Several, { kind }: Typed): Choice[] {
  const all = order.filter((one) => picked.includes(one) || swept.includes(one));
  const isForFallen = (one: Combatant) =>
    ['up', 'remove', 'hide', 'reveal', 'cure', 'party'].includes(kind) ||
    (['heal', 'points'].includes(kind) && picked.includes(one));
  const able = all.filter((one) => takesTurns(one) || isForFallen(one));
  const seen = able.filter((one) => !one.hidden || one.party || picked.includes(one) || kind === 'reveal');
  const choice = (rows: Combatant[], score: number, more?: string): Choice => {
    const out = (some: Combatant[], why: string) => {
      const names = some.filter((one) => !rows.includes(one)).map(labelOf);
      return names.length > 0 ? listedFew(names) + why : [];
    };
    const left = [
      out(
        all.filter((one) => !able.includes(one)),
        ' (down)',
      ),
      out(able, ' (hidden)'),
      out(near, ''),
    ].flat();
    return { rows, score, more, aside: left.length > 0 ? `Left out: ${left.join('; ')}.` : '' };
  };
  if (seen.length === 0 || seen.length === able.length) return [choice(able, AS_SEVERAL)];
  return [choice(seen, AS_SEVERAL), choice(able, AS_SEVERAL - 0.01, ', with the hidden')];
}

/** All but a word that nothing says is a condition. */
function isUnderstood({ cast, fight }: Line, rows: readonly Combatant[], change: Typed, rest: string): boolean {
  if (change.kind !== 'condition' || insists(rest)) return true;
  const knownTo = (one: Combatant) => [
    ...knownConditions(cast, one),
    ...conditionsOf(fight, one).filter(({ secret }) => !secret || isBare(change)),
  ];
  return (rows.length > 0 ? rows : fight.order).some((one) => withName(knownTo(one), change.name));
}

const isBare = ({ number, rounds }: Change & { kind: 'condition' }) => (number ?? rounds) === undefined;

function scoreOf({ cast }: Line, { rows: [one], score, aside }: Choice, change: Typed): number {
  if (aside !== undefined || (change.kind !== 'condition' && change.kind !== 'cure')) return score;
  const character = characterIn(cast, one?.person);
  return character && isOfSheet(character, change.name) ? AS_CONDITION : score;
}

/** A condition that they all have already is ended by its name. */
function toggled(fight: Fight, rows: readonly Combatant[], change: RowChange): RowChange {
  if (change.kind !== 'cure' && (change.kind !== 'condition' || !isBare(change))) return change;
  const had = rows.map((one) => withName(conditionsOf(fight, one), change.name));
  const first = had.find(Boolean);
  return first && (change.kind === 'cure' || had.every(Boolean))
    ? { kind: 'cure', name: first.name, secret: first.secret }
    : change;
}

function suggestionFor(line: Line, choice: Choice, typed: Typed, rest: string): Suggestion {
  const { rows, aside, more = '' } = choice;
  const ids = rows.map(({ id }) => id);
  const { told, news, after, problem, isOpen, notesOf, ...sending } =
    typed.kind === 'blow' || isBlow(typed) ? blow(line, ids, typed) : changing(line, rows, typed, rest);
  const amount = 'amount' in typed ? (typed.amount ?? '') : '';
  const isUnsure = typed.kind === 'blow' || isRolled(amount) || (typed.kind === 'initiative' && !amount);
  const pointsFor = (one: Combatant) => {
    const next = after?.order.find(({ id }) => id === one.id);
    if (isUnsure) return pointsOf(one);
    if (!next || pointsOf(next) === pointsOf(one)) return '';
    return `${pointsOf(one) || 0} → ${pointsOf(next) || 0}${isDown(next) ? ', down' : ''}`;
  };
  const who = rows.length === 1 ? rows.map(labelOf).join() : counted(rows);
  const what =
    typed.kind === 'blow'
      ? [amount && `damage ${amount}`, typed.save && saveWords(typed.save)].filter(Boolean).join(', ')
      : `${typed.kind} ${amount || (rows[0]?.rolls ?? '')}`;
  const [one] = rows;
  const shown =
    aside === undefined && one
      ? { odds: pointsFor(one) || undefined, hint: capitalised(notesOf(one).join(', ')) || undefined }
      : {
          odds: plural(rows.length, 'combatant'),
          hint: aside || undefined,
          details: {
            kind: 'rows',
            rows: rows.map((each) => ({
              label: labelOf(each),
              text: [pointsFor(each), each.hidden && 'hidden', ...notesOf(each)].filter(Boolean).join(' · '),
            })),
          } as const,
        };
  return {
    key: `${sending.kind} ${ids.join(' ')}`,
    label: (isUnsure ? `${who}: ${what}` : (told?.title ?? who)) + more,
    veiledLabel: 'Change a combatant',
    sort: 'Fight',
    ...shown,
    audience: isOpen
      ? asChosen('move', line.context).audience
      : news || (isUnsure && rows.some(({ hidden }) => !hidden))
        ? 'everyone'
        : 'gm',
    tellsSecret: true,
    usesMask: isOpen,
    problem: rows.length === 0 ? 'All of those are down.' : problem,
    command: sending.command,
    input: sending.input,
  };
}

const saveWords = ({ stat, dc, half }: Save) => `${stat} save ${dc} for ${half ? 'half' : 'none'}`;

function blow({ context, cast, fight }: Line, rows: string[], typed: Omit<TypedBlow, 'kind'> & { kind: string }) {
  const { save, problem } = typed;
  const isOpen = save !== undefined && fight.order.some(({ id, hidden }) => rows.includes(id) && !hidden);
  const audience = isOpen ? asChosen('move', context).audience : undefined;
  const input = { rows, amount: typed.amount, heals: typed.kind === 'heal' || undefined, save, audience };
  const rehearsed = rehearseBlow(context.head.board, cast, context.settings.dialect, input);
  const standing = standingOf(rehearsed.after, cast, rehearsed.after?.blows?.at(-1)?.id);
  return {
    ...rehearsed,
    problem: problem ?? problemOf(check(blowInputSchema, input)) ?? rehearsed.problem,
    notesOf: (one: Combatant) => standing.find(({ row }) => row === one.id)?.notes ?? [],
    ...{ kind: typed.kind, isOpen, command: 'dealBlow', input },
  };
}

function changing({ context, cast, fight }: Line, rows: readonly Combatant[], typed: RowChange, rest: string) {
  const meant = toggled(fight, rows, typed);
  const isOpen = meant.kind === 'condition' && rows.some(({ hidden }) => !hidden);
  const change = isOpen ? { ...meant, secret: isSecret(asChosen('move', context).audience) } : meant;
  const ids = rows.map(({ id }) => id);
  const rehearsed = rehearse(context.head.board, context.settings.dialect, (copy, roll) =>
    changeCombatants(copy, ids, change, { roll, cast }),
  );
  // A name is public, so a number or a “hidden” must not end up in one by a slip.
  const stray = change.kind === 'rename' && !/["”]$/.test(rest) && AWKWARD_NAME.exec(change.name)?.[0];
  return {
    ...rehearsed,
    problem: stray
      ? `Put a name with “${stray}” in it in quotes.`
      : (problemOf(check(changeSchema, change)) ??
        (rehearsed.problem && change.kind === 'temp' && rehearsed.told && rows.every(({ temp }) => temp)
          ? NO_SUM
          : rehearsed.problem)),
    notesOf: (one: Combatant) => (change.kind === 'condition' ? immunityOf(cast, one, change.name) : []),
    ...{ kind: change.kind, isOpen, command: 'changeCombatant', input: { ids, change } },
  };
}

/** After a name: a sign or dice anywhere, or a number among a few words. Such a line is meant as a change, though it reads as none. */
const UNREAD_NUMBER = /^(?=.*\d)\S+(?: \S+)?(?: \d\S*)?$|(?:^| )[-+=] ?d?\d|\b\d*d\d/i;

/** Lines that are meant for a row and cannot be done. Left alone, they would be written down as notes. */
function slips({ fight, text }: Line, cuts: readonly { name: string; rest: string }[]): Found[] {
  for (const { name, rest: typed } of cuts) {
    const rest = tidied(typed);
    const rows = rowsNamed(fight, name).flatMap(({ one, score }) =>
      score >= 2 && name.length >= (rest ? 3 : 4) ? one : [],
    );
    const several = severalNamed(fight, name);
    if (!rest && rows.length > 0)
      return rows.map((one) => ({ ...unfinished(labelOf(one), WHAT_HAPPENS), odds: pointsOf(one), score: LAST }));
    if (!UNREAD_NUMBER.test(rest) || (rows.length === 0 && (!several || several.problem))) continue;
    const [, number, after = ''] = /^(\d+)(?: (.*))?$/.exec(rest) ?? [];
    const isCopy = number && !several && (after ? readChange(after) && !splitAmount(` ${after}`).words : rows[0]?.copy);
    const problem = isCopy
      ? nobodyCalled(`${name} ${number}`)
      : number
        ? `Type -${number} for damage, or +${number} to heal.`
        : `“${shortened(rest, 40)}” was not understood. ${WHAT_HAPPENS}`;
    return asSlips([unfinished(name, problem)], text);
  }
  // `gobblins -8d6`. Any tracker or sheet of that name comes first.
  const blow = cuts.find(({ name, rest }) => name.split(' ').length <= 4 && /^\p{L}/u.test(name) && isPlainBlow(rest));
  return blow
    ? asSlips([unfinished(blow.name, nobodyCalled(blow.name))], text).map((each) => ({ ...each, score: LAST / 4 }))
    : [];
}

const isPlainBlow = (rest: string) =>
  readSaveAgainst(rest)?.amount !== undefined || /^[-+] ?[\dd][\dd+-]*$/i.test(splitAmount(tidied(rest)).bare);

function unfinished(name: string, problem: string): Suggestion {
  return {
    key: `combatant ${name}`,
    label: name,
    veiledLabel: 'A combatant',
    sort: 'Fight',
    tellsSecret: true,
    problem,
  };
}
