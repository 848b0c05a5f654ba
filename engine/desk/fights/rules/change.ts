import * as v from 'valibot';
import { FIGHT_LIMITS, hitPointsSchema } from '../../../model/fight';
import { whole } from '../../../schemas';
import { wholeNumberIn } from '../../../words';
import { amountSchema, initiativeIn } from './amount';
import { conditionIn } from './condition';
import { tidied } from './roster';

const conditionName = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty('Name the condition.'),
  v.maxLength(FIGHT_LIMITS.condition, `A condition can be ${FIGHT_LIMITS.condition} characters at most.`),
);

/** One thing that can be done to one combatant. */
export const changeSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['damage', 'heal', 'points', 'initiative']), amount: amountSchema }),
  v.object({ kind: v.literal('max'), max: hitPointsSchema }),
  v.object({
    kind: v.literal('condition'),
    name: conditionName,
    rounds: v.optional(whole(1, FIGHT_LIMITS.rounds, 'The number of rounds')),
    secret: v.optional(v.boolean()),
  }),
  v.object({ kind: v.literal('cure'), name: conditionName, secret: v.optional(v.boolean()) }),
  v.object({ kind: v.picklist(['down', 'up', 'hide', 'reveal', 'earlier', 'later', 'turn', 'remove']) }),
  v.object({ kind: v.literal('party'), party: v.boolean() }),
]);
export type Change = v.InferOutput<typeof changeSchema>;

const WORDS: [RegExp, Change][] = [
  [/^(?:down|dead|dies|kill|killed|falls)$/i, { kind: 'down' }],
  [/^up$/i, { kind: 'up' }],
  [/^(?:hide|hidden)$/i, { kind: 'hide' }],
  [/^(?:reveal|show|unhide)$/i, { kind: 'reveal' }],
  [/^earlier$/i, { kind: 'earlier' }],
  [/^later$/i, { kind: 'later' }],
  [/^turn$/i, { kind: 'turn' }],
  [/^(?:remove|leaves|flees)$/i, { kind: 'remove' }],
  [/^pc$/i, { kind: 'party', party: true }],
];
const SIGNS = { '-': 'damage', '+': 'heal', '=': 'points' } as const;

/** Reads what follows a name in the prompt. Its values are yet to be checked. */
export function readChange(typed: string): Change | undefined {
  const text = tidied(typed)
    .replace(/^is /i, '')
    .replace(/^(?:takes?|loses|damage|dmg|hit for) (?=d?\d)/i, '-')
    .replace(/^(?=d?\d.* (?:damage|dmg)$)/i, '-')
    .replace(/^(?:heal(?:s|ed)?|regains|gains) (?=d?\d)/i, '+');
  const word = WORDS.find(([pattern]) => pattern.test(text));
  if (word) return word[1];
  const [, cured] = /^(?:- ?|not |no longer )(?!d\d)(\p{L}[\p{L} -]*)$/iu.exec(text) ?? [];
  if (cured) return { kind: 'cure', name: cured };
  const [, sign, amount = ''] = /^(?:hp ?)?([-+=]) ?(.*?)(?: ?hp| damage| dmg)?$/i.exec(text) ?? [];
  if (sign) return { kind: SIGNS[sign as keyof typeof SIGNS], amount };
  const [, initiative] = /^init(?:iative)?(?![a-z]) ?(.*)$/i.exec(text) ?? [];
  if (initiative !== undefined) return { kind: 'initiative', amount: initiativeIn(initiative) };
  const [, max] = /^hp ?([\d.,]*)$/i.exec(text) ?? [];
  if (max !== undefined) return { kind: 'max', max: wholeNumberIn(max) ?? 0 };
  const condition = conditionIn(text);
  // More words than two are a sentence, which is likelier a note.
  return /^\p{L}[\p{L}\p{M}'’-]*(?: \p{L}[\p{L}\p{M}'’-]*)?$/u.test(condition.name) ? condition : undefined;
}
