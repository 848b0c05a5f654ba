import { computed, signal } from '@preact/signals';
import type { CommandName } from '../../engine/commands';
import type { Reply } from '../../engine/commands/runner/receipts';
import { basisOf } from '../../engine/games/basis';
import type { FieldValue } from '../../engine/games/fields';
import { NARRATION } from '../../engine/model/draft';
import { type Result, refuse } from '../../engine/result';
import type { PlayOptions } from '../game-kit/screens';
import { mask, masked, narration } from './mask';
import { campaign, position } from './mirror';
import { openGame } from './open-game';
import { type CampaignInput, sendToCampaign } from './send';

type StepName = Extract<CommandName, 'start' | 'move' | 'undo' | 'redo'>;

const stepping = signal<string | undefined>(undefined);

/** True from sending a step until the screen shows what came of it. Another step would be stale, so it is ignored. */
export const awaitingStep = computed(() => stepping.value === position.value);

/** Sends a command that is made against the revision on screen. */
export async function sendStep<Name extends StepName>(
  name: Name,
  input: Omit<CampaignInput<Name>, 'revision'>,
): Promise<Result<Reply>> {
  if (awaitingStep.peek()) return refuse('busy', 'The last move is still being saved.');
  stepping.value = position.peek();
  const complete: unknown = { ...input, revision: campaign.peek()?.revision };
  const result: Result<Reply> = await sendToCampaign<StepName>(name, complete as CampaignInput<StepName>);
  if (!result.ok || !result.value.entries) stepping.value = undefined;
  return result;
}

export async function playMove(
  move: string,
  input: unknown,
  { dice, spends = [] }: PlayOptions = {},
): Promise<boolean> {
  const open = openGame.peek();
  if (!open?.state) return false;
  const { game } = open.screens;
  const basis = basisOf(game, { move, input }, { view: game.playersView(open.state), state: open.state });
  const told = game.moves[move]?.prepares ? undefined : narration.peek();
  const used = [...spends, ...masked().spends, ...(told ? [NARRATION] : [])];
  const audience = told?.audience ?? mask.peek();
  return (await sendStep('move', { move, input, basis, dice, audience, narration: told?.text, spends: used })).ok;
}

export async function correct(field: string, was: FieldValue | undefined, value: FieldValue): Promise<boolean> {
  return (await sendToCampaign('correct', { field, was, value, ...masked() })).ok;
}
