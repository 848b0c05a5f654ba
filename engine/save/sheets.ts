import * as v from 'valibot';
import type { Board, Head } from '../model/campaign';
import type { Creature } from '../model/creature';
import { creatureSchema } from '../model/creature';
import { type Sheet, sheetSchema } from '../model/sheet';
import { ok, type Result } from '../result';
import { type Ruleset, rulesetSchema } from '../rulesets/format';
import { NO_RULESET } from '../rulesets/lookup';
import type { Schema } from '../schemas';
import type { Cast } from '../sheets/cast';
import { hashOf, stampOfJson } from '../values';
import { campaignPrefix, headSlot } from './head';
import { damaged, type Slot } from './record';
import type { RecordKind, RecordSlot, Spread } from './record-kind';
import type { Reader, Transaction } from './transaction';

// Each sheet has a key of its own, and so have the ruleset and its text. The board holds a stamp of what each contains.
// So whoever has the head knows whether the copy in their memory is current, and a check reads no more than a roll does.

type Stampable = Sheet | Ruleset | Creature;
export const stampFor = (record: Stampable) => stampOfJson(JSON.stringify(record));

function slotOf<Value>(campaign: string, name: string, what: string, schema: Schema<Value>) {
  const key = campaignPrefix(campaign) + name;
  return { key, kind: name.replace(/:.*/, ''), what, schema: v.nullable(schema), initial: () => null };
}

export const sheetSlot = (campaign: string, person: string) =>
  slotOf(campaign, `sheet:${person}`, 'A sheet', sheetSchema);
/** A running fight's copy of a creature. It is named by its stamp, so it never changes. */
const foeSlot = (campaign: string, stamp: string) =>
  slotOf(campaign, `foe:${stamp}`, 'A creature in the fight', creatureSchema);
export const rulesetSlot = (campaign: string) => slotOf(campaign, 'ruleset', 'This campaign’s ruleset', rulesetSchema);
/** The ruleset as it was written, with its comments. Only its editor and its export read it. */
export const sourceSlot = (campaign: string) => slotOf(campaign, 'ruleset-source', 'The ruleset’s text', v.string());

/** A damaged record counts as none, and is set aside before it is written over. */
function kindOf<Value>(
  name: string,
  schema: Schema<Value>,
  slot: (campaign: string, id: string) => Slot<Value | null>,
) {
  return {
    name,
    schema,
    async read(reader: Reader, campaign: string, ids: readonly string[]) {
      await reader.preload(ids.map((id) => slot(campaign, id)));
      const all = await Promise.all(ids.map((id) => reader.attempt(slot(campaign, id))));
      return Object.fromEntries(all.map((read, at) => [ids[at], read.ok ? read.value : null]));
    },
    async write(transaction: Transaction, campaign: string, changes: Record<string, Value | null>) {
      for (const [id, value] of Object.entries(changes)) {
        const own = slot(campaign, id);
        if (!(await transaction.attempt(own)).ok)
          await transaction.setAside(own, hashOf(String(await transaction.raw(own.key))));
        transaction.write(own, value);
        if (value === null) transaction.drop([own.key]);
      }
    },
  };
}

/** The id of a campaign's one ruleset. */
export const THE_RULESET = 'ruleset';

export const rulesetRecords: RecordKind<Ruleset> = {
  ...kindOf('ruleset', rulesetSchema, rulesetSlot),
  slots: { ruleset: rulesetSlot },
};
export const sourceRecords: RecordKind<string> = {
  ...kindOf('ruleset text', v.string(), sourceSlot),
  slots: { 'ruleset text': sourceSlot },
};

