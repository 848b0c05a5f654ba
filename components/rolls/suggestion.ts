import type { ComponentChildren } from 'preact';
import type { CommandName } from '../../engine/commands';
import { type Ask, askKey, kindOf } from '../../engine/model/ask';
import type { Audience } from '../../engine/model/audience';
import type { Audiences, Head } from '../../engine/model/campaign';
import { flippedIf } from '../../engine/model/draft';
import type { Pin } from '../../engine/model/pin';
import type { Likelihood } from '../../engine/oracles/question';
import type { Manner } from '../store/next-entry';
import type { CampaignInput } from '../store/send';
import { matcher } from './names';

/** The kind of entry that something writes, or its audience when that is fixed. */
type Writes = keyof Audiences | Audience;

/** One thing that Enter could do with what has been typed. */
export interface Suggestion {
  /** Finds a pick again in a later reading, so a switch has one key for on and another for off. */
  key: string;
  label: string;
  /** What stands for the label in a veiled line, when its sort is not enough. */
  veiledLabel?: string;
  /** What sort of thing it is: "Oracle". */
  sort: string;
  odds?: string;
  /** Left out, it writes no entry. */
  writes?: Writes;
  /** Its entry is not the one that a mask is meant for. */
  keepsMask?: boolean;
  /** Its line or its preview holds a secret, whoever is to see its entry. */
  tellsSecret?: boolean;
  /** Why it would be refused. */
  problem?: string;
  pin?: Pin;
  /** Shown under the list while it is the chosen one. */
  details?: ComponentChildren;
  /** Answers whether it was done. If not, the line is given back. */
  run(line: SentLine): Promise<boolean>;
}

/** A line on its way, with the audience that the preview showed. */
interface SentLine extends Manner {
  /** Sends to the campaign in which the line was typed, and spends the line and its mask in the same write. */
  send<Name extends CommandName>(command: Name, input: CampaignInput<Name>): Promise<boolean>;
}

export interface Reading {
  suggestions: Suggestion[];
  /** Why Enter does nothing, unless one of the suggestions is chosen first. */
  problem?: string;
  /** What the first suggestion leaves out. */
  warning?: string;
  /** What a line that has no suggestion yet is going to write. */
  writes?: Writes;
  /** If `certain`, no name is looked for. A `guess` comes after every name found; any other, after an exact one. */
  claim?: 'certain' | 'guess';
}

/** What a line is read against. */
export interface LineContext {
  /** The campaign in which it was typed, which may no longer be the open one. */
  head?: Head;
  likelihood?: Likelihood;
  changeLine?(change: { likelihood: Likelihood }): void;
}

/** Claims text by its form, as dice or a command. */
export type TextReader = (text: string, context: LineContext) => Reading | undefined | Promise<Reading | undefined>;

/** Finds things by name. */
export type Finder = (text: string, context: LineContext) => Found[] | Promise<Found[]>;

export type Found = Suggestion & { score: number };

/** Whether the mask was on when the line was typed, and whether it is on in the campaign now. */
export interface Mask {
  line: boolean;
  campaign: boolean;
}

/** Where the two masks disagree, it is secret. */
export function audienceOf({ writes }: { writes?: Writes }, head: Head | undefined, mask: Mask): Audience | undefined {
  if (writes === undefined || writes === 'gm' || writes === 'everyone') return writes;
  return mask.line === mask.campaign ? flippedIf(mask.line, head?.audiences[writes] ?? 'gm') : 'gm';
}

/** Whether a shared screen must not show the line. One that means nothing yet may become a secret. */
export function isSecret(reading: Reading, chosen: Suggestion | undefined, head: Head | undefined, mask: Mask) {
  const meant = chosen?.writes ? [chosen] : [reading, ...reading.suggestions];
  // The whole list is on screen, so one secret in it is enough.
  return (
    reading.suggestions.some((each) => each.tellsSecret) || meant.some((each) => audienceOf(each, head, mask) === 'gm')
  );
}

export function askSuggestion(ask: Ask, label: string, sort: string): Suggestion {
  return {
    key: askKey(ask),
    label,
    sort,
    writes: kindOf(ask),
    pin: { label, ask },
    run: ({ send, audience }) => send('ask', { ask, audience }),
  };
}

export function noteSuggestion(text: string): Suggestion {
  return {
    key: 'note',
    label: 'Write it in the journal',
    sort: 'Note',
    writes: 'note',
    run: ({ send, audience }) => send('note', { text, audience }),
  };
}

export const MOST_SUGGESTIONS = 6;

/** The best few of `items`, by their names. */
export function findByName<Item>(
  text: string,
  items: readonly Item[],
  nameOf: (item: Item) => string,
  suggest: (item: Item) => Suggestion,
): Found[] {
  const score = matcher(text);
  return items
    .map((item) => ({ item, score: score(nameOf(item)) }))
    .filter((match) => match.score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_SUGGESTIONS)
    .map((match) => ({ ...suggest(match.item), score: match.score }));
}
