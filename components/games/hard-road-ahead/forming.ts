import { landSchema, TOPICS, travellerSchema } from '../../../engine/games/hard-road-ahead/drafts';
import { LANDS } from '../../../engine/games/hard-road-ahead/ideas';
import type { Setup } from '../../../engine/games/hard-road-ahead/state';
import { ideaAt } from '../../../engine/games/idea-deck';
import { useDraft } from '../../game-kit/drafts';
import { spareName } from '../../game-kit/names';

/** The set-up as both have filled it in so far, with our names in the gaps. */
export function useForming() {
  const [traveller, setTraveller] = useDraft(TOPICS.traveller, { young: '', loved: '', why: '' }, travellerSchema);
  const [land, setLand] = useDraft(TOPICS.land, { world: '', setting: '' }, landSchema);
  const needs = { Medicine: useDraft('Medicine', ''), Food: useDraft('Food', ''), Clothes: useDraft('Clothes', '') };
  const named = (typed: string, ...spare: string[]) =>
    typed.trim() || spareName(spare, [traveller.young, traveller.loved, land.world]);
  const setup: Setup = {
    young: named(traveller.young, 'Wren', 'Tam', 'Ivo'),
    loved: named(traveller.loved, 'Nan', 'Bess', 'Old Tom'),
    world: named(land.world, 'The World', 'The Road', 'The Weather'),
    why: traveller.why,
    setting: land.setting || (land.idea === undefined ? '' : ideaAt(LANDS, land.idea)),
    needs: { Medicine: needs.Medicine[0], Food: needs.Food[0], Clothes: needs.Clothes[0] },
  };
  return { setup, traveller, setTraveller, land, setLand, needs };
}
