import * as v from 'valibot';
import { nameSchema, type Schema, textSchema, whole } from '../schemas';
import type { Turn } from './turn';

export type FieldValue = number | string | boolean;

export interface FieldOption<Value extends FieldValue = FieldValue> {
  value: Value;
  label: string;
}

/** How far the rules follow a correction. Its sheet `says` so before it is saved, in words that hold no secret. */
export interface Reach {
  kind: 'words' | 'onward' | 'reworks' | 'record';
  says: string;
}

/** No rule reads it. */
export const WORDS: Reach = { kind: 'words', says: '' };

/** The rules read it from now on, and it changes nothing else by itself. `stands` names what a GM might expect of it. */
export function onward(stands = 'What has been rolled or decided already stands.'): Reach {
  return { kind: 'onward', says: `It counts from now on. ${stands}` };
}

export const ONWARD = onward();

/** It changes more than itself, or goes back over what has happened. */
export function reworks(says: string): Reach {
  return { kind: 'reworks', says };
}

/** It looks like a value that the rules would follow, and they do not. */
export function recordOnly(says = 'Only the record changes. Play goes on as it is.'): Reach {
  return { kind: 'record', says };
}

/** A number, name or status that the GM may correct. */
export interface Field<Value extends FieldValue = FieldValue> {
  id: string;
  label: string;
  /** Whose it is. Fields with one owner are listed together. Like the label, it is told if the players see the value. */
  of?: string;
  /** Veils it among the corrections, even on a screen that is not shared. What players are told does not rest on it. */
  secret?: boolean;
  reach: Reach;
  value: Value;
  editor:
    | { kind: 'number'; min: number; max: number; step: number }
    | { kind: 'text' }
    | { kind: 'choice'; options: readonly FieldOption[] };
  /** For a field that takes less, or more, than its editor implies. */
  schema?: Schema<Value>;
  set(value: Value, turn: Turn): void;
}

export type Naming = Pick<Field, 'id' | 'label' | 'of' | 'secret'>;
type Declared = Naming & Pick<Field, 'reach'>;

/** A game lists hundreds of fields at every redraw, so making one builds no schema and spreads no object. */
function boundField<Key extends PropertyKey, Value extends FieldValue>(
  holder: Record<Key, Value>,
  key: Key,
  { id, label, of, secret, reach = WORDS }: Naming & Partial<Declared>,
  editor: Field['editor'],
  schema?: Schema<Value>,
): Field<Value> {
  const set = (value: Value) => {
    holder[key] = value;
  };
  return { id, label, of, secret, reach, value: holder[key], editor, schema, set };
}

export function numberField<Key extends PropertyKey>(
  holder: Record<NoInfer<Key>, number>,
  key: Key,
  naming: Declared & { min: number; max: number; step?: number },
): Field<number> {
  const { min, max, step = 1 } = naming;
  return boundField(holder, key, naming, { kind: 'number', min, max, step });
}

export function nameField<Key extends PropertyKey>(
  holder: Record<NoInfer<Key>, string>,
  key: Key,
  naming: Naming & Partial<Declared>,
): Field<string> {
  return boundField(holder, key, naming, { kind: 'text' });
}

/** Unlike a name, a text may be long or empty. `schema` gives it a limit of the game's own. */
export function textField<Key extends PropertyKey>(
  holder: Record<NoInfer<Key>, string>,
  key: Key,
  naming: Naming & Partial<Declared>,
  schema: Schema<string> = textSchema,
): Field<string> {
  return boundField(holder, key, naming, { kind: 'text' }, schema);
}

export function choiceField<Key extends PropertyKey, Value extends FieldValue>(
  holder: Record<NoInfer<Key>, Value>,
  key: Key,
  naming: Declared & { options: readonly FieldOption<NoInfer<Value>>[] },
): Field<Value> {
  return boundField(holder, key, naming, { kind: 'choice', options: naming.options });
}

/** What a correction of this field must pass. */
export function schemaOf({ schema, editor, label }: Field): Schema<FieldValue> {
  if (schema) return schema;
  if (editor.kind === 'text') return nameSchema;
  if (editor.kind === 'choice') {
    const isOption = (input: unknown) => editor.options.some((option) => option.value === input);
    return v.custom<FieldValue>(isOption, `That is not one of the choices for ${label}.`);
  }
  const { min, max, step } = editor;
  if (step === 1) return whole(min, max, label);
  const message = `${label} must be from ${min} to ${max}, in steps of ${step}.`;
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message), v.multipleOf(step, message));
}

export const YES_OR_NO: readonly FieldOption<boolean>[] = [
  { value: true, label: 'Yes' },
  { value: false, label: 'No' },
];

export function fieldName(field: Field): string {
  return field.of ? `${field.of}: ${field.label}` : field.label;
}

export function shownValue({ editor }: Field, value: FieldValue): number | string {
  if (editor.kind === 'choice') return editor.options.find((option) => option.value === value)?.label ?? '';
  return typeof value === 'number' ? value : String(value);
}
