import * as v from 'valibot';
import type { Desk } from '../../desk/contract';
import type { Dice } from '../../dice/source';
import { isSecret } from '../../model/audience';
import { type Head, sceneOf } from '../../model/campaign';
import { type Entry, type Marks, type NewEntry, stands } from '../../model/entry';
import { isBetweenNights, isPreparation, nightAt } from '../../model/nights';
import { type Confidence, withWhisper } from '../../model/whisper';
import { Refusal, unwrap } from '../../result';
import { fitted } from '../../save/entry-size';
import { headSlot } from '../../save/head';
import { appendEntry, readEntries, readLegibleEntries, rewriteEntry } from '../../save/journal';
import type { RecordKind, RecordsById } from '../../save/record-kind';
import type { Transaction } from '../../save/transaction';
import { check } from '../../schemas';
import { Changes } from './changes';

const MARKS_REMEMBERED = 16;
const MOST_UNREAD = 200;

/** What else a whispered roll leads to, such as a foe's wounds or a call for saves, is none of its readers' business. */
function mayBeWhispered(entry: NewEntry): boolean {
  const isWordsOrRoll = ['note', 'dice', 'check', 'table'].includes(entry.kind) && entry.event?.type !== 'roll call';
  return isWordsOrRoll && isSecret(entry.audience);
}

/** A campaign while one command works on it. */
export class OpenCampaign implements Desk {
  readonly transaction: Transaction;
  readonly head: Head;
  readonly dice: Dice;
  readonly now: number;
  /** The entries that this command has added. */
  readonly added: Entry[] = [];
  /** The entries whose marks it has changed. */
  readonly marked: { before: Entry; after: Entry }[] = [];
  readonly changes: Changes;
  /** The command's entries are to be the GM's alone, and so are any dice for which it stops. */
  secret = false;
  /** The seats that see the command's secret words and rolls too. */
  confidence?: Confidence;
  private waitsToBeRead = false;

  constructor(transaction: Transaction, head: Head, dice: Dice, now: number) {
    this.transaction = transaction;
    this.head = head;
    this.dice = dice;
    this.now = now;
    this.changes = new Changes(head);
  }

  get night(): number {
    return nightAt(this.head.journal, this.now);
  }

  /** Makes a whisper of what the command goes on to add. */
  confide(confidence: Confidence, waitsToBeRead = false): void {
    this.secret = true;
    this.confidence = confidence;
    this.waitsToBeRead = waitsToBeRead;
  }

  markRead(entries: readonly number[]): void {
    const unread = this.head.unread?.filter((number) => !entries.includes(number));
    this.head.unread = unread?.length ? unread : undefined;
  }

  async add(content: NewEntry, marks: Marks = {}): Promise<Entry> {
    const { journal, board } = this.head;
    const scene = sceneOf(board);
    const confidence = mayBeWhispered(content) ? this.confidence : undefined;
    const entry = fitted({
      number: journal.count,
      at: this.now,
      night: this.night,
      ...content,
      ...confidence,
      ...(scene && { scene }),
      marks,
    });
    journal.preparing = (isBetweenNights(journal, this.now) && isPreparation(entry)) || undefined;
    journal.night = entry.night;
    journal.lastAt = this.now;
    await appendEntry(this.transaction, this.head, entry);
    this.added.push(entry);
    const { whispered = [], unread = [] } = this.head;
    if (confidence) this.head.whispered = withWhisper(whispered, confidence.to, entry.number);
    if (confidence && this.waitsToBeRead) this.head.unread = [...unread, entry.number].slice(-MOST_UNREAD);
    return entry;
  }

  /** The one way to change records, so that the command's step can take it back. */
  async write<Value>(kind: RecordKind<Value>, changes: RecordsById<Value>): Promise<void> {
    const { transaction, head } = this;
    // A step's patch must be made from a record as it will next be read.
    const after = unwrap(check(v.record(v.string(), v.nullable(kind.schema)), changes));
    this.changes.note(kind.name, await kind.read(transaction, head.id, Object.keys(after)), after);
    await kind.write(transaction, head.id, after);
  }

  async entry(number: number): Promise<Entry> {
    const [entry] = await readEntries(this.transaction, this.head, number, number + 1);
    if (!entry) throw new Refusal('unknown-entry', 'That entry is not in this campaign’s journal.');
    return entry;
  }

  async legibleEntry(number: number): Promise<Entry | undefined> {
    return (await readLegibleEntries(this.transaction, this.head, number, number + 1))[0];
  }

  /** Passes over a damaged entry, which must not stop a game or its undo. */
  async mark(number: number, marks: Marks): Promise<void> {
    const before = await this.legibleEntry(number);
    if (!before) return;
    const after = { ...before, marks: { ...before.marks, ...marks } };
    await rewriteEntry(this.transaction, this.head, after);
    this.marked.push({ before, after });
    if (!stands(after) || after.marks.revealed) this.markRead([number]);
    const { count = 0, latest = [] } = this.head.marked ?? {};
    this.head.marked = { count: count + 1, latest: [...latest, number].slice(-MARKS_REMEMBERED) };
  }

  save(): void {
    this.transaction.write(headSlot(this.head.id), this.head);
  }
}
