import * as v from 'valibot';
import { recordKinds } from '../../desk';
import { isPublic } from '../../model/audience';
import { BOARD_BUDGET, type Board, boardSchema } from '../../model/campaign';
import { headline } from '../../model/entry';
import { UPKEEP } from '../../model/event';
import type { StepName } from '../../model/steps';
import type { Patch } from '../../patch';
import { Refusal, unwrap } from '../../result';
import { MEGABYTE } from '../../save/backup/write';
import { damaged } from '../../save/record';
import { across, stepSlot, UNDO_DEPTH, type UndoStep } from '../../save/steps';
import { fewAtATime } from '../../save/transaction';
import { present, range, sum } from '../../values';
import { followTitle } from '../naming';
import type { OpenCampaign } from './open-campaign';

/** In bytes, for all of a campaign's steps but the largest, so that one great import costs no other step. */
export const STEPS_BUDGET = 8 * MEGABYTE;

/**
 * Makes one undo step of all that the command has changed, on the board and in records, once `change` has run too. The
 * command adds at least one entry. `change` answers with the numbers of any entries that its own replace. Without
 * a `label`, the step is named for its entry.
 */
export async function takeStep(
  campaign: OpenCampaign,
  change?: (board: Board) => Promise<number[] | undefined>,
  label?: string,
): Promise<void> {
  const { head, added, changes } = campaign;
  const replaced = (await change?.(head.board)) ?? [];
  // A patch fits only the value that it was made from, which must be the board as it will next be read.
  head.board = v.parse(boardSchema, head.board);
  if (JSON.stringify(head.board).length > Math.max(BOARD_BUDGET, changes.boardBefore.length)) {
    throw new Refusal(
      'board-full',
      'This campaign’s game and trackers hold all that they can. Remove or shorten something.',
    );
  }
  await followTitle(campaign, JSON.parse(changes.boardBefore));
  // The label is told to the step's audience when it is undone, so a public entry gives it if there is one.
  const named = present(added.find(isPublic) ?? added[0]);
  const name: StepName = { label: label ?? headline(named), audience: named.audience };
  const entries = added.map((entry) => entry.number);
  for (const number of replaced) await campaign.mark(number, { replacedBy: entries[0] });
  await pushStep(campaign, { ...name, entries, replaced, ...changes.takeReversal() });
  head.revision += 1;
}

/** Puts a step in place of those that could be redone, and lets the oldest go until the ring is within its bounds. */
async function pushStep(campaign: OpenCampaign, step: UndoStep): Promise<void> {
  const { head, transaction } = campaign;
  const { oldest, next, end } = head.steps;
  const earlier = (await sizesOf(campaign)).slice(0, next - oldest);
  const size = await writeStep(campaign, next, step);
  const sizes = [...earlier, size].slice(-UNDO_DEPTH);
  while (sum(sizes) - Math.max(...sizes) > STEPS_BUDGET) sizes.shift();
  head.steps = { oldest: next + 1 - sizes.length, next: next + 1, end: next + 1, sizes, undo: nameOf(step) };
  const gone = [...range(oldest, head.steps.oldest - 1), ...range(next + 1, end - 1)];
  const { key } = stepSlot(head.id, next);
  transaction.drop(gone.map((position) => stepSlot(head.id, position).key).filter((other) => other !== key));
}

function bytesIn(stored: unknown): number {
  return typeof stored === 'string' ? new TextEncoder().encode(stored).length : 0;
}

/** The head remembers them, so that a step reads no other. One that does not has its steps measured. */
async function sizesOf({ head, transaction }: OpenCampaign): Promise<number[]> {
  const { oldest, end, sizes } = head.steps;
  if (sizes?.length === end - oldest) return sizes;
  const slots = range(oldest, end - 1).map((position) => stepSlot(head.id, position));
  const measured: number[] = [];
  for (const few of fewAtATime(slots)) {
    const reader = transaction.afresh();
    await reader.preload(few);
    for (const { key } of few) measured.push(bytesIn(await reader.raw(key)));
  }
  return measured;
}

