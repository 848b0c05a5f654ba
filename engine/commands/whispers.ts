import * as v from 'valibot';
import { rowOf } from '../desk/fights/rules/party';
import { seatDice } from '../dice/seat-roll';
import { withDiceRolled } from '../dice/whispered';
import { findGame } from '../games';
import type { Seat } from '../model/actor';
import { dialectSchema } from '../model/dialect';
import { knownAmong } from '../model/people';
import { areAllHidden, confidedBy, confidedTo, hostsTitle } from '../model/whisper';
import { Refusal } from '../result';
import { readRecipients } from '../save/seating';
import { idSchema, textSchema, whole } from '../schemas';
import { listed } from '../words';
import { campaignCommand } from './runner/campaign-command';
import { openToSeats } from './runner/command';
import type { OpenCampaign } from './runner/open-campaign';

/** The ids of seats. */
export const toSchema = v.optional(v.array(idSchema));

/** What the command adds is for these seats and the host alone. */
export async function confideTo(campaign: OpenCampaign, to: readonly string[]): Promise<void> {
  const seats = (await readRecipients(campaign.transaction, campaign.head)).filter(({ id }) => to.includes(id));
  if (to.length === 0) throw new Refusal('no-reader', 'Choose who is to read it.');
  if (seats.length < new Set(to).size)
    throw new Refusal('no-seat', 'That player has been removed, so nothing was sent.');
  campaign.confide(confidedTo(seats));
}

/**
 * Keeps a seat's roll for the host alone if the player `chose` that, and it then waits to be read. It is kept too if it
 * would give away someone who is hidden in a fight: that `person`, or with none, all whom the seat plays.
 */
export function confideRoll(campaign: OpenCampaign, seat: Seat, chose: boolean, person?: string): void {
  const { board } = campaign.head;
  const rows = (person ? [person] : knownAmong(board, seat.people)).map((id) => rowOf(board, id));
  if (chose || areAllHidden(rows)) campaign.confide(confidedBy(seat), chose);
}

const entriesSchema = v.array(whole(0, Number.MAX_SAFE_INTEGER));

export const whisperCommands = {
  /** With a `dialect`, the dice in double brackets are rolled. */
  whisper: openToSeats(
    campaignCommand(
      v.object({
        text: v.pipe(textSchema, v.nonEmpty('Type what you want to whisper.')),
        to: toSchema,
        dialect: v.optional(dialectSchema),
        /** The unread whispers that the host is replying to. */
        answers: v.optional(entriesSchema),
      }),
      async ({ text, to, dialect, answers = [] }, campaign, { actor }) => {
        const host = `the ${hostsTitle(findGame(campaign.head.gameId))}`;
        if (actor === 'host') await confideTo(campaign, to ?? []);
        else if (to) throw new Refusal('host-only', `A seat can whisper only to ${host}.`);
        else campaign.confide(confidedBy(actor), true);
        if (actor === 'host') campaign.markRead(answers);
        await campaign.add({
          kind: 'note',
          audience: 'gm',
          who: actor === 'host' ? undefined : actor.name,
          title: `Whisper to ${actor === 'host' ? listed(campaign.confidence?.readers ?? []) : host}`,
          ...(dialect ? withDiceRolled(text, dialect, seatDice(campaign.dice)) : { narration: text }),
        });
      },
    ),
  ),

  /** The host has read these of the seats' whispers. */
  readWhispers: campaignCommand(v.object({ entries: entriesSchema }), async ({ entries }, campaign) =>
    campaign.markRead(entries),
  ),
};
