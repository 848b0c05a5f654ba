import type { Game, Phased } from '../games/contract';
import type { Circumstances, Played } from '../games/play';
import type { Audience } from '../model/audience';
import { isPublic } from '../model/audience';
import type { EntryKind } from '../model/entry';
import { type Result, unwrap } from '../result';
import { storedGame } from '../save/game-state';
import type { OpenCampaign } from './runner/open-campaign';
import { takeStep } from './runner/steps';

interface Manner {
  narration?: string;
  audience?: Audience;
  actor?: string;
}

export async function recordPlay(
  campaign: OpenCampaign,
  game: Game,
  { state, entries }: Played<Phased>,
  kind: EntryKind,
  { narration, audience = campaign.head.audiences.move }: Manner = {},
): Promise<void> {
  campaign.head.board.game = storedGame(game, state);
  for (const [index, content] of entries.entries()) {
    await campaign.add({
      ...content,
      kind: index === 0 ? kind : 'move',
      audience: content.audience ?? audience,
      ...(index === 0 && narration && { narration: [content.narration, narration].filter(Boolean).join(' ') }),
    });
  }
}

/** Plays a start, a move or a correction as one undo step. */
export async function playStep(
  campaign: OpenCampaign,
  game: Game,
  kind: 'move' | 'correction',
  manner: Manner,
  play: (circumstances: Circumstances) => Result<Played<Phased>>,
): Promise<void> {
  const { head, dice, now, night } = campaign;
  campaign.secret = (manner.audience ?? head.audiences.move) === 'gm';
  const played = unwrap(play({ dice, now, night, secret: campaign.secret, actor: manner.actor }));
  // Play has gone on, so the players' screens go back to it.
  if (!campaign.secret) head.display.rules = false;
  await takeStep(campaign, async (board) => {
    const replaced = played.amends ? board.lastMove : [];
    await recordPlay(campaign, game, played, kind, await inherited(campaign, replaced[0], manner));
    if (kind === 'move' && !played.prepares) board.lastMove = campaign.added.map((entry) => entry.number);
    return replaced;
  });
}

/** An amended roll keeps the first one's narration and audience, so that it cannot turn a secret public. */
async function inherited(campaign: OpenCampaign, replaced: number | undefined, own: Manner): Promise<Manner> {
  if (replaced === undefined) return own;
  const first = await campaign.legibleEntry(replaced);
  return {
    narration: [first?.narration, own.narration].filter(Boolean).join(' '),
    audience: own.audience !== 'gm' && first && isPublic(first) ? 'everyone' : 'gm',
  };
}
