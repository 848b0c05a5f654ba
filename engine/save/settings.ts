import * as v from 'valibot';
import type { Audience } from '../model/audience';
import { dialectSchema } from '../model/dialect';
import type { Slot } from './record';

export const settingsSchema = v.object({
  theme: v.picklist(['system', 'light', 'dark']),
  dialect: dialectSchema,
  screenShared: v.boolean(),
  /** Every roll of the host's asks for the faces. */
  realDice: v.optional(v.boolean()),
});
export type Settings = v.InferOutput<typeof settingsSchema>;

const FIRST_SETTINGS: Settings = { theme: 'system', dialect: 'roll20', screenShared: false };

/** Stand in for settings that cannot be read, which may have said that the screen is shared. */
export const CAUTIOUS_SETTINGS: Settings = { ...FIRST_SETTINGS, screenShared: true };

export const settingsSlot: Slot<Settings> = {
  key: 'settings',
  kind: 'settings',
  what: 'The record of your settings',
  schema: settingsSchema,
  initial: () => ({ ...FIRST_SETTINGS }),
};

/** Who can read the host's screen. */
export function screenViewerOf({ screenShared }: Settings): Audience {
  return screenShared ? 'everyone' : 'gm';
}
