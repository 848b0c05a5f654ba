import { requireUnusedName } from '../../model/people';
import { rowOf } from '../fights/rules/party';

// A person's name also stands on their row in a fight, and on their card unless that has a title of its own. A new name
// spreads between them, but never from something secret to something that the players see.

import { type Addressed, isPublic } from '../../model/audience';
import type { Board } from '../../model/campaign';
import type { Card } from '../../model/card';
import type { Person } from '../../model/people';
import { unwrap } from '../../result';
import { check, nameSchema } from '../../schemas';
import { cardRecords } from '../cards/records';
import type { Desk } from '../contract';
import { renameRow } from '../fights/rules/joining';

const maySpread = (from: Addressed, to: Addressed) => isPublic(from) || !(isPublic(to) || to.to);

/** Gives a person's card their name, if it had the one that they `had`. */
export async function renameCard(desk: Desk, person: Person, had: string): Promise<void> {
  const { transaction, head } = desk;
  const [card] = Object.values(await cardRecords.read(transaction, head.id, person.card ? [person.card] : []));
  if (card?.name === had && maySpread(person, card))
    await desk.write(cardRecords, { [card.id]: { ...card, name: person.name } });
}

export async function renamePerson(desk: Desk, person: Person, name: string): Promise<void> {
  const { board } = desk.head;
  const had = person.name;
  person.name = name;
  renameRow(board, rowOf(board, person.id), name);
  await renameCard(desk, person, had);
}

/** A game's part is left alone, since only its game can rename it. */
export function followCard(board: Board, before: Card, after: Card): void {
  if (before.name === after.name) return;
  const person = board.people.find(({ card, name }) => card === after.id && name === before.name);
  if (!person || person.part || !maySpread(after, person)) return;
  requireUnusedName(board, person, after.name);
  person.name = unwrap(check(nameSchema, after.name));
  renameRow(board, rowOf(board, person.id), person.name);
}
