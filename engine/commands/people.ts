import * as v from 'valibot';
import { requireRow } from '../desk/fights/rules/apply';
import { followRows, isInParty, setParty } from '../desk/fights/rules/party';
import { newPersonId, tellOfPeople } from '../desk/people/commands';
import { renamePerson } from '../desk/people/names';
import { requireOwn, viewerOf } from '../desk/sheets/keeping';
import { correctField } from '../games/play';
import { hostOnly } from '../model/actor';
import { maySee } from '../model/audience';
import type { Head } from '../model/campaign';
import { labelOf } from '../model/fight';
import { isDeskPerson, newPartId, partsPlayedBy, requirePerson, requireUnusedName } from '../model/people';
import { NEWCOMER } from '../protocol/seats';
import { Refusal } from '../result';
import { fingerprint } from '../save/fingerprint';
import { type Group, give, groupOf, type Place, playedAt, seatingSlot, takeAway } from '../save/seating';
import { idSchema } from '../schemas';
import { requireStarted } from './game';
import { renaming, requireSeenName } from './naming';
import { playStep } from './record-play';
import { campaignCommand } from './runner/campaign-command';
import { openToSeats } from './runner/command';
import type { OpenCampaign } from './runner/open-campaign';
import { takeStep } from './runner/steps';

/**
 * What is done to people that reaches beyond the desk: into the game, or to the seats. Who plays whom is no undo step,
 * since it is about the table and not the story.
 */
export const playerCommands = {
  /** For a part, it is a correction of the game, which the list then follows. */
  renamePerson: openToSeats(
    campaignCommand(v.object({ id: idSchema, ...renaming }), async ({ id, name, was }, campaign, { actor }) => {
      const person = requireOwn(campaign, id, actor);
      if (actor !== 'host' && (person.part || !person.sheet)) throw hostOnly();
      requireSeenName(person, name, was);
      if (person.name === name) return;
      requireUnusedName(
        { people: campaign.head.board.people.filter((other) => maySee(viewerOf(actor), other)) },
        person,
        name,
      );
      if (person.part) {
        const { game, state } = requireStarted(campaign);
        const field = game.fields(state).some((field) => field.id === id) ? id : `${id}.name`;
        return playStep(campaign, game, 'correction', {}, (at) =>
          correctField(game, state, { field, value: name }, at),
        );
      }
      await tellOfPeople(campaign, `Renamed: ${person.name} → ${name}`, actor === 'host' ? undefined : actor.name);
      await renamePerson(campaign, person, name);
      await takeStep(campaign);
    }),
  ),

  /** In place of the seat's first part. Without a part, the seat watches the game. */
  setPart: campaignCommand(
    v.object({ seat: idSchema, part: v.optional(idSchema) }),
    async (input, campaign, { id }) => {
      const newcomer = newPartId(Number.parseInt((await fingerprint(id)).slice(-6), 36));
      const part = input.part === NEWCOMER ? newcomer : input.part;
      await changeSeat(campaign, input.seat, (group, place) => {
        const parts = partsPlayedBy({ people: playedAt(group, place) });
        for (const old of part === undefined ? parts : parts.slice(0, 1)) takeAway(group, old);
        if (part === undefined) return;
        handOver(campaign.head, group, place, part);
        place.people[group.campaign] = [...new Set([part, ...playedAt(group, place)])];
      });
    },
  ),

  /** Besides whomever that seat plays already. Without a seat, they are free again. */
  givePerson: campaignCommand(
    v.object({ person: idSchema, seat: v.optional(idSchema) }),
    ({ person, seat }, campaign) => givePerson(campaign, person, seat),
  ),

  /** Gives away the person of a row in the fight. A row that is nobody's yet joins the party, and so becomes one. */
  giveRow: campaignCommand(
    v.object({ id: idSchema, seat: v.optional(idSchema) }),
    async ({ id, seat }, campaign, sent) => {
      const { board } = campaign.head;
      const one = requireRow(board, id);
      const joins = seat !== undefined && !isInParty(board, one);
      if (joins) {
        setParty(board, one, true, await newPersonId(sent.id));
        followRows(board);
        await tellOfPeople(campaign, `${labelOf(one)} is in the party`);
      }
      if (one.person !== undefined) await givePerson(campaign, one.person, seat);
      if (joins) await takeStep(campaign);
    },
  ),

  setHostPerson: campaignCommand(v.object({ person: v.optional(idSchema) }), async ({ person }, { head }) => {
    head.hostPerson = person;
  }),

  setOwnDice: campaignCommand(v.object({ person: idSchema, own: v.boolean() }), async ({ person, own }, { head }) => {
    head.ownDice = [...head.ownDice.filter((other) => other !== person), ...(own ? [person] : [])];
  }),
};

export function givePerson(campaign: OpenCampaign, person: string, seat: string | undefined): Promise<void> {
  const { head, transaction } = campaign;
  if (seat !== undefined) return changeSeat(campaign, seat, (group, place) => handOver(head, group, place, person));
  return transaction.update(seatingSlot, (seating) => {
    const group = groupOf(seating, head.id);
    if (group) takeAway(group, person);
  });
}

function changeSeat({ head, transaction }: OpenCampaign, seat: string, change: (group: Group, place: Place) => void) {
  return transaction.update(seatingSlot, (seating) => {
    const group = groupOf(seating, head.id);
    const place = group?.seats.find(({ id }) => id === seat);
    if (!group || !place) throw new Refusal('no-seat', 'That player has been removed, or is in another campaign.');
    change(group, place);
  });
}

function handOver(head: Head, group: Group, place: Place, person: string): void {
  if (isDeskPerson(person)) requirePerson(head.board, person);
  give(group, place, person);
  if (head.hostPerson === person) head.hostPerson = undefined;
}
