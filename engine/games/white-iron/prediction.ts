import * as v from 'valibot';
import { refuse } from '../../result';
import { present } from '../../values';
import { numeral, percent, signed } from '../../words';
import { isSecretValue, type MaybeSecret, plainValue, withSecrecyOf } from '../maybe-secret';
import type { Turn } from '../turn';
import {
  assessorsOf,
  type Check,
  chanceOfSuccess,
  DEGREES,
  degreeOf,
  freeAssessors,
  openResources,
  SUCCESS,
  USUAL,
} from './checks';
import { type Character, dcSchema, modifierSchema, move, RESOURCES, type Resource, theStep } from './state';
import type { PublicView } from './views';

export const callCheck = move({
  name: 'Call for a Prediction',
  during: ['prediction'],
  input: v.object({ dc: dcSchema }),
  against: ({ call }: PublicView) => call,
  offers: ({ state, phase }) =>
    phase.dc === undefined && assessorsOf(state, phase.winter).length > 0
      ? [{ label: `Call for a Prediction at DC ${USUAL.dc}`, input: { dc: USUAL.dc } }]
      : [],
  play({ phase, input: { dc }, turn }) {
    phase.dc = withSecrecyOf(turn, dc);
    turn.tell({ title: 'The GM calls for Survival or Lore', outcome: `DC ${dc}` });
  },
});

const assessmentSchema = v.object({
  character: v.number(),
  resource: v.picklist(RESOURCES),
  /** A player can only `answer` the GM's call. The others carry the GM's DC or verdict. */
  check: v.variant('kind', [
    v.object({ kind: v.literal('answer'), modifier: modifierSchema }),
    v.object({ kind: v.literal('roll'), dc: dcSchema, modifier: modifierSchema }),
    v.object({ kind: v.literal('call'), success: v.boolean() }),
  ]),
});

function offersFor(
  { id, name, modifier = USUAL.modifier }: Character,
  resource: Resource,
  called?: MaybeSecret<number>,
) {
  const offer = (words: string, check: v.InferOutput<typeof assessmentSchema>['check'], odds?: string) => ({
    label: `${name} assesses ${resource}${words}`,
    input: { character: id, resource, check },
    odds,
  });
  const dc = called ?? USUAL.dc;
  const odds = isSecretValue(dc) ? undefined : `Success ${percent(chanceOfSuccess({ dc, modifier }))}`;
  return [
    called === undefined
      ? offer(` at ${signed(modifier)} against DC ${USUAL.dc}`, { kind: 'roll', dc: USUAL.dc, modifier }, odds)
      : offer(` at ${signed(modifier)}`, { kind: 'answer', modifier }, odds),
    offer(': success', { kind: 'call', success: true }),
    offer(': failure', { kind: 'call', success: false }),
  ];
}

function rollCheck({ id, name }: Character, label: string, check: Check, turn: Turn) {
  const face = turn.die({ label, sides: 20, who: name, person: String(id) });
  const degree = degreeOf(face, check);
  const total = `${face} ${signed(check.modifier)} = ${numeral(face + check.modifier)} against DC ${check.dc}`;
  return { success: degree >= SUCCESS, dice: [{ sides: 20, face }], changes: [present(DEGREES[degree]), total] };
}

export const predict = move({
  name: 'Assess a resource',
  during: ['prediction'],
  input: assessmentSchema,
  by: ({ input }) => (input.check.kind === 'answer' ? [input.character] : []),
  against: ({ round, call, winter }: PublicView, { character, resource }) => [
    round,
    call,
    winter?.assessors.some(({ id }) => id === character),
    winter?.open.includes(resource),
  ],
  offers: ({ state, phase: { winter, dc } }) =>
    assessorsOf(state, winter).flatMap((character) =>
      openResources(winter).flatMap((resource) => offersFor(character, resource, dc)),
    ),
  play({ state, phase: { winter, dc: called }, input: { character: id, resource, check }, turn }) {
    const character = freeAssessors(state.characters, winter).find((each) => each.id === id);
    if (!character) return refuse('has-assessed', 'Each character in the party assesses one resource at most.');
    if (!openResources(winter).includes(resource)) return refuse('assessed', `${resource} has been assessed already.`);
    if (check.kind === 'answer' && called === undefined) return refuse('no-call', 'The GM has not called a DC yet.');
    const title = `Assesses ${resource}`;
    const { success, ...details } =
      check.kind === 'call'
        ? { success: check.success, changes: [check.success ? 'Success' : 'Failure'] }
        : rollCheck(
            character,
            title,
            check.kind === 'roll' ? check : { ...check, dc: present(plainValue(called)) },
            turn,
          );
    if (check.kind !== 'call' && !turn.secret) character.modifier = check.modifier;
    const { dice } = winter[resource];
    winter[resource] = { dice, known: success && !turn.secret, assessedBy: id, inSecret: turn.secret };
    turn.tell({
      who: character.name,
      title,
      outcome: success ? `${resource} faces ${dice}d100` : 'Cannot tell',
      tone: success ? 'good' : 'bad',
      // Beside its outcome, the die would give a secret DC away.
      ...(check.kind === 'answer' && isSecretValue(called) ? { secret: details } : details),
    });
  },
});

export const meetMerchants = move({
  name: 'End the Prediction',
  during: ['prediction'],
  input: v.object({}),
  against: theStep,
  offers: () => [{ label: 'On to the split', input: {} }],
  play({ state, phase: { winter }, turn }) {
    state.phase = { name: 'merchants', winter };
    turn.tell({
      title: 'The iron is laid out',
      outcome: `${numeral(state.iron)} to split`,
      changes: state.stash > 0 ? [`Last year’s Stash of ${numeral(state.stash)} may be drawn on`] : [],
    });
  },
});
