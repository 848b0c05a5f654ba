import * as v from 'valibot';
import { isSecretCommand } from '../dice/recognise';
import { kindOf, rollSchema } from '../model/ask';
import type { Audience } from '../model/audience';
import { isSecret } from '../model/audience';
import type { Audiences, Head } from '../model/campaign';
import { type Pin, pinSchema } from '../model/pin';
import { oracleSchema } from '../oracles/labelled';
import { allOracles } from '../oracles/twelve';
import { idSchema, nameSchema } from '../schemas';
import type { Slot } from './record';

export const savedRollSchema = v.object({ id: idSchema, name: nameSchema, ...rollSchema.entries });
export type SavedRoll = v.InferOutput<typeof savedRollSchema>;

/** The small things that belong to the user and not to a campaign. */
const librarySchema = v.object({
  oracles: v.array(oracleSchema),
  rolls: v.array(savedRollSchema),
  /** What a campaign starts with. */
  pins: v.array(pinSchema),
});
export type Library = v.InferOutput<typeof librarySchema>;

export const librarySlot: Slot<Library> = {
  key: 'library',
  kind: 'library',
  what: 'The record of your oracles, saved rolls and pins',
  schema: librarySchema,
  initial: () => ({
    oracles: [],
    rolls: [],
    pins: [
      { label: 'Yes / No', ask: { kind: 'question', text: '', likelihood: 0 } },
      { label: 'd20', ask: { kind: 'dice', formula: 'd20', dialect: 'roll20' } },
      { label: '2d6', ask: { kind: 'dice', formula: '2d6', dialect: 'roll20' } },
      { label: 'Clue Shape', ask: { kind: 'oracle', id: 'clue-shape' } },
    ],
  }),
};

/** A campaign's pins. Those of the user's oracles and saved rolls follow their names, and go and come back with them. */
export function pinsOf(head: Pick<Head, 'pins'> | undefined, { oracles, rolls, pins }: Library): Pin[] {
  return (head?.pins ?? pins).flatMap((pin) => {
    const { ask } = pin;
    if (ask.kind !== 'oracle' && ask.kind !== 'savedRoll') return pin;
    const named = (ask.kind === 'oracle' ? allOracles(oracles) : rolls).find(({ id }) => id === ask.id);
    return named ? { ...pin, label: named.name } : [];
  });
}

/** Who sees what a pin rolls, when no mask says otherwise. */
export function audienceOfPin(
  { ask, audience }: Omit<Pin, 'label'>,
  audiences: Audiences,
  { rolls }: Library,
): Audience {
  const saved = ask.kind === 'savedRoll' ? rolls.find(({ id }) => id === ask.id) : undefined;
  if (isSecret(saved?.audience) || isSecretCommand(ask.kind === 'dice' ? ask.formula : (saved?.formula ?? '')))
    return 'gm';
  return audience ?? saved?.audience ?? audiences[kindOf(ask)];
}
