import type { CommandName } from '../../engine/commands';
import { isPublic, isSecret } from '../../engine/model/audience';
import { findPerson } from '../../engine/model/people';
import { type Cast, isOnShow, rollerOf } from '../../engine/sheets/cast';
import type { SheetAccess, SheetSend } from '../sheet/access';
import { drawWithWrite } from '../store/draw-with-write';
import { mask, masked, nextAudience } from '../store/mask';
import { callFor } from '../store/roll-calls';
import type { CampaignInput } from '../store/send';
import { sendToCampaign } from '../store/send';
import { castIsRead } from '../store/sheets';

/** Answers once `cast` shows what came of it. */
export async function sendToCast<Name extends CommandName>(command: Name, input: CampaignInput<Name>) {
  const result = await sendToCampaign(command, input);
  await castIsRead();
  return result;
}

export const sendOfSheet: SheetSend = (command, input) =>
  command === 'rollCheck'
    ? drawWithWrite(() => sendToCast(command, { ...input, ...masked() } as never))
    : sendToCast(command, input as never);

/** With no person, it is the table's own, as for a fortune roll. */
export function hostAccess(cast: Cast, id?: string): SheetAccess {
  const person = findPerson(cast.board, id);
  const audience = person && !isPublic(person) ? (mask.value ?? 'gm') : nextAudience('dice');
  return { roller: rollerOf(cast, id, 'gm'), send: sendOfSheet, callFor, rollsInSecret: isSecret(audience) };
}

/** Whether the players may know all that this person's sheet and its rolls show. */
export function isAllPublic(cast: Cast, id: string | undefined): boolean {
  const person = findPerson(cast.board, id);
  const { character, shared = [] } = rollerOf(cast, id, 'gm');
  const characters = [character, ...shared.map((each) => each.character)];
  return (!person || isOnShow(person)) && characters.every(({ fields }) => fields.every((field) => field.public));
}
