import * as v from 'valibot';
import { checkedDraft, type PrivateDraft, partsOfTopic } from '../../engine/model/draft';
import type { Schema } from '../../engine/schemas';
import type { Projection } from '../../engine/views/projection';
import type { DraftBook } from '../game-kit/draft-book';
import { publicScreensOf } from '../games/public';

/** Words that were typed for the others to see, in a form that the game left behind before they had arrived. */
export const LATE = 'seat-late';
export const lateSchema = v.array(v.string());

/** The keys under which a draft says which step it is for. */
const DATES = ['step', 'moment'];

/** A text was typed, and not chosen, if any other could stand in its place. */
function typedIn(value: unknown, schema: Schema<unknown>): string[] {
  const texts: string[] = [];
  JSON.stringify(value, (key, part) => {
    if (typeof part === 'string' && !DATES.includes(key)) texts.push(part);
    return part;
  });
  const without = (text: string) => JSON.parse(JSON.stringify(value), (_, part) => (part === text ? '…' : part));
  return texts.filter((text) => checkedDraft(without(text), schema) !== undefined).map((text) => text.trim());
}

/** Gives the player back whatever they typed in this draft that the game does not hold. */
export function keepLateWords(drafts: DraftBook, { topic, value }: PrivateDraft, { game, seat }: Projection): void {
  const schema = publicScreensOf(game?.id)?.game.drafts?.[partsOfTopic(topic).name]?.schema;
  const kept = drafts.read(LATE, lateSchema) ?? [];
  const held = JSON.stringify([game?.view, seat?.people, kept]);
  const late = schema ? typedIn(value, schema).filter((text) => text && !held.includes(JSON.stringify(text))) : [];
  if (late.length > 0) drafts.write(LATE, [...kept, ...new Set(late)]);
}
