import * as v from 'valibot';
import { readCardList } from '../desk/cards/boxes';
import { addPerson, linkByName } from '../desk/fights/rules/party';
import { newPersonId } from '../desk/people/commands';
import {
  castAt,
  keepSheet,
  requireOwn,
  requireSheet,
  takeUpShared,
  tellOfSheet,
  writeSheet,
} from '../desk/sheets/keeping';
import { hostOnly, type Seat } from '../model/actor';
import { audienceSchema, isPublic, isSecret } from '../model/audience';
import { cardIdSchema } from '../model/card';
import { heldSchema, wordsSchema } from '../model/field';
import { labelOf } from '../model/fight';
import { knownAmong, MOST_PEOPLE, type Person, personNamed, requireUnusedName } from '../model/people';
import type { Sheet } from '../model/sheet';
import { Refusal } from '../result';
import { entryOf } from '../rulesets/lookup';
import { idSchema, nameSchema } from '../schemas';
import { arrivalOf, personFromFile, remembering } from '../sheets/arrival';
import { BLANK_SHEET, characterOf } from '../sheets/character';
import { edited, editsSchema, requireRoom } from '../sheets/edits';
import type { SheetFile } from '../sheets/sheet-file';
import { sheetFileSchema } from '../sheets/sheet-file';
import { folded } from '../words';
import { givePerson } from './people';
import { campaignCommand } from './runner/campaign-command';
import { type Context, openToSeats } from './runner/command';
import type { OpenCampaign } from './runner/open-campaign';
import { takeStep } from './runner/steps';

const MOST_AT_A_SEAT = 12;

export const newCharacterSchema = v.object({
  name: nameSchema,
  /** Someone who is in the campaign already, and has no sheet yet. */
  person: v.optional(idSchema),
  kind: v.optional(nameSchema),
  plain: v.optional(v.boolean()),
  /** The party has it together, as it has any sheet of a shared kind. */
  shared: v.optional(v.boolean()),
  /** Those of a sheet that comes from a file. */
  fields: v.optional(v.array(heldSchema)),
  edits: v.optional(editsSchema),
  /** The rest are the GM's to give. A secret character is not of the party, and nor is an NPC. */
  audience: v.optional(audienceSchema),
  npc: v.optional(v.boolean()),
  card: v.optional(cardIdSchema),
  notes: v.optional(wordsSchema),
});
export type NewCharacter = v.InferOutput<typeof newCharacterSchema>;

const arrivingSchema = v.object({
  file: sheetFileSchema,
  note: v.optional(v.object({ folder: v.optional(v.string()), file: v.string() })),
  replaces: v.optional(v.boolean()),
});

export const characterCommands = {
  /** A seat plays the character that it makes. */
  createCharacter: openToSeats(
    campaignCommand(newCharacterSchema, async (input, campaign, context) => {
      await createCharacter(input, campaign, context);
      await takeStep(campaign);
    }),
  ),

  /** Sheets from files. `note` finds the card that one came with, and `replaces` lets it replace what was done here. */
  bringSheets: campaignCommand(
    v.object({ sheets: v.pipe(v.array(arrivingSchema), v.maxLength(MOST_PEOPLE)) }),
    async ({ sheets }, campaign, context) => {
      const made = new Map<SheetFile, Person | undefined>();
      for (const [place, arriving] of sheets.entries())
        made.set(arriving.file, await bringSheet(arriving, campaign, context, place));
      // Only now are all here who may share one.
      const cast = await castAt(campaign);
      for (const [{ saved }, person] of made) {
        const sharers = saved.sharers?.flatMap((each) => personFromFile(cast, each)?.id ?? []);
        if (person && sharers?.length) person.shared = sharers;
      }
      if (campaign.added.length > 0) await takeStep(campaign);
    },
  ),
};

