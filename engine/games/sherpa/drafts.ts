import * as v from 'valibot';
import { type ReadDraft, topicOf } from '../../model/draft';
import type { SharedDraft } from '../contract';
import { CHARACTER } from '../shared-drafts';
import type { Skill } from './character';
import { optionsSchema } from './options';
import type { Choice } from './questions';
import { blankSheet, MAX_STARTING_LEVEL, sheetSchema } from './sheet';
import { type SkillKey, skillKeySchema, tokens } from './state';

/** The set-up, less its characters. */
export const TABLE = 'table';
/** A card that is being built in mid-game. */
export const JOINING = 'joining';
/** Whose card the GM has in hand. */
export const ACTING = 'acting';
/** A player's attribute, which is remembered, and their tokens, which go with the roll. Host and seat share both. */
export const USING = 'using';
export const SPENDING = 'spending';
export const LAST_LUCK = 'last-luck';

const typed = v.pipe(v.string(), v.maxLength(400));
const halfBuilt = sheetSchema(MAX_STARTING_LEVEL, typed).entries;
export const sheetDraftSchema = v.object({
  ...halfBuilt,
  name: v.optional(typed, ''),
  levels: v.optional(halfBuilt.levels, blankSheet('').levels),
});

export const tableDraftSchema = v.object({ title: typed, options: optionsSchema, gift: typed, fault: typed });
export type TableDraft = v.InferOutput<typeof tableDraftSchema>;
export const USUAL_TABLE: TableDraft = {
  title: '',
  options: v.parse(optionsSchema, { budget: 8, luck: 3 }),
  gift: '',
  fault: '',
};

const spendingSchema = v.object({ luck: tokens, hinder: tokens });

export const drafts: Record<string, SharedDraft> = {
  [TABLE]: { schema: tableDraftSchema, during: ['setup'] },
  [CHARACTER]: { schema: sheetDraftSchema, during: ['setup'], by: 'owner' },
  [JOINING]: { schema: sheetDraftSchema, during: ['playing', 'deathRoll', 'closed', 'fallen'], by: 'owner' },
  // An unseen NPC's id is below 0.
  [ACTING]: { schema: v.pipe(v.number(), v.minValue(1)), during: ['playing'] },
  [USING]: { schema: skillKeySchema, during: ['playing'], by: 'owner' },
  [SPENDING]: { schema: spendingSchema, during: ['playing'], by: 'owner' },
  [LAST_LUCK]: { schema: tokens, during: ['deathRoll'], by: 'owner' },
};

export function usableSkill(skills: Skill[], wanted: unknown): SkillKey {
  return skills.find(({ key }) => key === wanted)?.key ?? 'Profession';
}

/** What a player has chosen so far, cut down to what their card and this roll allow. */
export function choiceOf(
  read: ReadDraft,
  card: { id: number; luck: number; skills: Skill[] },
  { rolls = true, mayHinder = false } = {},
): Choice {
  const spending = read(topicOf(SPENDING, card.id), spendingSchema);
  const luck = rolls ? Math.min(spending?.luck ?? 0, card.luck) : 0;
  const hinder = mayHinder ? Math.min(spending?.hinder ?? 0, card.luck - luck) : 0;
  return { using: usableSkill(card.skills, read(topicOf(USING, card.id), skillKeySchema)), luck, hinder };
}
