import type { GmDraft } from '../../../engine/games/ancient-hermit/drafts';
import { gmSchema, hermitSchema } from '../../../engine/games/ancient-hermit/drafts';
import { FIRST_PLAYER } from '../../../engine/games/ancient-hermit/state';
import { readyHermit } from '../../../engine/games/ancient-hermit/succession';
import { CHARACTER } from '../../../engine/games/shared-drafts';
import { topicOf } from '../../../engine/model/draft';
import { useDraft, useDraftsOf } from '../../game-kit/drafts';

export const READY = readyHermit(0);
export const UNNAMED_PLAYER = 'Player';

/** The rows that a set-up opens with. They give way to whoever takes a seat before the host has touched them. */
const BLANK_GMS = [1, 2].map((place) => {
  const person = String(FIRST_PLAYER + place);
  return { topic: topicOf(CHARACTER, person), person, value: {} as GmDraft };
});

export function useSetUp() {
  const [hermit, setHermit] = useDraft(topicOf('hermit', FIRST_PLAYER), { ...READY, name: '' }, hermitSchema);
  const [lines, setLines] = useDraft('setting', '');
  const made = useDraftsOf(CHARACTER, gmSchema);
  const rows = made.length > 0 ? made : BLANK_GMS;
  const player = hermit.player?.trim() || UNNAMED_PLAYER;
  const taken = new Set([player, ...rows.map(({ value }) => value.name?.trim())]);
  const gms = rows.map((row, place) => {
    let number = place + 1;
    while (taken.has(`GM ${number}`)) number += 1;
    const [unnamed, typed] = [`GM ${number}`, row.value.name?.trim()];
    if (!typed) taken.add(unnamed);
    return { ...row, unnamed, name: typed || unnamed };
  });
  const facts = [...lines.split('\n'), ...rows.map(({ value }) => value.fact ?? '')]
    .map((fact) => fact.trim())
    .filter(Boolean);
  return { hermit, setHermit, player, gms, untouched: made.length === 0, lines, setLines, facts };
}
