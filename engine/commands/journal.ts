import * as v from 'valibot';
import { wordsOf, wordsSchema } from '../model/annotating';
import { audienceSchema, isSecret } from '../model/audience';
import { sceneNameSchema, sceneOf } from '../model/campaign';
import { requireNoClash } from '../model/edit';
import { isLoose, mayBeRevealed, mayBeReworded } from '../model/entry';
import { UPKEEP } from '../model/event';
import { inGrace } from '../model/grace';
import { Refusal } from '../result';
import { textSchema, whole } from '../schemas';
import { campaignCommand } from './runner/campaign-command';
import { takeStep } from './runner/steps';

const entry = whole(0, Number.MAX_SAFE_INTEGER);

export const journalCommands = {
  note: campaignCommand(
    v.object({
      text: v.pipe(textSchema, v.nonEmpty('Type the note’s text after /note.')),
      audience: v.optional(audienceSchema),
    }),
    ({ text, audience }, campaign) =>
      campaign.add({
        kind: 'note',
        title: 'Note',
        narration: text,
        audience: audience ?? campaign.head.audiences.note,
      }),
  ),

  /** With no name, it ends the scene. */
  scene: campaignCommand(v.object({ name: sceneNameSchema, audience: v.optional(audienceSchema) }), (input, campaign) =>
    takeStep(campaign, async (board) => {
      const [{ name }, running] = [input, sceneOf(board)];
      const audience = name ? (input.audience ?? campaign.head.audiences.move) : running?.audience;
      if (!audience) throw new Refusal('no-scene', 'Name the scene, as in /scene The docks.');
      board.secretScene = (isSecret(audience) && name) || undefined;
      if (!isSecret(audience)) board.scene = name || undefined;
      await campaign.add({
        kind: 'scene',
        audience,
        event: name ? { type: 'scene', name } : UPKEEP,
        title: name ? `Scene: ${name}` : `Scene ends: ${running?.name}`,
      });
      return undefined;
    }),
  ),

  /** Sets the marks that it is given. Empty text takes a caption off. */
  annotate: campaignCommand(
    v.object({
      entry,
      marks: v.partial(
        v.object({
          starred: v.boolean(),
          caption: textSchema,
          aside: textSchema,
          text: v.pipe(textSchema, v.nonEmpty('A note cannot be empty. Strike it instead.')),
        }),
      ),
      was: v.optional(wordsSchema),
    }),
    async (input, campaign) => {
      const before = await campaign.entry(input.entry);
      const { number } = before;
      if (input.was) requireNoClash(wordsOf(before), { change: input.marks, was: input.was });
      if (input.marks.text && !mayBeReworded(before))
        throw new Refusal('not-a-note', 'Only a note of your own can be edited. Caption it instead.');
      const given = Object.entries(input.marks).filter(([, value]) => value !== undefined);
      await campaign.mark(number, Object.fromEntries(given.map(([mark, value]) => [mark, value || undefined])));
    },
  ),

  strike: campaignCommand(v.object({ entry, struck: v.boolean() }), async (input, campaign) => {
    if (!isLoose(await campaign.entry(input.entry))) {
      throw new Refusal('not-loose', 'That entry changed the game, so use Undo to take it back.');
    }
    await campaign.mark(input.entry, { struck: input.struck || undefined });
  }),

  /** With `grace`, the players' screens wait as the chats do. Without, they show it now. */
  reveal: campaignCommand(v.object({ entry, grace: v.optional(v.boolean()) }), async (input, campaign) => {
    const { head, now } = campaign;
    const entry = await campaign.entry(input.entry);
    const { number, marks } = entry;
    if (!mayBeRevealed(entry))
      throw new Refusal('whispered', 'A whisper is not revealed. Write what all may know as a note.');
    // A second press, as from another surface, neither ends a grace nor starts one.
    if (input.grace && marks.revealed) return;
    await campaign.mark(number, { revealed: true });
    const others = inGrace(head, now).filter((each) => each.entry !== number);
    head.graces = input.grace ? [...others, { entry: number, at: now }] : others;
    head.lastReveal = { entry: number, before: head.journal.count };
  }),

  /** Takes a reveal back. */
  hide: campaignCommand(v.object({ entry }), async (input, campaign) => {
    await campaign.mark((await campaign.entry(input.entry)).number, { revealed: undefined });
    if (campaign.head.lastReveal?.entry === input.entry) campaign.head.lastReveal = undefined;
  }),
};
