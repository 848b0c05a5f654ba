import * as v from 'valibot';
import type { Save } from '../../../model/blow';
import { armourSchema, combatantNameSchema, FIGHT_LIMITS, hitPointsSchema } from '../../../model/fight';
import { whole } from '../../../schemas';
import { capitalised, wholeNumberIn } from '../../../words';
import { amountSchema, initiativeIn, splitAmount } from './amount';
import { conditionIn } from './condition';
import { tidied } from './roster';

const conditionName = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty('Name the condition.'),
  v.maxLength(FIGHT_LIMITS.condition, `A condition can be ${FIGHT_LIMITS.condition} characters at most.`),
);

/** A name is public, and a number in it may have been meant as a secret one. */
const newConditionName = v.pipe(
  conditionName,
  v.regex(/^\P{N}*$/u, 'A condition’s name has no number in it. Put its rounds or its level last, as in prone 2.'),
);

/** One thing that can be done to one combatant. */
export const changeSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['damage', 'heal']), amount: amountSchema }),
  v.object({ kind: v.picklist(['points', 'initiative']), amount: amountSchema }),
  v.object({ kind: v.literal('max'), max: hitPointsSchema }),
  /** Temporary hit points do not add up: the greater stay, unless these are to `replace` them. */
  v.object({ kind: v.literal('temp'), amount: amountSchema, replace: v.optional(v.boolean()) }),
  v.object({ kind: v.literal('armour'), armour: armourSchema }),
  v.object({ kind: v.literal('rename'), name: combatantNameSchema }),
  v.object({
    kind: v.literal('condition'),
    name: newConditionName,
    /** Its level if it has levels, and otherwise its rounds. */
    number: v.optional(whole(0, FIGHT_LIMITS.rounds, 'A level or a number of rounds')),
    rounds: v.optional(whole(1, FIGHT_LIMITS.rounds, 'The number of rounds')),
    /** In place of a level, how far it moves. */
    by: v.optional(whole(-FIGHT_LIMITS.level, FIGHT_LIMITS.level, 'A change of level')),
    secret: v.optional(v.boolean()),
  }),
  v.object({ kind: v.literal('cure'), name: conditionName, secret: v.optional(v.boolean()) }),
  v.object({ kind: v.picklist(['down', 'dead', 'up', 'hide', 'reveal', 'earlier', 'later', 'turn', 'remove']) }),
  v.object({ kind: v.literal('party'), party: v.boolean() }),
]);
export type Change = v.InferOutput<typeof changeSchema>;

const WORDS: [RegExp, Change][] = [
  [/^(?:down|downed|goes down|falls?|fell|drops|dropped)$/i, { kind: 'down' }],
  [/^(?:dead|dies?|died|kill|killed|slain)$/i, { kind: 'dead' }],
  [/^up$/i, { kind: 'up' }],
  [/^(?:hide|hidden)$/i, { kind: 'hide' }],
  [/^(?:reveal|show|unhide)$/i, { kind: 'reveal' }],
  [/^earlier$/i, { kind: 'earlier' }],
  [/^later$/i, { kind: 'later' }],
  [/^turn$/i, { kind: 'turn' }],
  [/^(?:remove|leaves?|flees?|fled|escape[sd]?|(?:runs?|ran) away)$/i, { kind: 'remove' }],
  [/^pc$/i, { kind: 'party', party: true }],
];
const TEMP = '(?:thp|temp(?:orary)?(?: ?hp| hit points)?)';
const TEMP_FIRST = new RegExp(`^${TEMP}(?![a-z]):? ?([+=]?) ?(.*)$`, 'i');
const TEMP_LAST = new RegExp(String.raw`^(\+?) ?(d?\d\S*?) ?${TEMP}$`, 'i');
/** More words than two are a sentence, which is likelier a note. */
const CONDITION = /^\p{L}[\p{L}\p{M}'’-]*(?: \p{L}[\p{L}\p{M}'’-]*)?$/u;

/** What follows a name, without the words that only make it a sentence. */
function plainly(typed: string): string {
  return tidied(typed)
    .replace(/^(?:is|are|was|were|ha(?:s|ve)|gets?) /i, '')
    .replace(/^(?:falls?|fell|knocked|goes) (?=prone|unconscious|asleep|invisible)/i, '')
    .replace(/^(?:takes?|took|taken|loses?|lost|damage|dmg|hit(?: for)?) (?=d?\d)/i, '-')
    .replace(/^(?=d?\d.* (?:damage|dmg)$)/i, '-')
    .replace(/^(?:heal(?:s|ed)?|regain(?:s|ed)?|gain(?:s|ed)?) (?=d?\d)/i, '+');
}

/** `+glowing` is a condition whatever the word. */
export const insists = (typed: string) => /^\+ ?(?!d[\d%]|df\b)\p{L}/iu.test(tidied(typed));