/** Answers with its size. */
async function writeStep({ head, transaction }: OpenCampaign, position: number, step: UndoStep): Promise<number> {
  const slot = stepSlot(head.id, position);
  transaction.write(slot, step);
  return bytesIn(await transaction.raw(slot.key));
}

/** In milliseconds. An Undo that follows a player's answer sooner than this was meant for something else. */
export const TIME_TO_NOTICE = 2000;

export async function undo(campaign: OpenCampaign): Promise<void> {
  const { steps } = campaign.head;
  if (steps.next === steps.oldest) throw new Refusal('nothing-to-undo', 'There is nothing to undo.');
  // A player who has been undone is asked again, and once they roll, Redo cannot bring back their dice.
  if (steps.undo?.landed !== undefined && Math.abs(campaign.now - steps.undo.landed) < TIME_TO_NOTICE)
    throw new Refusal(
      'just-landed',
      'A player’s roll has just come in, so nothing was undone. Undo takes that back first.',
    );
  steps.next -= 1;
  const step = await crossStep(campaign, steps.next, true);
  steps.redo = nameOf(step);
  steps.undo = steps.next > steps.oldest ? nameOf(await readStep(campaign, steps.next - 1)) : undefined;
}

export async function redo(campaign: OpenCampaign): Promise<void> {
  const { steps } = campaign.head;
  if (steps.next === steps.end) throw new Refusal('nothing-to-redo', 'There is nothing to redo.');
  const step = await crossStep(campaign, steps.next, false);
  steps.next += 1;
  steps.undo = nameOf(step);
  steps.redo = steps.next < steps.end ? nameOf(await readStep(campaign, steps.next)) : undefined;
}

/**
 * Applies a step's patches and stores their reverse, which serves undo and redo alike and keeps the same dice. That only
 * moves words between the campaign and the step, so no step is let go for it, and nothing that was undone is lost.
 */
async function crossStep(campaign: OpenCampaign, position: number, back: boolean): Promise<UndoStep> {
  const { head, changes } = campaign;
  const { board, records = {}, ...step } = await readStep(campaign, position);
  const left = head.board;
  head.board = unwrap(across(boardSchema, left, board));
  for (const [name, patches] of Object.entries(records)) await patchRecords(campaign, name, patches);
  await followTitle(campaign, left);
  const sizes = await sizesOf(campaign);
  const size = await writeStep(campaign, position, { ...step, ...changes.takeReversal() });
  head.steps.sizes = sizes.with(position - head.steps.oldest, size);
  head.revision += 1;
  for (const number of step.entries) await campaign.mark(number, { struck: back || undefined });
  for (const number of step.replaced) await campaign.mark(number, { replacedBy: back ? undefined : step.entries[0] });
  const title = `${back ? 'Undone' : 'Redone'}: ${step.label}`;
  await campaign.add({ kind: 'undo', event: UPKEEP, audience: step.audience, title });
  return step;
}

async function patchRecords(campaign: OpenCampaign, name: string, patches: Record<string, Patch>): Promise<void> {
  const kind = recordKinds().find((one) => one.name === name) ?? unwrap<never>(damaged(stepSlot('', 0)));
  const now = await kind.read(campaign.transaction, campaign.head.id, Object.keys(patches));
  const schema = v.nullable(kind.schema);
  const then = Object.entries(patches).map(([id, patch]) => [id, unwrap(across(schema, now[id], patch))]);
  await campaign.write(kind, Object.fromEntries(then));
}

function readStep({ transaction, head }: OpenCampaign, position: number): Promise<UndoStep> {
  return transaction.read(stepSlot(head.id, position));
}

function nameOf({ label, audience }: UndoStep): StepName {
  return { label, audience };
}
