import * as v from 'valibot';

const oldStepSchema = v.looseObject({
  board: v.looseObject({}),
  cards: v.optional(v.record(v.string(), v.unknown())),
});

/** An old step held the whole board and whole cards. Each becomes a patch that replaces everything. */
export function liftSteps(kind: string, data: unknown): unknown {
  if (kind !== 'step' || !v.is(oldStepSchema, data)) return data;
  const { board, cards, ...step } = data;
  const whole = Object.entries(cards ?? {}).map(([id, card]) => [id, { is: card }]);
  return { ...step, board: { is: board }, ...(cards && { records: { cards: Object.fromEntries(whole) } }) };
}
