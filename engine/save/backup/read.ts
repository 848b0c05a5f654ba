import * as v from 'valibot';
import { recordSlot } from '../../desk';
import type { Head } from '../../model/campaign';
import type { Entry } from '../../model/entry';
import { asFailure, ok, Refusal, type Result, refuse } from '../../result';
import type { TableListing } from '../../tables/listing';
import type { KeptTable } from '../../tables/table';
import { sum } from '../../values';
import { numeral } from '../../words';
import type { KeptCreature } from '../creatures';
import { creatureShelfSlot, keptCreatureSchema } from '../creatures';
import { headSlot } from '../head';
import { ringSlot } from '../journal';
import { type Library, librarySlot } from '../library';
import { FORMAT, migrate } from '../migrations';
import type { Slot } from '../record';
import { type Settings, settingsSlot } from '../settings';
import { shelfSlot } from '../shelves';
import { stepSlot, type UndoStep } from '../steps';
import { tableListSlot } from '../table-list';
import { parseInParts } from './in-parts';
import { hasStamp } from './layout';
import { faultInHead, faultInJournal, isDate, soundSteps } from './soundness';
import { foreignFile, type PackedFile, startOf, type Unpacked, unpack } from './unpack';
import { type Versions, versionsSlot } from './versions';
import { BACKUP_LIMIT, MEGABYTE } from './write';

export interface BackedUpCampaign {
  deletedAt?: number;
  head: Head;
  /** From the oldest that can be undone. One that was damaged is missing from its place. */
  steps: (UndoStep | undefined)[];
  entries: Entry[];
  /** The desk tools' keys, by their names in `recordsOf`. */
  records: Record<string, unknown>;
}

export interface Backup {
  madeAt: number;
  settings?: Settings;
  library?: Library;
  tables: TableListing[];
  shelves: KeptTable[][];
  creatures: KeptCreature[];
  versions: Versions;
  campaigns: BackedUpCampaign[];
  pictures: Unpacked['pictures'];
  /** How many records are left out because they could not be read. */
  unreadable: number;
}

const stampSchema = v.object({
  sidetable: v.literal('backup'),
  format: v.pipe(v.number(), v.integer(), v.minValue(1)),
});
const anything = v.optional(v.unknown());
const outlineSchema = v.object({
  madeAt: v.pipe(v.number(), v.check(isDate)),
  settings: anything,
  library: anything,
  tables: v.optional(v.unknown(), []),
  shelves: v.optional(v.array(v.unknown()), []),
  creatures: v.optional(v.array(v.unknown()), []),
  versions: v.optional(versionsSlot.schema, {}),
  campaigns: v.array(
    v.object({
      deletedAt: v.optional(v.number()),
      head: v.unknown(),
      steps: v.array(v.unknown()),
      entries: v.array(v.unknown()),
      records: v.optional(v.record(v.string(), v.unknown()), {}),
    }),
  ),
  unreadable: v.optional(v.record(v.string(), v.unknown()), {}),
});

function damagedAt(place: string, how = 'cannot be read'): Refusal {
  return new Refusal('damaged-backup', `That backup is damaged: ${place} ${how}. Nothing was imported.`);
}

/** Looks at the size before the text is read, so that a file past the limit is refused at once. */
export async function readBackup(files: Blob | readonly Blob[]): Promise<Result<Backup>> {
  try {
    const { document, pictures } = await unpack([files].flat());
    if (document.size > BACKUP_LIMIT) {
      const sizes = `${numeral(Math.ceil(document.size / MEGABYTE))} MB, and a backup can be ${numeral(BACKUP_LIMIT / MEGABYTE)} MB at most`;
      const advice = 'Export and import the campaigns one at a time.';
      throw new Refusal('backup-too-large', `That file’s text is ${sizes}, besides its pictures. ${advice}`);
    }
    return ok({ ...contentsOf(await documentIn(document)), pictures });
  } catch (thrown) {
    const failure = asFailure(thrown);
    const { code, message } = failure.error;
    return code === 'bad-zip' ? refuse(code, `Nothing was imported from that zip. ${message}`) : failure;
  }
}