/** Reads what follows a name in the prompt. Its values are yet to be checked. */
export function readChange(typed: string): Change | undefined {
  const text = plainly(typed);
  if (insists(text)) return conditionIn(text);
  const word = WORDS.find(([pattern]) => pattern.test(text));
  if (word) return word[1];
  const [renames, name = ''] = /^renamed?(?: to| as)?(?::? (.*))?$/i.exec(text) ?? [];
  if (renames) return { kind: 'rename', name: name.replace(/^["“](.*)["”]$/, '$1') };
  const [, how, temp] = TEMP_FIRST.exec(text) ?? TEMP_LAST.exec(text) ?? [];
  if (temp !== undefined) return { kind: 'temp', amount: temp, replace: how === '=' || undefined };
  const [, cured] = /^(?:- ?|not |no longer )(?!d\d)(\p{L}[\p{L} -]*)$/iu.exec(text) ?? [];
  if (cured) return { kind: 'cure', name: cured };
  const [, sign, amount = ''] = /^(?:hp ?)?([-+=]) ?(.*?)(?: ?hp| damage| dmg)?$/i.exec(text) ?? [];
  if (sign === '=') return { kind: 'points', amount };
  if (sign) return { kind: sign === '-' ? 'damage' : 'heal', amount };
  const [, initiative] = /^init(?:iative)?(?![a-z]) ?(.*)$/i.exec(text) ?? [];
  if (initiative !== undefined) return { kind: 'initiative', amount: initiativeIn(initiative) };
  const [, max] = /^(?:hp(?: max)?|max(?:imum)?(?: ?hp)?)(?: ?[:=])? ?([\d.,]*)$/i.exec(text) ?? [];
  if (max !== undefined) return { kind: 'max', max: wholeNumberIn(max) ?? 0 };
  const [, armour] = /^(?:ac|armou?r(?: class)?)(?: ?[:=])? ?([\d.,]*)$/i.exec(text) ?? [];
  if (armour !== undefined) return { kind: 'armour', armour: wholeNumberIn(armour) ?? -1 };
  const condition = conditionIn(text);
  return CONDITION.test(condition.name) ? condition : undefined;
}

const STAT =
  'str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?|fort(?:itude)?|ref(?:lex)?|will';
const SAVE_OPENS = new RegExp(String.raw`(?:^|,? )(?=(?:vs\.? |basic )?(?:sav(?:es?|ing)|dc|${STAT})(?![a-z]))`, 'i');
const SAVE_FILLERS = /\b(?:sav(?:es?|ing)|throws?|dc|basic|vs|for|on|an?|or|success|half|halves)\b|[,.():]/gi;
const TWICE = /\b(?:(?:with|at) )?(?:(dis(?:adv(?:antage)?)?|misfortune)|adv(?:antage)?|fortune)\b/i;
const NO_HALF = /\b(?:no half|none|negates|nothing)\b/i;

/** A blow as it is typed. `problem` says what its save lacks. */
export interface TypedBlow {
  kind: 'blow';
  amount?: string;
  save?: Save;
  problem?: string;
}

/** `-31 save dex 15`, `-8d6 fire dc 15 dex none`, or a save alone. Unless it says otherwise, a row that saves takes half. */
export function readSaveAgainst(typed: string): TypedBlow | undefined {
  const text = plainly(typed);
  const opening = SAVE_OPENS.exec(text);
  if (!opening) return undefined;
  const damage = readChange(text.slice(0, opening.index));
  const [twice, worse] = TWICE.exec(text.slice(opening.index)) ?? [];
  const clause = splitAmount(
    text
      .slice(opening.index)
      .replace(TWICE, '')
      .trim()
      .replace(/(?<=[a-z])(?=\d)/gi, ' '),
  );
  if (opening.index > 0 ? damage?.kind !== 'damage' : !/\bsav/i.test(text)) return undefined;
  const words = clause.bare.replace(NO_HALF, '').replace(SAVE_FILLERS, ' ').trim();
  const [, dcFirst, stat, dc = dcFirst] = /^(?:(\d+) +)?(\p{L}+)(?: +(\d+))?$/u.exec(words) ?? [];
  const amount = damage?.kind === 'damage' ? damage.amount + clause.words : undefined;
  if (!stat || !dc || (dcFirst && dc !== dcFirst))
    return { kind: 'blow', amount, problem: 'Give the save and its DC, as in -8d6 fire save dex 15.' };
  return {
    kind: 'blow',
    amount,
    save: {
      stat: capitalised(stat.toLowerCase()),
      dc: Number(dc),
      half: !NO_HALF.test(text),
      ...(twice && { advantage: worse ? -1 : 1 }),
    },
  };
}

export const isBlow = (change: Change): change is Extract<Change, { kind: 'damage' | 'heal' }> =>
  change.kind === 'damage' || change.kind === 'heal';
