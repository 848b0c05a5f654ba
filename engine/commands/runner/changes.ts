import type { Head } from '../../model/campaign';
import { type Patch, patchFrom } from '../../patch';
import type { RecordsById } from '../../save/record-kind';
import type { UndoStep } from '../../save/steps';
import { copyOf } from '../../values';

/** What a command has changed that undo must restore, and that no step holds yet. */
export class Changes {
  /** As JSON. */
  boardBefore: string;
  private readonly head: Head;
  private readonly records = new Map<string, { before: RecordsById<unknown>; after: RecordsById<unknown> }>();

  constructor(head: Head) {
    this.head = head;
    this.boardBefore = JSON.stringify(head.board);
  }

  get areNone(): boolean {
    return this.records.size === 0 && JSON.stringify(this.head.board) === this.boardBefore;
  }

  note(kind: string, before: RecordsById<unknown>, after: RecordsById<unknown>): void {
    const earlier = this.records.get(kind);
    this.records.set(kind, { before: { ...before, ...earlier?.before }, after: { ...earlier?.after, ...after } });
  }

  /** The patches that would take it all back. From then on it counts as held by a step. */
  takeReversal(): Pick<UndoStep, 'board' | 'records'> {
    const now = JSON.stringify(this.head.board);
    const board = patchFrom(JSON.parse(now), JSON.parse(this.boardBefore));
    const records: Record<string, Record<string, Patch>> = {};
    for (const [kind, { before, after }] of this.records) {
      for (const id of Object.keys(after)) {
        const patch = patchFrom(copyOf(after[id]), copyOf(before[id]));
        if (!patch) continue;
        records[kind] ??= {};
        records[kind][id] = patch;
      }
    }
    this.boardBefore = now;
    this.records.clear();
    return { board, records: Object.keys(records).length > 0 ? records : undefined };
  }
}
