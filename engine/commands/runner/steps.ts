import { BOARD_BUDGET, type Board } from '../../model/campaign';
import type { CardChanges } from '../../model/card';
import { headline } from '../../model/entry';
import { UPKEEP } from '../../model/event';
import type { StepName } from '../../model/steps';
import { Refusal } from '../../result';
import { swapCards } from '../../save/cards';
import { type Snapshot, snapshotSlot, UNDO_DEPTH } from '../../save/snapshots';
import { present } from '../../values';
import { followTitle } from '../naming';
import type { OpenCampaign } from './open-campaign';

/**
 * Runs `change` as one undo step. It alters the board, adds at least one entry, and answers with the numbers
 * of any entries that its own replace. A step that changed `cards` hands them over as they were.
 */
export async function takeStep(
  campaign: OpenCampaign,
  change: (board: Board) => Promise<number[] | undefined>,
  cards?: CardChanges,
): Promise<void> {
  const { head, transaction, added } = campaign;
  const before = JSON.stringify(head.board);
  const replaced = (await change(head.board)) ?? [];
  if (JSON.stringify(head.board).length > Math.max(BOARD_BUDGET, before.length)) {
    throw new Refusal(
      'board-full',
      'This campaign’s game and trackers hold all that they can. Remove or shorten something.',
    );
  }
  const board: Board = JSON.parse(before);
  await followTitle(campaign, board);
  // The label is told to the step's audience when it is undone, so a public entry gives it if there is one.
  const named = present(added.find((entry) => entry.audience === 'everyone') ?? added[0]);
  const name: StepName = { label: headline(named), audience: named.audience };
  const entries = added.map((entry) => entry.number);
  for (const number of replaced) await campaign.mark(number, { replacedBy: entries[0] });
  transaction.write(snapshotSlot(head.id, head.steps.next), { ...name, entries, replaced, board, cards });
  const next = head.steps.next + 1;
  head.steps = { oldest: Math.max(head.steps.oldest, next - UNDO_DEPTH), next, end: next, undo: name };
  head.revision += 1;
}

export async function undo(campaign: OpenCampaign): Promise<void> {
  const { steps } = campaign.head;
  if (steps.next === steps.oldest) throw new Refusal('nothing-to-undo', 'There is nothing to undo.');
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

/** Swaps the board with the step's snapshot, which serves undo and redo alike and keeps the same dice. */
async function crossStep(campaign: OpenCampaign, position: number, back: boolean): Promise<Snapshot> {
  const { head, transaction } = campaign;
  const step = await readStep(campaign, position);
  const cards = step.cards && (await swapCards(transaction, head.id, step.cards));
  transaction.write(snapshotSlot(head.id, position), { ...step, board: head.board, cards });
  const left = head.board;
  head.board = step.board;
  await followTitle(campaign, left);
  head.revision += 1;
  for (const number of step.entries) await campaign.mark(number, { struck: back || undefined });
  for (const number of step.replaced) await campaign.mark(number, { replacedBy: back ? undefined : step.entries[0] });
  await campaign.add({
    kind: 'undo',
    event: UPKEEP,
    audience: step.audience,
    title: `${back ? 'Undone' : 'Redone'}: ${step.label}`,
  });
  return step;
}

function readStep({ transaction, head }: OpenCampaign, position: number): Promise<Snapshot> {
  return transaction.read(snapshotSlot(head.id, position));
}

function nameOf({ label, audience }: Snapshot): StepName {
  return { label, audience };
}
