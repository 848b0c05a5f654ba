import * as v from 'valibot';
import type { Schema } from '../schemas';

/**
 * Dice, or anything worked out from them, in a game's state. What came of a secret move is wrapped, and the players'
 * copy of the state has the wrapper with nothing in it. Its key, `hidden`, is part of the stored format.
 */
export type MaybeSecret<Value> = Value | { hidden: Value | null };

export function maybeSecretSchema<Value>(schema: Schema<Value>): Schema<MaybeSecret<Value>> {
  return v.union([v.strictObject({ hidden: schema }), schema]);
}

/** Whatever a state stores of a roll goes through here, so that a secret move's dice reach no player. */
export function withSecrecyOf<Value>({ secret }: { secret: boolean }, value: Value): MaybeSecret<Value> {
  return secret ? { hidden: value } : value;
}

export function isSecretValue(stored: unknown): stored is { hidden: unknown } {
  return typeof stored === 'object' && stored !== null && 'hidden' in stored && Object.keys(stored).length === 1;
}

/** Undefined only for a secret in the players' copy of the state. */
export function plainValue<Value>(stored: MaybeSecret<Value>): Value | undefined {
  return isSecretValue(stored) ? ((stored.hidden as Value | null) ?? undefined) : stored;
}

export function withoutSecrets<State>(state: State): State {
  const text = JSON.stringify(state);
  return text.includes('{"hidden":')
    ? JSON.parse(text, (_, value) => (isSecretValue(value) ? { hidden: null } : value))
    : state;
}
