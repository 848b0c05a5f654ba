import { type Combatant, type Fight, labelOf, pointsOf, takesTurns } from '../../model/fight';
import { EXACT } from '../../prompt/names';
import type { Found, LineContext, Suggestion } from '../../prompt/suggestion';
import { asSlips, LAST, MOST_SUGGESTIONS, noteSuggestion } from '../../prompt/suggestion';
import { readCast } from '../../save/sheets';
import { characterIn } from '../../sheets/cast';
import { folded, listedFew, shortened } from '../../words';
import { type Choice, type Happening, type Line, suggestionFor, toggled } from './change-preview';
import { splitAmount } from './rules/amount';
import type { TypedBlow } from './rules/change';
import { insists, readChange, readSaveAgainst } from './rules/change';
import { withName } from './rules/condition';
import { nobodyCalled, rowsNamed, type Several, severalNamed, WHAT_HAPPENS } from './rules/naming';
import { tidied } from './rules/roster';
import { isOfSheet, knownConditions } from './rules/sheet-rows';
import { conditionsOf } from './rules/turns';

/** `ilse raging`, where her sheet has a field of that name, is a condition only if it is nothing else. */
const AS_CONDITION = 0.5;
/** A tracker or a row that is called Goblins comes before all the goblins. */
const AS_SEVERAL = EXACT - 0.1;
/** These open a note far more often than they stand for a name, and a condition is public. */
const SMALL_WORD = /^(?:\p{Script=Latin}{1,2}|the|she|his|her|they|one)$/iu;
const VERB_FIRST = /^(hide|unhide|reveal|remove|kill) (.+)/i;
const MOST_BREAKS = 40;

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

const isBareSave = (change: Happening['change']): change is TypedBlow =>
  change.kind === 'blow' && change.amount === undefined;

function meaningsOf(line: Line, name: string, rest: string): Found[] {
  const { fight, text } = line;
  const change = readSaveAgainst(rest) ?? readChange(rest);
  if (!change) return [];
  const happening = { change, words: rest };
  const several = severalNamed(fight, name);
  if (!several && isBareSave(change) && change.problem) return [];
  if (several?.problem) {
    const isMeant = isUnderstood(line, [], happening);
    return isMeant ? asSlips([unfinished(name, several.problem)], text) : [];
  }
  const isLoose = change.kind === 'condition' && SMALL_WORD.test(name);
  const choices = several
    ? choicesAmong(fight, several, change)
    : rowsNamed(fight, rowsNamed(fight, name).length > 0 ? name : name.replace(/^the /i, ''))
        .filter(({ score }) => !isLoose || score === EXACT)
        .slice(0, MOST_SUGGESTIONS)
        .map(({ one, score }): Choice => ({ rows: [one], score }));
  if (choices.length === 0) return [];

  const suggest = (choice: Choice): Found => ({
    ...suggestionFor(line, choice, happening),
    score: scoreOf(line, choice, happening),
  });
  const note: Found = { ...noteSuggestion(text, 'gm'), score: LAST };
  const understood = choices.filter(({ rows }) => isUnderstood(line, rows, happening));
  if (understood.length > 0) {
    const found = understood.map(suggest);
    return 'name' in change || found.some(({ problem }) => problem) ? [...found, note] : found;
  }
  if (change.kind !== 'condition' || change.by !== undefined) return [];
  // Enter must not publish a word that may be the start of a secret. It can be chosen after the note, as can any that it begins.
  const begun = (choices[0]?.rows.slice(0, 1) ?? [])
    .flatMap((one) => knownConditions(line.cast, one))
    .filter((rule) => folded(rule.name).startsWith(folded(change.name)))
    .slice(0, 2);
  const offered = [...begun, change].flatMap(({ name }) =>
    choices.map((choice) => ({
      ...suggestionFor(line, choice, { change: { ...change, name }, words: rest }),
      score: LAST / 2,
    })),
  );
  if ((change.number ?? change.rounds) === undefined) return [note, ...offered];
  const problem = `“${change.name}” is not a known condition. Choose it below, or type ${name} +${rest.trim().replace(/^(?:is|are) /i, '')}.`;
  return [{ ...unfinished(name, problem), score: LAST }, ...offered, { ...note, score: LAST / 2 }];
}

