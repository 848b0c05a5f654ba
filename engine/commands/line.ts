import * as v from 'valibot';
import { findGame } from '../games';
import { GM_ONLY, maySee } from '../model/audience';
import type { Head } from '../model/campaign';
import { narrationSchema, topicSchema } from '../model/draft';
import { lineSchema } from '../model/line';
import { readSeatLine } from '../prompt/dice';
import { readLine } from '../prompt/read-line';
import type { Suggestion } from '../prompt/suggestion';
import { audienceToKeep, chosenIn, holdsSecret, VEILED_PROBLEM } from '../prompt/suggestion';
import { Refusal } from '../result';
import { CAUTIOUS_SETTINGS, screenViewerOf, settingsSlot } from '../save/settings';
import { idSchema } from '../schemas';
import { present } from '../values';
import { readHead } from './runner/campaign-command';
import type { Command, Context } from './runner/command';
import { command, openToSeats, runAs } from './runner/command';
import type { Reply } from './runner/receipts';
import { earlierReply } from './runner/receipts';

const sentLineSchema = v.object({
  campaign: idSchema,
  ...lineSchema.entries,
  /** Of the suggestion that was picked, or that the preview showed. Without one, the line means what it reads as now. */
  key: v.optional(v.string()),
  narration: v.optional(narrationSchema),
  spends: v.optional(v.array(topicSchema), []),
  /** The topic of the mask that gave the line its audience, which is spent only by an entry that takes it. */
  mask: v.optional(topicSchema),
  asOf: v.optional(v.number()),
});
type SentLine = v.InferOutput<typeof sentLineSchema>;

/** A line that only opens something changes nothing, and is left to the page. */
export type LineReply = Partial<Reply> & Pick<Suggestion, 'opens' | 'undo'>;

/** `others` are the commands that a line can mean. */
export function lineCommands(others: Record<string, Command>) {
  return {
    /** Reads a typed line against the campaign as all earlier commands have left it, and runs what it means. */
    line: openToSeats(
      command(sentLineSchema, async (line, context): Promise<LineReply> => {
        const head = await readHead(context, line.campaign);
        const earlier = earlierReply(head, context);
        if (earlier) return earlier;

        const chosen = await choose(line, head, context);
        if (!chosen.command) return { opens: chosen.opens };
        const { campaign, text, likelihood, mask, asOf } = line;
        const usesMask = chosen.usesMask && chosen.audience === line.audience;
        const spends = [...line.spends, ...(chosen.spends ?? []), ...(usesMask && mask ? [mask] : [])];
        const typedAs = {
          text: text.trim(),
          likelihood,
          audience: audienceToKeep(chosen.audience, line.audience),
          at: asOf ?? context.now,
        };
        const input = { ...chosen.input, campaign, spends, asOf, typedAs };
        return { ...(await runAs(others, { command: chosen.command, input }, context)), undo: chosen.undo };
      }),
    ),
  };
}

async function choose(line: SentLine, head: Head, { actor, transaction, bundled }: Context): Promise<Suggestion> {
  const { text, key, audience, likelihood, narration } = line;
  const settings = (await transaction.consult(settingsSlot)) ?? CAUTIOUS_SETTINGS;
  const game = async () => findGame(head.gameId);
  const reading =
    actor === 'host'
      ? await readLine(
          text,
          { head, settings, reader: transaction, bundled, game, audience, likelihood, narration },
          key,
        )
      : readSeatLine(text, settings.dialect);
  const chosen = chosenIn(reading, key);
  if (chosen && !chosen.problem) return chosen;
  if (!chosen && key !== undefined) {
    throw new Refusal('pick-gone', 'What you picked is no longer on offer, so the line was not sent.');
  }
  const isVeiled = actor === 'host' && !maySee(screenViewerOf(settings), GM_ONLY) && holdsSecret(reading, chosen);
  throw new Refusal('bad-line', isVeiled ? VEILED_PROBLEM : present(chosen?.problem ?? reading.problem));
}
