import * as v from 'valibot';

/** Well past any limit that a move sets, so that a text which is too long is still seen, and can be cut. */
export const looseText = v.pipe(v.string(), v.maxLength(4000));

/** A shared draft's topic is fixed, so its value says which step it is for, and no later step takes it up. */
export function stepDraftSchema<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.object({ ...entries, step: v.pipe(v.string(), v.maxLength(40)) });
}

export function forStep<Value extends { step: string }>(draft: Value | undefined, step: string): Value | undefined {
  return draft?.step === step ? draft : undefined;
}
