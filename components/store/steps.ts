import { computed, signal } from '@preact/signals';
import type { CommandName } from '../../engine/commands';
import type { Reply } from '../../engine/commands/runner/receipts';
import { basisOf } from '../../engine/games/basis';
import type { FieldValue } from '../../engine/games/fields';
import type { Audience } from '../../engine/model/audience';
import { NARRATION, NARRATION_MASK } from '../../engine/model/draft';
import { type Result, refuse } from '../../engine/result';
import type { PlayOptions } from '../game-kit/screens';
import { campaign, drafts, position } from './mirror';
import { flipped, type Manner, nextAudience, withAudience } from './next-entry';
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

/** For a step on the way to the move that the mask is meant for: it is as secret, and uses nothing up. */
function onTheWay(): { audience?: Audience } {
  return flipped.peek() && nextAudience('move') === 'gm' ? { audience: 'gm' } : {};
}

/** A move that comes from the prompt brings its line's `manner`. */
export async function playMove(
  move: string,
  input: unknown,
  { dice, spends = [] }: PlayOptions = {},
  manner?: Manner,
): Promise<boolean> {
  const open = openGame.peek();
  if (!open?.state) return false;
  const { game } = open.screens;
  const basis = basisOf(game, { move, input }, { view: game.playersView(open.state), state: open.state });
  const played = { move, input, basis, dice };
  if (game.moves[move]?.prepares)
    return (await sendStep('move', { ...played, ...onTheWay(), spends: [...spends], ...manner })).ok;
  const narration = drafts.peek().read(NARRATION) as string | undefined;
  const masked = narration && drafts.peek().read(NARRATION_MASK);
  const play = ({ audience, spends: flip, typedAs }: Manner) =>
    sendStep('move', {
      ...played,
      audience: masked ? 'gm' : audience,
      narration,
      typedAs,
      spends: [...spends, ...flip, ...(narration ? [NARRATION, NARRATION_MASK] : [])],
    });
  return (await (manner ? play(manner) : withAudience('move', play))).ok;
}

export async function correct(field: string, was: FieldValue | undefined, value: FieldValue): Promise<boolean> {
  return (await sendToCampaign('correct', { field, was, value, ...onTheWay() })).ok;
}