/** A kind or a side leaves out the fallen, and foes who are hidden unless they are all there are. Those are the next choice. */
function choicesAmong({ order }: Fight, { picked, swept, near }: Several, { kind }: Happening['change']): Choice[] {
  const all = order.filter((one) => picked.includes(one) || swept.includes(one));
  const isForFallen = (one: Combatant) =>
    ['up', 'remove', 'hide', 'reveal', 'cure', 'party'].includes(kind) ||
    (['heal', 'points'].includes(kind) && picked.includes(one));
  const able = all.filter((one) => takesTurns(one) || isForFallen(one));
  const fallen = all.filter((one) => !able.includes(one));
  const seen = able.filter((one) => !one.hidden || one.party || picked.includes(one) || kind === 'reveal');
  const choice = (rows: Combatant[], score: number, more?: string): Choice => {
    const out = (some: Combatant[], why: string) => {
      const names = some.filter((one) => !rows.includes(one)).map(labelOf);
      return names.length > 0 ? listedFew(names) + why : [];
    };
    const left = [out(fallen, ' (down)'), out(able, ' (hidden)'), out(near, '')].flat();
    return { rows, score, more, aside: left.length > 0 ? `Left out: ${left.join('; ')}.` : '' };
  };
  if (seen.length === 0 || seen.length === able.length) return [choice(able, AS_SEVERAL)];
  return [choice(seen, AS_SEVERAL), choice(able, AS_SEVERAL - 0.01, ', with the hidden')];
}

/** All but a word that nothing says is a condition. One that a row has in secret can only be ended. */
function isUnderstood({ cast, fight }: Line, rows: readonly Combatant[], { change, words }: Happening): boolean {
  if (change.kind !== 'condition' || insists(words) || toggled(fight, rows, change).kind === 'cure') return true;
  const open = (one: Combatant) => conditionsOf(fight, one).filter((each) => !each.secret && !each.private);
  return (rows.length > 0 ? rows : fight.order).some((one) =>
    withName([...knownConditions(cast, one), ...open(one)], change.name),
  );
}

function scoreOf({ cast }: Line, { rows: [one], score, aside }: Choice, { change }: Happening): number {
  // One row's save against nothing is a roll from its sheet, if that has the save by this name.
  if (aside === undefined && isBareSave(change)) return (score * AS_CONDITION) / EXACT;
  // Of namesakes, it is the hidden one that is to be revealed.
  if (aside === undefined && change.kind === 'reveal' && !one?.hidden) return AS_CONDITION;
  if (aside !== undefined || (change.kind !== 'condition' && change.kind !== 'cure')) return score;
  const character = characterIn(cast, one?.person);
  return character && isOfSheet(character, change.name) ? AS_CONDITION : score;
}

/** After a name: a sign or dice anywhere, or a number among a few words. Such a line is meant as a change, though it reads as none. */
const UNREAD_NUMBER = /^(?=.*\d)\S+(?: \S+)?(?: \d\S*)?$|(?:^| )[-+=] ?d?\d|\b\d*d\d/i;

/** Lines that are meant for a row and cannot be done. Left alone, they would be written down as notes. */
function slips(line: Line, cuts: readonly { name: string; rest: string }[]): Found[] {
  const { fight, text } = line;
  for (const { name, rest: typed } of cuts) {
    const rest = tidied(typed);
    const isLong = name.length >= (rest ? 3 : 4);
    const rows = rowsNamed(fight, name).flatMap(({ one, score }) => (score >= 2 && isLong ? one : []));
    if (!rest && rows.length > 0)
      return rows.map((one) => ({ ...unfinished(labelOf(one), WHAT_HAPPENS), odds: pointsOf(one), score: LAST }));
    if (!UNREAD_NUMBER.test(rest)) continue;
    const several = severalNamed(fight, name);
    if (several ? !several.problem : rows.length > 0)
      return asSlips([unfinished(name, faultIn(name, rest, several ? undefined : rows[0]))], text);
  }
  // `gobblins -8d6`. Any tracker or sheet of that name comes first.
  const cut = cuts.find(({ name, rest }) => /^\p{L}\S*(?: \S+){0,3}$/u.test(name) && isOnlyForRows(line, rest));
  const refused = cut ? asSlips([unfinished(cut.name, nobodyCalled(cut.name))], text) : [];
  return refused.map((each) => ({ ...each, score: LAST / 4 }));
}

/** Why these words, which have a number in them, cannot follow this name. `one` is the row that it names, if it names one. */
function faultIn(name: string, words: string, one: Combatant | undefined): string {
  const [, number, after] = /^(\d+)(?: (.*))?$/.exec(words) ?? [];
  if (!number) return `“${shortened(words, 40)}” was not understood. ${WHAT_HAPPENS}`;
  const isCopy = one && (after ? readChange(after) && !splitAmount(` ${after}`).words : one.copy);
  return isCopy ? nobodyCalled(`${name} ${number}`) : `Type -${number} for damage, or +${number} to heal.`;
}

/** No note ends so: in an amount, a row's number, or a known condition with no "is" before it. */
function isOnlyForRows(line: Line, words: string): boolean {
  const change = readSaveAgainst(words) ?? readChange(words);
  if (change?.kind === 'condition')
    return words.trim().startsWith(change.name) && isUnderstood(line, [], { change, words });
  if (change?.kind === 'max' || change?.kind === 'armour') return /\d/.test(words);
  return change !== undefined && 'amount' in change && /^d?\d[\dd+-]*$/i.test(splitAmount(change.amount ?? '').bare);
}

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
