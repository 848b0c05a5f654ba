import * as v from 'valibot';
import { aimOfSeat } from '../desk/fights/rules/aiming';
import { projectFight } from '../desk/fights/rules/projected';
import { findGame } from '../games';
import type { Seat } from '../model/actor';
import { likelihoodSchema } from '../model/ask';
import { audienceSchema, GM_ONLY, isSecret, maySee } from '../model/audience';
import type { Head } from '../model/campaign';
import { MASK, NARRATION, narrationSchema, partsOfTopic } from '../model/draft';
import { hostsTitle } from '../model/whisper';
import { readLine } from '../prompt/read-line';
import type { Suggestion } from '../prompt/suggestion';
import { chosenIn, holdsSecret, VEILED_PROBLEM } from '../prompt/suggestion';
import { Refusal } from '../result';
import { draftsSlot } from '../save/drafts';
import { librarySlot } from '../save/library';
import { CAUTIOUS_SETTINGS, screenViewerOf, settingsSlot } from '../save/settings';
import { readCast } from '../save/sheets';
import { idSchema } from '../schemas';
import type { Cast } from '../sheets/cast';
import { mayUse, rollerOf } from '../sheets/cast';
import { readSeatLine } from '../sheets/lines/seat';
import { present } from '../values';
import { readHead } from './runner/campaign-command';
import type { Command, Context } from './runner/command';
import { command, openToSeats, runAs } from './runner/command';
import { spendingSchema } from './runner/drafting';
import type { Reply } from './runner/receipts';
import { earlierReply } from './runner/receipts';

const sentLineSchema = v.object({
  campaign: idSchema,
  text: v.string(),
  likelihood: v.optional(likelihoodSchema),
  audience: v.optional(audienceSchema),
  /** Of the suggestion that was picked, or that the preview showed. Without one, the line means what it reads as now. */
  key: v.optional(v.string()),
  narration: v.optional(narrationSchema),
  /** At a seat, whose sheet is on screen. */
  person: v.optional(idSchema),
  ...spendingSchema.entries,
});

/** A line that only opens something changes nothing, and is left to the page. */
export type LineReply = Partial<Reply> & Pick<Suggestion, 'opens' | 'undo' | 'audience'>;

/** `others` are the commands that a line can mean. */
export function lineCommands(others: Record<string, Command>) {
  return {
    /** Reads a typed line against the campaign as all earlier commands have left it, and runs what it means. */
    line: openToSeats(
      command(sentLineSchema, async (line, context): Promise<LineReply> => {
        const head = await readHead(context, line.campaign, [librarySlot, draftsSlot(line.campaign)]);
        const earlier = earlierReply(head, context);
        if (earlier) return earlier;

        const chosen = await choose(line, head, context);
        if (!chosen.command) return { opens: chosen.opens };
        // A line names all that it might use. The mask and the narration stay, unless what it means takes them.
        const usesMask = chosen.usesMask && chosen.audience === line.audience;
        const unused = [!usesMask && MASK, !chosen.usesNarration && NARRATION];
        const spends = line.spends?.filter((topic) => !unused.includes(partsOfTopic(topic).name));
        const input = { ...chosen.input, campaign: head.id, spends, asOf: line.asOf };
        const reply = await runAs(others, { command: chosen.command, input }, { ...context, knownHead: head });
        return { ...reply, undo: chosen.undo, audience: chosen.audience };
      }),
    ),
  };
}

/** Only what the seat may see, so that no answer to its line can tell of anything else. */
function atSeat(cast: Cast, seat: Seat) {
  const { board, ruleset, sheets } = cast;
  const own = board.people.filter((person) => mayUse(board, seat, person));
  const rollers = own
    .filter(({ id }) => sheets.has(id))
    .toSorted((one, other) => Number(Boolean(one.shared)) - Number(Boolean(other.shared)))
    .map(({ id }) => rollerOf(cast, id, seat));
  return {
    ruleset,
    rollers,
    aim: aimOfSeat(projectFight(board.fight)),
    sheetless: own.filter(({ sheet }) => !sheet),
    name: seat.name,
  };
}

async function choose({ text, key, ...typed }: v.InferOutput<typeof sentLineSchema>, head: Head, context: Context) {
  const { actor, transaction: reader, bundled } = context;
  const settings = (await reader.consult(settingsSlot)) ?? CAUTIOUS_SETTINGS;
  const against = { ...typed, head, settings, reader, bundled, game: async () => findGame(head.gameId) };
  const reading =
    actor === 'host'
      ? await readLine(text, against, key)
      : readSeatLine(text, {
          ...atSeat(await readCast(reader, head), actor),
          dialect: settings.dialect,
          person: typed.person,
          host: hostsTitle(findGame(head.gameId)),
          rollsInSecret: () => isSecret(typed.audience),
        });
  const chosen = chosenIn(reading, key);
  if (chosen && !chosen.problem) return chosen;
  if (!chosen && key !== undefined) {
    throw new Refusal('pick-gone', 'What you picked is no longer on offer, so the line was not sent.');
  }
  const isVeiled = actor === 'host' && !maySee(screenViewerOf(settings), GM_ONLY) && holdsSecret(reading, chosen);
  throw new Refusal('bad-line', isVeiled ? VEILED_PROBLEM : present(chosen?.problem ?? reading.problem));
}