/** A key for each of the records that the board names. In a backup, its name is its id after the `prefix`. */
function oneKeyEach(
  prefix: string,
  slot: (campaign: string, id: string) => RecordSlot,
  idsOn: (board: Board) => string[],
): Spread {
  return {
    async names(reader, campaign) {
      const head = await reader.attempt(headSlot(campaign));
      return head.ok ? idsOn(head.value.board).map((id) => prefix + id) : [];
    },
    slot(campaign, name) {
      const id = name.slice(prefix.length);
      return name.startsWith(prefix) && /^[\w-]{1,64}$/.test(id) ? slot(campaign, id) : undefined;
    },
    derived: () => [],
    contents: (values) => ({
      held: new Map(Object.entries(values).filter(([name]) => name.startsWith(prefix))),
      isWhole: true,
    }),
    tidy: async () => false,
  };
}

export const sheetRecords: RecordKind<Sheet> = {
  ...kindOf('sheets', sheetSchema, sheetSlot),
  slots: {},
  spread: oneKeyEach('sheet ', sheetSlot, ({ people }) => people.flatMap(({ id, sheet }) => (sheet ? id : []))),
};

/** The stamps of the creatures that a fight's rows were made from. */
export const foesOn = ({ fight }: Pick<Board, 'fight'>) => [...new Set(fight?.order.flatMap(({ foe }) => foe ?? []))];

export const foeRecords: RecordKind<Creature> = {
  ...kindOf('foes', creatureSchema, foeSlot),
  slots: {},
  spread: oneKeyEach('foe ', foeSlot, foesOn),
};

const MOST_REMEMBERED = 500;
const remembered = new Map<string, { stamp: string; value: unknown }>();

interface Stamped<Value> {
  slot: Slot<Value | null>;
  stamp: string;
}

const isKnown = ({ slot, stamp }: Stamped<unknown>) => remembered.get(slot.key)?.stamp === stamp;

async function readStamped<Value extends Stampable>(reader: Reader, wanted: Stamped<Value>): Promise<Result<Value>> {
  const { slot } = wanted;
  if (isKnown(wanted)) return ok(remembered.get(slot.key)?.value as Value);
  const read = await reader.attempt(slot);
  if (!read.ok) return read;
  if (read.value === null) return damaged(slot);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  // Under its own stamp, since a page's reader may be ahead of the head that it has.
  remembered.set(slot.key, { stamp: stampFor(read.value), value: read.value });
  return ok(read.value);
}

type HasBoard = Pick<Head, 'id' | 'board'>;

/** One that cannot be read counts as none. */
export async function readCampaignRuleset(reader: Reader, { id, board }: HasBoard): Promise<Ruleset> {
  const read = board.ruleset && (await readStamped(reader, { slot: rulesetSlot(id), stamp: board.ruleset.stamp }));
  return read?.ok ? read.value : NO_RULESET;
}

/** It reads only what has changed since it was last asked, and that in one trip. */
export async function readCast(reader: Reader, { id, board }: HasBoard): Promise<Cast> {
  const rules = board.ruleset && { slot: rulesetSlot(id), stamp: board.ruleset.stamp };
  const wanted = board.people.flatMap((person) =>
    person.sheet
      ? { person, slot: { ...sheetSlot(id, person.id), what: `${person.name}’s sheet` }, stamp: person.sheet }
      : [],
  );
  const fought = foesOn(board).map((stamp) => ({ slot: foeSlot(id, stamp), stamp }));
  await reader.preload(
    [...wanted, ...fought, ...(rules ? [rules] : [])].filter((each) => !isKnown(each)).map(({ slot }) => slot),
  );
  const ruleset = rules ? await readStamped(reader, rules) : ok(NO_RULESET);
  const sheets = new Map<string, Sheet>();
  const problems = ruleset.ok ? [] : [ruleset.error];
  for (const each of wanted) {
    const read = await readStamped(reader, each);
    if (read.ok) sheets.set(each.person.id, read.value);
    else problems.push(read.error);
  }
  const foes = new Map<string, Creature>();
  for (const each of fought) {
    const read = await readStamped(reader, each);
    if (read.ok) foes.set(each.stamp, read.value);
    else problems.push(read.error);
  }
  return { board, ruleset: ruleset.ok ? ruleset.value : NO_RULESET, sheets, foes, problems };
}
