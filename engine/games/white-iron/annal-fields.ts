import * as v from 'valibot';
import { NAME_LIMIT, textSchema } from '../../schemas';
import type { Reach } from '../fields';
import {
  choiceField,
  type Field,
  numberField,
  onward,
  recordOnly,
  reworks,
  textField,
  WORDS,
  YES_OR_NO,
} from '../fields';
import { isSecretValue, plainValue, withSecrecyOf } from '../maybe-secret';
import type { Turn } from '../turn';
import { FATES } from './chronicle';
import { canRetakeToll, retakeToll } from './drain';
import { canRepool, repool } from './experience';
import { LIST_BREAK } from './roster';
import { shortagesOf } from './shortages';
import type { Share, State } from './state';
import { type Annal, MAX_IRON, RESOURCES, SHARES } from './state';

export const IRON = { min: 0, max: MAX_IRON };

const FATE_LABELS = { weakened: 'Who was Weakened', died: 'Who died', thrived: 'Who thrived' };

export function has<Key extends keyof Annal>(annal: Annal, key: Key): annal is Annal & Required<Pick<Annal, Key>> {
  return annal[key] !== undefined;
}

const RECORD = recordOnly('Only the chronicle changes. The pools, the level and every NPC stay as they are.');
const STASH = reworks('The Stash follows. No other share changes to make up for it.');
const EXPERIENCE = reworks(
  'The pool follows, and this year’s level with it. No other share changes to make up for it.',
);
const STOCK = onward('The winter meets this stock. No other share changes to make up for it.');
const WINTER = reworks(
  'If the number of shortages changes, the toll is taken again from the same draw. An NPC whose condition you have corrected is left alone.',
);

/** A name that is `known` stays whole, whatever is in it. */
function namesIn(text: string, known: readonly string[] = []): string[] {
  const whole = known.find((name) => LIST_BREAK.test(name) && text.includes(name));
  if (!whole) return text.split(LIST_BREAK).flatMap((name) => name.trim() || []);
  const at = text.indexOf(whole);
  return [...namesIn(text.slice(0, at), known), whole, ...namesIn(text.slice(at + whole.length), known)];
}

const namesSchema = v.pipe(
  textSchema,
  v.check(
    (text) => namesIn(text).every((name) => name.length <= NAME_LIMIT),
    `Put commas between the names. Each can be ${NAME_LIMIT} characters at most.`,
  ),
);

/** An amount of this year's, with what `follow`s from its correction. */
function followed(field: Field<number>, reach: Reach, follow: (value: number, turn: Turn) => void): Field<number> {
  return {
    ...field,
    reach,
    set(value, turn) {
      field.set(value, turn);
      follow(value, turn);
    },
  };
}

/** A stock or a drain of this year's. */
function winterAmount(state: State, field: Field<number>): Field<number> {
  if (!state.annal.drain) return { ...field, reach: STOCK };
  if (!canRetakeToll(state)) return field;
  const { length } = shortagesOf(state.annal);
  return followed(field, WINTER, (_, turn) => shortagesOf(state.annal).length !== length && retakeToll(state, turn));
}

function shareOfThisYear(state: State, share: Share, field: Field<number>): Field<number> {
  const was = field.value;
  if (share === 'Experience') {
    return canRepool(state) ? followed(field, EXPERIENCE, (value, turn) => repool(state, was, value, turn)) : field;
  }
  if (share !== 'Stash') return winterAmount(state, field);
  return followed(field, STASH, (value) => {
    state.stash = Math.max(0, state.stash + value - was);
  });
}

/** The rules follow this year's amounts. A year that is over is only a record. */
export function annalFields(state: State, annal: Annal, place: number): Field[] {
  const past = annal !== state.annal;
  const { split, spentOn } = annal;
  const [drain, secretDrain] = [plainValue(annal.drain), isSecretValue(annal.drain)];
  const about = (key: string, label: string) => ({ id: `annal${place}.${key}`, label, of: `Year ${annal.year}` });
  const amount = (key: string, label: string) => ({ ...about(key, label), ...IRON, reach: RECORD });
  const people = (fate: (typeof FATES)[number]): Field<string> => ({
    ...textField({ names: annal[fate].join(', ') }, 'names', about(fate, FATE_LABELS[fate])),
    reach: RECORD,
    schema: namesSchema,
    set(text) {
      annal[fate] = namesIn(text, [...annal[fate], ...state.npcs.map(({ name }) => name)]);
    },
  });
  const told: Field<boolean> = {
    ...choiceField({ is: !secretDrain }, 'is', {
      ...about('drainKnown', 'Drain known to the players'),
      options: YES_OR_NO,
      reach: WORDS,
    }),
    set(is) {
      annal.drain = drain && withSecrecyOf({ secret: !is }, drain);
    },
  };
  return [
    ...(past ? [textField(annal, 'destination', about('destination', 'Destination'))] : []),
    ...(has(annal, 'iron') ? [numberField(annal, 'iron', amount('iron', 'Iron'))] : []),
    ...SHARES.flatMap((share) => {
      const field = split && numberField(split, share, amount(share, share));
      return field && !past ? shareOfThisYear(state, share, field) : (field ?? []);
    }),
    ...RESOURCES.flatMap((resource) => {
      const naming = { ...amount(`${resource}.drain`, `${resource} drained`), secret: secretDrain };
      const field = drain && numberField(drain[resource], 'total', naming);
      return field && !past ? winterAmount(state, field) : (field ?? []);
    }),
    ...(secretDrain ? [told] : []),
    ...spentOn.map((said) => textField(said, 'text', about(`spent${said.character}`, `${said.name} bought`))),
    ...FATES.filter((fate) => drain || annal[fate].length > 0).map(people),
  ];
}