/** Answers with the person, if they had no sheet before. */
async function bringSheet(
  { file, note, replaces }: v.InferOutput<typeof arrivingSchema>,
  campaign: OpenCampaign,
  context: Context,
  place: number,
): Promise<Person | undefined> {
  const { head, transaction } = campaign;
  const { name, audience, role } = file.saved;
  const cast = await castAt(campaign);
  const { standing, person, sheet, fault } = arrivalOf(cast, file);
  if (fault) throw new Refusal('bad-sheet', `${name}: ${fault}`);
  if (standing === 'same' || (standing === 'differs' && !replaces)) return;
  const cards = note ? await readCardList(transaction, head.id) : [];
  const card = cards.find((each) => each.file === note?.file && each.folder === note?.folder)?.id;
  if (person && standing !== 'new') {
    person.card ??= card;
    const kept = remembering(sheet, file);
    if (await keepSheet(campaign, cast, person, kept, 'host')) return;
    await writeSheet(campaign, person, kept);
    await tellOfSheet(campaign, person, 'host', [], ['Updated from a file']);
    return;
  }
  const made = { ...sheet, name, person: person?.id, audience, card, npc: role === 'npc', shared: role === 'shared' };
  const created = await createCharacter({ ...made, plain: sheet.plain ?? false }, campaign, context, place);
  await writeSheet(campaign, created, remembering(requireSheet(await castAt(campaign), created), file));
  return created;
}

/** `place` tells apart several that one command makes. */
export async function createCharacter(input: NewCharacter, campaign: OpenCampaign, { id, actor }: Context, place = 0) {
  const { audience, npc, card, notes } = input;
  if (actor !== 'host' && (audience ?? npc ?? card ?? notes) !== undefined) throw hostOnly();
  const cast = await castAt(campaign);
  const { ruleset } = cast;
  const [kind = input.fields && input.kind, declared] = entryOf(ruleset.kinds, input.kind) ?? [];
  if (input.kind !== undefined && kind === undefined)
    throw new Refusal('unknown-kind', `The ruleset has no “${input.kind}”.`);
  const isShared = input.shared || declared?.shared;

  const known = input.person ?? (actor === 'host' ? personNamed(campaign.head.board, input.name)?.id : undefined);
  const person = known
    ? requireOwn(campaign, known, actor)
    : newPerson(campaign, input, await newPersonId(id, place), actor);
  if (person.sheet) throw new Refusal('name-taken', `${person.name} has a sheet already.`);
  if (isShared) Object.assign(person, { shared: 'party', party: false });
  person.card ??= card;
  // A row of that name that the players can see is this character.
  const row = campaign.head.board.fight?.order.find(
    (one) => !one.person && !one.hidden && folded(labelOf(one)) === folded(person.name),
  );
  if (row && actor === 'host' && isPublic(person)) linkByName(campaign.head.board, row, person.name);

  const start: Sheet = {
    kind,
    plain: declared?.shared || (input.plain ?? input.shared) || undefined,
    fields: input.fields ?? [],
    notes,
  };
  requireRoom(characterOf(ruleset, BLANK_SHEET), characterOf(ruleset, start));
  await writeSheet(campaign, person, edited(ruleset, start, input.edits ?? []));
  await takeUpShared(campaign, person);
  await tellOfSheet(campaign, person, actor, ['New sheet']);
  if (actor !== 'host' && !known) await givePerson(campaign, person.id, actor.id);
  return person;
}

function newPerson(
  { head }: OpenCampaign,
  { name, audience = 'everyone', npc }: NewCharacter,
  id: string,
  actor: 'host' | Seat,
) {
  const { board } = head;
  const person: Person = { id, name, audience, party: !(isSecret(audience) || npc) || undefined };
  if (actor === 'host') return addPerson(board, person);
  if (knownAmong(board, actor.people).length >= MOST_AT_A_SEAT)
    throw new Refusal('too-many-characters', `A seat makes ${MOST_AT_A_SEAT} characters at most. Ask the GM for more.`);
  // A name that only a secret has is free, or the refusal would give that secret away.
  requireUnusedName({ people: board.people.filter(isPublic) }, person, name);
  return addPerson(board, person);
}
