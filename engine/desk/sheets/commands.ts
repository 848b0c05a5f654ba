import * as v from 'valibot';
import type { Actor } from '../../model/actor';
import { hostOnly } from '../../model/actor';
import { merged } from '../../model/edit';
import { wordsSchema } from '../../model/field';
import type { Person } from '../../model/people';
import { personSchema } from '../../model/people';
import { Refusal } from '../../result';
import { entryOf, isSameName, restsOf } from '../../rulesets/lookup';
import { idSchema, nameSchema } from '../../schemas';
import { asKind } from '../../sheets/carrying';
import { characterIn, isOfRest, mayUse } from '../../sheets/cast';
import { editsSchema, refills } from '../../sheets/edits';
import { changed, listed } from '../../words';
import type { Desk } from '../contract';
import { forSeatsToo, toolCommand } from '../contract';
import { editFoe } from '../fights/foe-meters';
import { requireRow } from '../fights/rules/apply';
import { followRows, rowOf } from '../fights/rules/party';
import { playedBy } from '../fights/rules/row-rolls';
import { lastingWounds } from '../fights/rules/sheet-rows';
import { castAt, changeSheet, requireOwn, requireSheet, tellOfSheet, viewerOf, writeSheet } from './keeping';
import { editSheet, takeBack } from './taking-back';

const person = idSchema;

export const sheetCommands = {
  /** The host may name a fight's `row` instead. Of a foe's sheet, only the meters change. */
  editSheet: forSeatsToo(
    toolCommand(
      v.object({ person: v.optional(person), row: v.optional(idSchema), edits: editsSchema }),
      async (input, desk, { actor }) => {
        if (input.row === undefined)
          return editSheet(desk, requireOwn(desk, input.person ?? '', actor), input.edits, actor);
        if (actor !== 'host') throw hostOnly();
        const cast = await castAt(desk);
        const row = requireRow(desk.head.board, input.row);
        const id = playedBy(cast, row);
        return id
          ? editSheet(desk, requireOwn(desk, id, actor), input.edits, actor)
          : editFoe(desk, cast, row, input.edits);
      },
    ),
  ),

  /** A seat's own last change to this sheet. */
  takeBack: forSeatsToo(
    toolCommand(v.object({ person }), (input, desk, { actor }) => {
      if (actor === 'host') throw new Refusal('use-undo', 'Use Undo to take a change back.');
      return takeBack(desk, requireOwn(desk, input.person, actor), actor);
    }),
  ),

  /** What the sheet holds stays. What only the old kind gave it goes. */
  setKind: forSeatsToo(
    toolCommand(
      v.object({ person, kind: v.optional(nameSchema), plain: v.optional(v.boolean()) }),
      async (input, desk, { actor }) => {
        const who = requireOwn(desk, input.person, actor);
        const cast = await castAt(desk);
        const sheet = requireSheet(cast, who);
        const [kind, declared] = entryOf(cast.ruleset.kinds, input.kind) ?? [];
        if (input.kind !== undefined && !declared)
          throw new Refusal('unknown-kind', `The ruleset has no “${input.kind}”.`);
        const wasShared = entryOf(cast.ruleset.kinds, sheet.kind)?.[1].shared;
        const plain = declared?.shared || (input.plain ?? (sheet.plain && !wasShared)) || undefined;
        if (kind === sheet.kind && plain === sheet.plain) return;
        await writeSheet(desk, who, asKind(cast.ruleset, sheet, { kind, plain }));
        await tellOfSheet(desk, who, actor, [], [kind ?? (plain ? 'A plain sheet' : 'The ruleset’s sheet')]);
      },
    ),
  ),

  /** Without `shared`, it is its own person's alone. */
  shareSheet: toolCommand(v.object({ person, shared: personSchema.entries.shared }), async (input, desk) => {
    const who = requireOwn(desk, input.person, 'host');
    if (JSON.stringify(who.shared) === JSON.stringify(input.shared)) return;
    who.shared = input.shared;
    await tellOfSheet(desk, who, 'host', [], [input.shared ? 'Shared' : 'No longer shared']);
  }),

  setSheetNotes: toolCommand(
    v.object({ person, notes: wordsSchema, was: v.optional(wordsSchema) }),
    async (input, desk) => {
      const who = requireOwn(desk, input.person, 'host');
      const sheet = requireSheet(await castAt(desk), who);
      const now = { notes: sheet.notes ?? '' };
      const { value, clashes } = merged(
        now,
        { change: { notes: input.notes }, was: { notes: input.was ?? now.notes } },
        ['notes'],
      );
      if (clashes.length > 0)
        throw new Refusal(
          'clash',
          'Those notes were changed meanwhile, so nothing was saved. Look at them again first.',
        );
      if (value.notes === now.notes) return;
      await writeSheet(desk, who, { ...sheet, notes: value.notes || undefined });
      await tellOfSheet(desk, who, 'host', [], ['Your notes']);
    },
  ),

  /** Without a name it is the longest rest, and without people it is for the party, or for a seat's own. */
  rest: forSeatsToo(
    toolCommand(
      v.object({ name: v.optional(nameSchema), people: v.optional(v.array(idSchema)) }),
      async (input, desk, { actor }) => {
        const cast = await castAt(desk);
        const { board } = desk.head;
        const rests = restsOf(cast.ruleset);
        const name = rests.findLast((each) => isSameName(each, input.name ?? each));
        if (name === undefined)
          throw new Refusal('unknown-rest', `This game has ${listed(rests)}, and no “${input.name}”.`);
        const usual = board.people.filter((each) => isOfRest(each) && mayUse(board, viewerOf(actor), each));
        const people = input.people?.map((id) => requireOwn(desk, id, actor)) ?? usual;
        if (actor !== 'host' && people.length === 0) throw hostOnly();
        let hasRefilled = false;
        for (const who of people) {
          const character = characterIn(cast, who.id);
          if (character && (await changeSheet(desk, who, refills(character, name), actor))) hasRefilled = true;
          if (who.dead) {
            await raise(desk, who, actor);
            hasRefilled = true;
          }
          if (name === rests.at(-1) && lastingWounds(cast, who)) {
            await mend(desk, who, actor);
            hasRefilled = true;
          }
        }
        if (!hasRefilled) throw new Refusal('nothing-to-refill', 'Everything that this rest refills is full already.');
      },
    ),
  ),
};

export const RAISED = 'Alive again';

/** Only a rest that names the dead is theirs. */
async function raise(desk: Desk, person: Person, actor: Actor): Promise<void> {
  const row = rowOf(desk.head.board, person.id);
  if (row) row.felled = undefined;
  person.dead = undefined;
  await tellOfSheet(desk, person, actor, [RAISED]);
}

/** For someone whose hit points are on no sheet. The other players never had their numbers. */
async function mend(desk: Desk, person: Person, actor: Actor): Promise<void> {
  const { board } = desk.head;
  const { max = 0, damage = 0 } = person;
  const row = rowOf(board, person.id);
  if (row) Object.assign(row, { damage: 0, temp: undefined, felled: undefined });
  person.damage = undefined;
  followRows(board);
  await tellOfSheet(desk, person, actor, ['Rested'], [changed('Hit points', max - damage, max)]);
}
