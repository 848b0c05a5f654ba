// What becomes of each creature in the preview, and the commands that do it.

import * as v from 'valibot';
import { addToLibrary } from '../../engine/commands/restore-backup';
import { withCorrections } from '../../engine/creatures/corrections';
import type { Arriving } from '../../engine/desk/cards/commands';
import { cardFor } from '../../engine/desk/cards/creature-arrivals';
import { versionOf } from '../../engine/desk/cards/versions';
import { muster } from '../../engine/desk/fights/muster';
import { entrantFrom } from '../../engine/desk/fights/rules/creature-entrant';
import type { Entrant } from '../../engine/desk/fights/rules/joining';
import type { Head } from '../../engine/model/campaign';
import type { Card } from '../../engine/model/card';
import { cardOfCreature, comesInHidden, creatureOfCard } from '../../engine/model/card';
import type { Creature } from '../../engine/model/creature';
import { statsOf, statsSchema } from '../../engine/model/creature';
import { canonicalJson } from '../../engine/values';
import { newId } from '../../platform/new-id';
import { complain } from '../kit/Notices';
import { settings } from '../store/mirror';
import { sendQuietly } from '../store/queue';
import { sendToCampaign } from '../store/send';
import { copyingReader } from '../store/storage';
import type { Found } from './read-creatures';

/** What the GM has said of one creature. */
const saidSchema = v.partial(
  v.object({ name: v.string(), stats: statsSchema, copies: v.number(), leftOut: v.boolean(), onNamesake: v.boolean() }),
);
export type Said = v.InferOutput<typeof saidSchema>;

export const answersSchema = v.partial(
  v.object({
    /** By each creature's key. */
    said: v.record(v.string(), saidSchema),
    place: v.picklist(['cards', 'library']),
    /** In the library, those that have changed take the places of their earlier selves. */
    replace: v.boolean(),
  }),
);
export type Answers = v.InferOutput<typeof answersSchema>;

export interface Planned extends Found {
  said: Said;
  /** As it will be kept. */
  shown: Creature;
  /** The card that holds it already. */
  same?: Card;
  /** Otherwise, another card of its name. */
  namesake?: Card;
}

export const nameOf = ({ key, creature }: Found, { said }: Answers) => said?.[key]?.name ?? creature.name;

/** `cardsNamed` gives none where the creatures go to the library. */
export function planOf(all: readonly Found[], answers: Answers, cardsNamed: (name: string) => Card[]): Planned[] {
  return all.map((found) => {
    const { leftOut, ...others } = answers.said?.[found.key] ?? {};
    const said = { ...others, leftOut: leftOut && all.length > 1 };
    const name = nameOf(found, answers);
    const { same, namesake } = cardFor(found.creature, cardsNamed(name));
    const base = (same && creatureOfCard(same)) ?? { ...found.creature, name };
    const shown = said.stats ? withCorrections(base, said.stats) : base;
    return { ...found, said, shown, same, namesake };
  });
}

export const cardOf = ({ same, namesake, said }: Planned) => same ?? (said.onNamesake ? namesake : undefined);

/** So many of the largest creatures still fit one message to the worker. */
const BATCH = 200;

/** Answers whether all were kept. Those that were are known again, so a second try makes no doubles. */
export async function keepAsCards(plan: readonly Planned[], campaign: string): Promise<boolean> {
  for (const { same, shown } of plan) {
    if (!same || canonicalJson(same.stats?.sheet) === canonicalJson(shown.sheet)) continue;
    const edit = { id: same.id, change: { stats: statsOf(shown) }, was: { stats: same.stats } };
    if (!(await sendToCampaign('editCard', edit, campaign)).ok) return false;
  }
  const arriving = plan
    .filter(({ same }) => !same)
    .map((planned): Arriving => {
      const card = cardOf(planned);
      const way = card?.stats ? { replaces: card.id, seen: versionOf(card) } : { updates: card?.id };
      return { ...cardOfCreature(planned.shown), ...way };
    });
  for (let from = 0; from < arriving.length; from += BATCH)
    if (!(await sendToCampaign('addCards', { cards: arriving.slice(from, from + BATCH) }, campaign)).ok) return false;
  return true;
}

export async function keepInLibrary(plan: readonly Planned[], source: string, replace?: boolean): Promise<boolean> {
  const creatures = plan.map(({ creature, shown, said }) => ({
    ...creature,
    amended: said.name || said.stats ? shown : undefined,
  }));
  const sent = await addToLibrary({ source, creatures, replace }, { send: sendQuietly, newId });
  if (!sent.ok) complain(sent.error.message);
  return sent.ok;
}

/** With the party, if the fight is new. Only someone whose card keeps them from the players comes in hidden. */
export async function entrantsFor(plan: readonly Planned[], head: Head): Promise<Entrant[]> {
  const { absent } = await muster('', { head, settings: settings.peek(), reader: copyingReader() });
  const foes = plan.map((planned) => {
    const card = cardOf(planned);
    return entrantFrom(planned.shown, { copies: planned.said.copies, hidden: card && comesInHidden(card) });
  });
  return [...absent, ...foes];
}