async function documentIn(file: PackedFile): Promise<unknown> {
  try {
    return await parseInParts(file.stream());
  } catch (thrown) {
    if (thrown instanceof Refusal) throw thrown;
    if (!hasStamp(await startOf(file))) throw foreignFile();
    if (!(thrown instanceof SyntaxError)) throw thrown;
    throw new Refusal(
      'cut-short',
      'That backup is cut short or garbled, as when a download or a copy is interrupted. Nothing was imported.',
    );
  }
}

function contentsOf(document: unknown): Omit<Backup, 'pictures'> {
  if (!v.is(stampSchema, document)) throw foreignFile();
  const { format } = document;
  if (format > FORMAT)
    throw new Refusal('newer-format', 'A newer Sidetable made that backup. Update Sidetable to import it.');
  const outline = v.safeParse(outlineSchema, document);
  if (!outline.success) throw damagedAt('its list of contents');

  const lift: Lift = ({ kind, schema }, data, place) => {
    const parsed = v.safeParse(schema, migrate(kind, data, format), { abortEarly: true });
    if (!parsed.success) throw damagedAt(place());
    return parsed.output;
  };
  const { madeAt, settings, library, tables, shelves, creatures, versions, campaigns, unreadable } = outline.output;
  const lost = Object.keys(unreadable).length;
  const read = campaigns.map((campaign, place) => campaignIn(campaign, place, lift, lost));
  return {
    madeAt,
    settings: settings === undefined ? undefined : lift(settingsSlot, settings, () => 'its settings'),
    library: library === undefined ? undefined : lift(librarySlot, library, () => 'its oracles, saved rolls and pins'),
    tables: lift(tableListSlot, tables, () => 'its list of tables'),
    shelves: shelves.map((shelf) => lift(shelfSlot(''), shelf, () => 'one of its tables')),
    creatures: lift(
      { ...creatureShelfSlot(0), schema: v.array(keptCreatureSchema) },
      creatures,
      () => 'one of its creatures',
    ),
    versions,
    campaigns: read.map(({ campaign }) => campaign),
    unreadable: lost + sum(read.map(({ unsound }) => unsound)),
  };
}

type Lift = <Value>(slot: Pick<Slot<Value>, 'kind' | 'schema'>, data: unknown, place: () => string) => Value;
type Outlined = v.InferOutput<typeof outlineSchema>['campaigns'][number];

function campaignIn(outlined: Outlined, place: number, lift: Lift, lost: number) {
  const head = lift(headSlot(''), outlined.head, () => `campaign ${place + 1}`);
  const entrySlot = ringSlot('', 0);
  const entries = outlined.entries.map((entry, at) =>
    lift(entrySlot, entry, () => `entry ${numeral(at + 1)} of ${head.name}`),
  );
  const isCounted = outlined.steps.length === head.steps.end - head.steps.oldest;
  const fault = faultInHead(head) ?? faultInJournal(head, entries, lost) ?? (!isCounted && 'the count of undo steps');
  if (fault) throw damagedAt(`in ${head.name}, ${fault}`, 'cannot be right');
  const lifted = outlined.steps.map((step) =>
    step === null ? undefined : lift(stepSlot('', 0), step, () => `an undo step of ${head.name}`),
  );
  const steps = soundSteps(head, lifted);
  const records = Object.entries(outlined.records).flatMap(([name, value]) => {
    const slot = recordSlot('', name);
    return slot ? [[name, lift(slot, value, () => `the ${name} of ${head.name}`)]] : [];
  });
  return {
    campaign: { deletedAt: outlined.deletedAt, head, steps, entries, records: Object.fromEntries(records) },
    unsound: steps.filter((step, at) => step !== lifted[at]).length,
  };
}
