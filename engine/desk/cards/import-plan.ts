// What the preview of an import proposes for each note, what it has been told, and the commands that come of both.
import * as v from 'valibot';
import { CARD_KINDS, CARD_LIMITS, type CardKind, faultInText, lengthOfCard } from '../../model/card';
import type { ArrivingPicture } from '../../model/picture';
import { present, sum } from '../../values';
import { numeral } from '../../words';
import type { Arrival, Target } from './arrivals';
import type { Arriving } from './commands';
import type { VaultFile } from './text/vault';
import { replacedBy } from './versions';

/** Where a note goes: into a new card, unless it names one. */
const waySchema = v.object({ target: v.optional(v.string()), replace: v.optional(v.boolean()) });
export type Way = v.InferOutput<typeof waySchema>;

/** What the person has said about the notes, by each one's key, and about all of one standing. */
export const answersSchema = v.object({
  kinds: v.optional(v.record(v.string(), v.picklist(CARD_KINDS))),
  leftOut: v.optional(v.record(v.string(), v.boolean())),
  ways: v.optional(v.record(v.string(), waySchema)),
  replace: v.optional(v.boolean()),
  bringBack: v.optional(v.boolean()),
});
export type Answers = v.InferOutput<typeof answersSchema>;

/** A picture's file that has to be stored, and that is known by the hash of its bytes. */
export interface Wanted {
  source: string;
  file: VaultFile;
  /** What it was stored as for another card. */
  storedAs?: string;
  /** These are the very bytes that its note was exported with. */
  isExported: boolean;
}

export interface Planned extends Arrival {
  key: string;
  taken: boolean;
  kind: CardKind;
  chosenKind?: CardKind;
  target?: Target;
  replace: boolean;
  /** Why it cannot go the way that it is sent. */
  fault?: string;
  /** The characters that it adds to the notebook. */
  growth: number;
  isUnticked: boolean;
  /** All that its file has, and those of them that have to be stored. */
  pictures?: ArrivingPicture[];
  wanted?: Wanted[];
  /** Its card has all of its words, but not its pictures as they are now. */
  hasNewPictures?: boolean;
}

/** It has one namesake, of which nothing says that it is the same note. */
export const hasNamesake = ({ standing, targets }: Arrival) =>
  ['new', 'unlike'].includes(standing) && targets.length === 1;

/** Unless it is told otherwise, nothing is replaced, and nothing comes back. */
export function planOf(arrivals: readonly Arrival[], answers: Answers): Planned[] {
  return arrivals.map((arrival, place) => {
    const { card, standing, targets, garbled } = arrival;
    const key = `${place} ${card.name}`;
    const isReplacing = !!answers.replace && hasNamesake(arrival);
    const hasCard = ['same', 'changed', 'moved', 'earlier'].includes(standing);
    const usual = { target: hasCard || isReplacing ? targets[0]?.card.id : undefined, replace: isReplacing };
    const way = (standing !== 'same' && answers.ways?.[key]) || usual;
    const target = targets.find(({ card }) => card.id === way.target);
    const replace = !!target && !!way.replace;
    const after = !target ? card : replace ? replacedBy(target.card, card) : target.merged;
    const fault = faultInText(after);
    const growth = standing === 'same' ? 0 : lengthOfCard(after) - (target ? lengthOfCard(target.card) : 0);
    const isProposed =
      isReplacing || (standing === 'deleted' ? answers.bringBack : !['earlier', 'unlike'].includes(standing));
    const leftOut = answers.leftOut?.[key] ?? (!isProposed || garbled !== undefined);
    const chosenKind = answers.kinds?.[key];
    const kind = chosenKind ?? (arrival.kept ?? after).kind;
    return {
      ...arrival,
      key,
      taken: standing !== 'same' && !fault && !leftOut,
      kind,
      chosenKind,
      target,
      replace,
      fault,
      growth,
      isUnticked: answers.leftOut?.[key] === true,
    };
  });
}

/** Why the notes that are ticked do not fit a notebook of so many cards and characters, if they do not. */
export function faultInRoom(plan: readonly Planned[], cards: number, characters: number): string | undefined {
  const chosen = plan.filter(({ taken }) => taken);
  const over = cards + chosen.filter(({ target, kept }) => !target && !kept).length - CARD_LIMITS.cards;
  if (over > 0)
    return `A campaign holds ${numeral(CARD_LIMITS.cards)} cards at most: that is ${numeral(over)} too many.`;
  const excess = characters + sum(chosen.map(({ growth }) => growth)) - CARD_LIMITS.notebookText;
  if (excess <= 0) return undefined;
  return `A notebook holds ${numeral(CARD_LIMITS.notebookText)} characters at most: that is ${numeral(excess)} too many.`;
}

/** In characters. At six bytes each, which is JSON's worst, it fits one message to the worker. */
const BATCH = 6_000_000;
/** Scaling is slow, so an import that is stopped keeps most of what it has done. */
const PICTURES_IN_BATCH = 40;

/** `count` is of the cards that were asked for. Others go along only so that their cards remember them. */
export interface Batch {
  cards: Arriving[];
  count: number;
  /** What must be stored before its cards are sent, by source. */
  wanted: Map<string, Wanted>;
}

function arrivingOf({ card, target, kept, replace, chosenKind, taken, pictures }: Planned): Arriving {
  const asked = { chosenKind: taken ? chosenKind : undefined, filesPictures: pictures };
  if (kept) return { ...card, ...asked, updates: kept.id, onlyPictures: true };
  const way = replace ? { replaces: target?.card.id, seen: target?.version } : { updates: target?.card.id };
  return { ...card, ...way, ...asked };
}

export function batchesOf(plan: readonly Planned[]): Batch[] {
  const batches: Batch[] = [];
  let room = 0;
  const remembered = plan.filter(({ standing, target, taken }) => standing === 'same' && target && !taken);
  for (const row of [...plan.filter(({ taken }) => taken), ...remembered]) {
    const { card, target, taken, wanted = [] } = row;
    const length = Math.max(lengthOfCard(card), target ? lengthOfCard(target.card) : 0);
    if (length >= room || (wanted.length > 0 && present(batches.at(-1)).wanted.size >= PICTURES_IN_BATCH)) {
      batches.push({ cards: [], count: 0, wanted: new Map() });
      room = BATCH;
    }
    room -= length;
    const batch = present(batches.at(-1));
    batch.cards.push(arrivingOf(row));
    for (const picture of wanted) batch.wanted.set(picture.source, picture);
    if (taken) batch.count += 1;
  }
  return batches;
}
