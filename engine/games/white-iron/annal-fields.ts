import * as v from 'valibot';
import { NAME_LIMIT, textSchema } from '../../schemas';
import { choiceField, type Field, numberField, textField, YES_OR_NO } from '../fields';
import { isSecretValue, plainValue, withSecrecyOf } from '../maybe-secret';
import { FATES } from './chronicle';
import { type Annal, MAX_IRON, RESOURCES, SHARES } from './state';

export const IRON = { min: 0, max: MAX_IRON };

const FATE_LABELS = { weakened: 'Who was Weakened', died: 'Who died', thrived: 'Who thrived' };

export function has<Key extends keyof Annal>(annal: Annal, key: Key): annal is Annal & Required<Pick<Annal, Key>> {
  return annal[key] !== undefined;
}

function namesIn(text: string): string[] {
  return text.split(',').flatMap((name) => name.trim() || []);
}

const namesSchema = v.pipe(
  textSchema,
  v.check(
    (text) => namesIn(text).every((name) => name.length <= NAME_LIMIT),
    `Put commas between the names. Each can be ${NAME_LIMIT} characters at most.`,
  ),
);

/** Before the drain, this year's split is the town's stocks. Otherwise these correct only the record. */
export function annalFields(annal: Annal, place: number, past: boolean): Field[] {
  const { split, spentOn } = annal;
  const [drain, secretDrain] = [plainValue(annal.drain), isSecretValue(annal.drain)];
  const about = (key: string, label: string) => ({ id: `annal${place}.${key}`, label, of: `Year ${annal.year}` });
  const amount = (key: string, label: string) => ({ ...about(key, label), ...IRON });
  const people = (fate: (typeof FATES)[number]): Field<string> => ({
    ...textField({ names: annal[fate].join(', ') }, 'names', about(fate, FATE_LABELS[fate])),
    schema: namesSchema,
    set(text) {
      annal[fate] = namesIn(text);
    },
  });
  const told: Field<boolean> = {
    ...choiceField({ is: !secretDrain }, 'is', {
      ...about('drainKnown', 'Drain known to the players'),
      options: YES_OR_NO,
    }),
    set(is) {
      annal.drain = drain && withSecrecyOf({ secret: !is }, drain);
    },
  };
  return [
    ...(past ? [textField(annal, 'destination', about('destination', 'Destination'))] : []),
    ...(has(annal, 'iron') ? [numberField(annal, 'iron', amount('iron', 'Iron'))] : []),
    ...(split ? SHARES.map((share) => numberField(split, share, amount(share, share))) : []),
    ...(drain
      ? RESOURCES.map((resource) =>
          numberField(drain[resource], 'total', {
            ...amount(`${resource}.drain`, `${resource} drained`),
            secret: secretDrain,
          }),
        )
      : []),
    ...(secretDrain ? [told] : []),
    ...spentOn.map((said) => textField(said, 'text', about(`spent${said.character}`, `${said.name} bought`))),
    ...FATES.filter((fate) => drain || annal[fate].length > 0).map(people),
  ];
}
