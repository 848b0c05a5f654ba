import type { PictureStore } from '../model/picture';
import { asFailure, ok, type Result, unwrap } from '../result';
import { picturesTaken, storePicture } from '../save/backup/arriving-pictures';
import { keyOfAsk } from '../save/backup/belongings';
import { stampOf } from '../save/backup/lineage';
import type { PlannedBelonging, RestorePlan } from '../save/backup/plan';
import type { Backup } from '../save/backup/read';
import { belongingKey } from '../save/backup/versions';
import type { Progress } from '../save/backup/write';
import { jsonOf } from '../save/record';
import type { UndoStep } from '../save/steps';
import { present } from '../values';
import type { CommandInput, CommandName } from '.';
import type { StagingCommand } from './restore';

type Send = <Name extends CommandName>(command: Name, input: CommandInput<Name>) => Promise<Result<unknown>>;

/** In characters of JSON: far below what one message may hold, and short enough for a roll to wait behind. */
const BATCH = 2_000_000;

function inBatches<Item>(items: readonly Item[]): Item[][] {
  const batches: Item[][] = [];
  let room = 0;
  for (const item of items) {
    const size = jsonOf(item).length;
    if (size > room) {
      batches.push([]);
      room = BATCH;
    }
    batches.at(-1)?.push(item);
    room -= size;
  }
  return batches;
}

/** A little at a time, so that play can go on meanwhile. */
export async function tidyRecords(send: Send, campaign: string): Promise<Result<unknown>> {
  const result = await send('tidyRecords', { campaign });
  return result.ok && result.value === true ? tidyRecords(send, campaign) : result;
}

/** Sends an input of any length, as one entry, step or table may be longer than a message. */
function stagerFor(send: Send, newId: () => string) {
  return async <Name extends StagingCommand>(command: Name, input: CommandInput<Name>): Promise<void> => {
    const text = jsonOf(input);
    if (text.length <= 2 * BATCH) return void unwrap(await send(command, input));
    const parcel = newId();
    const pieces = Math.ceil(text.length / BATCH);
    for (let place = 0; place < pieces; place++)
      unwrap(await send('stagePiece', { parcel, place, text: text.slice(place * BATCH, (place + 1) * BATCH) }));
    unwrap(await send('openParcel', { parcel, pieces, command }));
    await send('dropStaged', { ids: [parcel] });
  };
}

/** `addCreatures` for an import of any size. */
export async function addToLibrary(
  input: CommandInput<'addCreatures'>,
  { send, newId }: { send: Send; newId(): string },
): Promise<Result<unknown>> {
  const parcel = newId();
  try {
    return ok(await stagerFor(send, () => parcel)('addCreatures', input));
  } catch (thrown) {
    await send('dropStaged', { ids: [parcel] });
    return asFailure(thrown);
  }
}

function belongingsFor(
  { tables, shelves, creatures, library, settings }: Backup,
  planned: readonly PlannedBelonging[],
) {
  const taken = new Map(planned.filter(({ wanted }) => wanted).map((one) => [one.key, one]));
  const among = <Item extends { id: string }>(kind: PlannedBelonging['kind'], items: readonly Item[]) =>
    items.filter(({ id }) => taken.has(belongingKey(kind, id)));
  const rows = among('table', shelves.flat());
  const isNew = ({ id }: { id: string }) => taken.get(belongingKey('table', id))?.here === 'no';
  return {
    fresh: rows.filter(isNew),
    replacing: rows.filter((table) => !isNew(table)),
    tables: among('table', tables),
    creatures: among('creature', creatures),
    library: library && {
      oracles: among('oracle', library.oracles),
      rolls: among('savedRoll', library.rolls),
      // A campaign's export pins only what it brings.
      pins: library.pins.filter(({ ask }) => settings || keyOfAsk(ask).some((key) => taken.get(key)?.here === 'no')),
    },
    versions: Object.fromEntries(
      [...taken.values()].flatMap(({ key, versions }) => (versions ? [[key, versions]] : [])),
    ),
    compared: Object.fromEntries([...taken.values()].flatMap(({ key, mine }) => (mine ? [[key, mine]] : []))),
    settings,
  };
}

/**
 * Does what the plan wants. All is staged in batches and shown by the last command, so an interruption changes nothing.
 * Pictures go first, so that no campaign is ever listed without them. Answers with how many of those were new here, and
 * with the added campaign that was played last, for the user to open if they like.
 */
export async function restore(
  backup: Backup,
  plan: RestorePlan,
  { send, newId, pictures, progress }: { send: Send; newId(): string; pictures: PictureStore; progress?: Progress },
): Promise<Result<{ open?: string; stored: number }>> {
  const wanted = plan.campaigns.filter((one) => one.wanted);
  const staged: string[] = [];
  const stagingId = () => present(staged[staged.push(newId()) - 1]);
  const stage = stagerFor(send, stagingId);
  const arriving = wanted.filter(({ action }) => action !== 'revive').map((one) => ({ ...one, id: stagingId() }));
  const { fresh, ...belongings } = belongingsFor(backup, plan.belongings);
  let stored = 0;
  const jobs = [
    ...picturesTaken(plan).map(({ hash }) => async () => {
      if (await storePicture(hash, backup, pictures)) stored++;
    }),
    ...arriving.flatMap(({ id: campaign, campaign: { head, entries, steps, records } }) => {
      const placed = steps.flatMap((step, at): [number, UndoStep][] => (step ? [[head.steps.oldest + at, step]] : []));
      const { count } = head.journal;
      return [
        ...inBatches(entries).map((batch) => () => stage('stageEntries', { campaign, count, entries: batch })),
        ...inBatches(placed).map((batch) => () => stage('stageSteps', { campaign, steps: batch })),
        ...inBatches(Object.entries(records)).map((batch) => () => stage('stageRecords', { campaign, records: batch })),
        async () => unwrap(await tidyRecords(send, campaign)),
      ];
    }),
    ...inBatches(fresh).map((tables) => () => stage('stageTables', { tables })),
    () =>
      stage('finishRestore', {
        campaigns: arriving.map(({ id, campaign, action, kin }) => ({
          head: { ...campaign.head, id },
          deleted: campaign.deletedAt !== undefined,
          updates: action === 'update' && kin ? { id: kin.head.id, stamp: stampOf(kin.head) } : undefined,
        })),
        revive: wanted.flatMap(({ action, kin }) => (action === 'revive' && kin ? kin.head.id : [])),
        ...belongings,
      }),
  ];
  try {
    for (const [done, job] of jobs.entries()) {
      await job();
      progress?.((done + 1) / jobs.length);
    }
  } catch (thrown) {
    await send('dropStaged', { ids: staged });
    return asFailure(thrown);
  }
  // An Update has left the old state unpacked.
  for (const { id, action } of arriving) if (action === 'update') await send('repack', { campaign: id });
  const [latest] = arriving
    .filter(({ action, campaign }) => action === 'add' && campaign.deletedAt === undefined)
    .sort((one, other) => other.campaign.head.journal.lastAt - one.campaign.head.journal.lastAt);
  return ok({ open: latest?.id, stored });
}
