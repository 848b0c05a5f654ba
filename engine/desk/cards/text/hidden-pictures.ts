import type { Card } from '../../../model/card';
import { canonicalJson } from '../../../values';
import { linksForPlayers } from './card-text';
import { mentionsOn, pictureLinked } from './embeds';

/** The hashes of the pictures that the text names, and only where the players do not read. */
function hiddenOn(card: Card): Set<string | undefined> {
  const hashOf = (link: string) => pictureLinked(card, link)?.hash;
  const hidden = new Set(mentionsOn(card).map(({ link }) => hashOf(link)));
  for (const link of linksForPlayers(card.known)) hidden.delete(hashOf(link));
  return hidden;
}

/** A picture that an edit puts among the secrets is drawn there, so it becomes one. The GM can still let it out again. */
export function withHiddenPicturesSecret(before: Card, after: Card): Card {
  const [was, now] = [hiddenOn(before), hiddenOn(after)];
  const pictures = after.pictures?.map((picture) =>
    now.has(picture.hash) && !was.has(picture.hash) ? { ...picture, audience: 'gm' as const } : picture,
  );
  return canonicalJson(pictures) === canonicalJson(after.pictures) ? after : { ...after, pictures };
}
