import * as v from 'valibot';
import { audienceSchema, isPublic, isSecret } from '../../model/audience';
import { cardIdSchema } from '../../model/card';
import { UPKEEP } from '../../model/event';
import { deskPersonId, requirePerson, requireUnusedName } from '../../model/people';
import { Refusal } from '../../result';
import { fingerprint } from '../../save/fingerprint';
import { sheetRecords } from '../../save/sheets';
import { idSchema, nameSchema } from '../../schemas';
import { isOfParty } from '../../sheets/cast';
import { requireCard } from '../cards/commands';
import { type Desk, toolCommand } from '../contract';
import { addPerson, followRows, removePerson, rowOf } from '../fights/rules/party';
import { takeUpShared } from '../sheets/keeping';

const id = idSchema;

export const peopleCommands = {
  /** Someone whom the players know of joins the party, and can be asked for. A secret one does neither. */
  addPerson: toolCommand(
    v.object({ name: nameSchema, audience: v.optional(audienceSchema, 'everyone') }),
    async ({ name, audience }, desk, sent) => {
      const person = { id: await newPersonId(sent.id), name, audience, party: !isSecret(audience) || undefined };
      requireUnusedName(desk.head.board, person, name);
      addPerson(desk.head.board, person);
      await tellOfPeople(desk, `Added to the people: ${name}`);
    },
  ),

  /** Without a card, they have none. */
  setPersonCard: toolCommand(v.object({ id, card: v.optional(cardIdSchema) }), async ({ id, card }, desk) => {
    const person = requirePerson(desk.head.board, id);
    if (person.card === card) return;
    const told = card === undefined ? 'has no card' : `has the card ${(await requireCard(desk, card)).name}`;
    person.card = card;
    await tellOfPeople(desk, `${person.name} ${told}`);
  }),

  setPersonAudience: toolCommand(v.object({ id, audience: audienceSchema }), async ({ id, audience }, desk) => {
    const person = requirePerson(desk.head.board, id);
    if (person.audience === audience) return;
    const row = rowOf(desk.head.board, id);
    if (isSecret(audience) && (person.part || (row && !row.hidden))) {
      throw new Refusal('in-sight', `The players can see ${person.name} in the ${person.part ? 'game' : 'fight'}.`);
    }
    person.audience = audience;
    await tellOfPeople(desk, `${isPublic(person) ? 'Known to the players' : 'Secret again'}: ${person.name}`);
  }),

  setParty: toolCommand(v.object({ id, party: v.boolean() }), async ({ id, party }, desk) => {
    const person = requirePerson(desk.head.board, id);
    // A game's part that nobody has said either of shows its sheet as one of the party, and yet comes to no fight.
    if (party ? person.party : !isOfParty(person)) return;
    person.party = party;
    followRows(desk.head.board);
    await takeUpShared(desk, person);
    await tellOfPeople(desk, `${person.name} is ${party ? 'in' : 'not in'} the party`);
  }),

  /** Their sheet goes with them, and their row and their card stay. So does their id at a seat, which has them again if this is undone. */
  removePerson: toolCommand(v.object({ id }), async ({ id }, desk) => {
    const { board } = desk.head;
    const person = requirePerson(board, id);
    if (person.part) throw new Refusal('in-game', `${person.name} is part of the game, and leaves by its rules.`);
    if (person.sheet) await desk.write(sheetRecords, { [id]: null });
    removePerson(board, person);
    await tellOfPeople(desk, `Removed from the people: ${person.name}`);
  }),
};

/** A digest of a command's id, since a count would tell the players how many people or entries they have not seen. */
export async function newPersonId(command: string, place = 0): Promise<string> {
  return deskPersonId(await fingerprint([command, place]));
}

/** The list is the GM's bookkeeping. Players learn of a person from the lobby, a fight or the game. */
export function tellOfPeople(desk: Desk, title: string, who?: string): Promise<unknown> {
  return desk.add({ kind: 'person', audience: 'gm', who, title, event: UPKEEP });
}
