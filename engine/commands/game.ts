import * as v from 'valibot';
import { findGame } from '../games';
import { basisOf } from '../games/basis';
import type { Game, Phased } from '../games/contract';
import { correctField, makersOf, playMove, startGame } from '../games/play';
import type { Seat } from '../model/actor';
import { actingFor, hostOnly } from '../model/actor';
import { audienceSchema } from '../model/audience';
import { partsPlayedBy } from '../model/people';
import { Refusal, unwrap } from '../result';
import { readState } from '../save/game-state';
import { check, idSchema, nameSchema, textSchema } from '../schemas';
import { rename } from './naming';
import { playStep } from './record-play';
import { campaignCommand } from './runner/campaign-command';
import { openToSeats } from './runner/command';
import type { OpenCampaign } from './runner/open-campaign';
import { redo, undo } from './runner/steps';

const revision = v.optional(v.number());
const manner = { narration: v.optional(textSchema), audience: v.optional(audienceSchema) };

const stale = () =>
  new Refusal('stale', 'The game moved on just before that, so nothing was done. Look again and repeat it.');

export const gameCommands = {
  /** Ends a set-up. It is a step, so undo leads back to the form. */
  start: campaignCommand(v.object({ name: nameSchema, setup: v.unknown() }), async ({ name, setup }, campaign) => {
    const game = requireGame(campaign.head.gameId);
    if (campaign.head.board.game) throw new Refusal('started', 'That game has begun already.');
    await playStep(campaign, game, 'move', { audience: 'everyone' }, (at) => startGame(game, setup, at));
    await rename(campaign, name);
  }),

  /** It stands when nothing has changed since the host's `revision`, or nothing that its `basis` stands for. */
  move: openToSeats(
    campaignCommand(
      v.object({
        revision,
        basis: v.optional(v.string()),
        move: v.string(),
        input: v.unknown(),
        /** For a seat that plays several people, which of them makes it. */
        as: v.optional(idSchema),
        ...manner,
      }),
      async (input, campaign, { actor }) => {
        const { game, state } = requireStarted(campaign);
        const seat = actor === 'host' ? undefined : actor;
        const person = seat && makerAt(seat, makersOf(game, state, input), input.as);
        // The revision counts secret steps too, so a seat may not probe it.
        if (seat && (input.audience || input.revision !== undefined)) throw hostOnly();
        if (input.revision !== campaign.head.revision) requireBasis(game, state, input, !seat);
        const how = seat ? { narration: input.narration, audience: 'everyone' as const, actor: person } : input;
        await playStep(campaign, game, 'move', how, (at) => playMove(game, state, input, at));
      },
    ),
  ),

  /** It stands while the field still holds what it `was` on screen. */
  correct: campaignCommand(
    v.object({ revision, was: v.optional(v.unknown()), field: v.string(), value: v.unknown(), ...manner }),
    async (input, campaign) => {
      const { game, state } = requireStarted(campaign);
      const isAsItWas = () => game.fields(state).some(({ id, value }) => id === input.field && value === input.was);
      if (input.revision !== campaign.head.revision && !isAsItWas()) throw stale();
      await playStep(campaign, game, 'correction', input, (at) => correctField(game, state, input, at));
    },
  ),

  undo: campaignCommand(v.object({ revision }), (input, campaign) => {
    if (input.revision !== campaign.head.revision) throw stale();
    return undo(campaign);
  }),

  redo: campaignCommand(v.object({ revision }), (input, campaign) => {
    if (input.revision !== campaign.head.revision) throw stale();
    return redo(campaign);
  }),
};

export function requireGame(id: string | undefined): Game {
  const game = findGame(id);
  if (game) return game;
  if (id === undefined) throw new Refusal('no-game', 'This campaign has no game. Start one from the list of games.');
  throw new Refusal('unknown-game', 'This version of Sidetable does not have that game. Update Sidetable.');
}

export function requireStarted({ head }: OpenCampaign): { game: Game; state: Phased } {
  const game = requireGame(head.gameId);
  const state = unwrap(readState(game, head));
  if (!state) throw new Refusal('not-started', 'The game is still being set up.');
  return { game, state };
}

/** Where the move is none of theirs, it is tried as the seat's first part, so that the game can say why not. */
function makerAt(seat: Seat, makers: readonly string[], chosen: string | undefined): string {
  const parts = partsPlayedBy(seat);
  if (parts.length === 0) throw new Refusal('no-part', 'You are watching. Ask the host for a part.');
  const person = actingFor({ people: parts }, chosen === undefined ? [...makers, ...parts] : [chosen]);
  if (person === undefined) throw new Refusal('not-yours', 'You do not play that person. Ask the host for them.');
  return person;
}

function requireBasis(
  game: Game,
  state: Phased,
  sent: { move: string; input: unknown; basis?: string },
  host: boolean,
) {
  const move = Object.hasOwn(game.moves, sent.move) ? game.moves[sent.move] : undefined;
  // What is no move at all gets a better reason from the game.
  if (!move || !check(move.input, sent.input).ok) return;
  if (sent.basis !== basisOf(game, sent, { view: game.playersView(state), state: host ? state : undefined }))
    throw stale();
}
