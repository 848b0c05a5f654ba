import type { RepeatedRoll } from '../dice/series';
import type { Game } from '../games/contract';
import type { Annotating } from '../model/annotating';
import type { Ask, Roll } from '../model/ask';
import { askKey, kindOf } from '../model/ask';
import type { Audience } from '../model/audience';
import { isSecret } from '../model/audience';
import type { Audiences, Head } from '../model/campaign';
import type { Dialect } from '../model/dialect';
import type { Narration } from '../model/draft';
import type { Pin } from '../model/pin';
import type { Likelihood } from '../oracles/question';
import type { Bundled } from '../save/collection';
import type { Settings } from '../save/settings';
import type { Reader } from '../save/transaction';
import type { SheetDetails, SheetOpening } from '../sheets/lines/meaning';
import { matcher } from './names';

// What a typed line can mean, as data. The worker reads a line to apply it, and a page reads it only to preview, so a
// reader is a function of its context and changes nothing.

/** What a line is read against. */
export interface LineContext {
  head: Head;
  settings: Settings;
  reader: Reader;
  bundled: Bundled;
  /** The campaign's game, which a page loads only when a line could be one of its moves. */
  game(): Promise<Game | undefined>;
  /** The audience that was chosen for this line. Without one, each kind of entry has its usual audience. */
  audience?: Audience;
  likelihood?: Likelihood;
  /** What goes into the journal with the next move. */
  narration?: Narration;
}

/** What the preview shows under the chosen suggestion. */
export type SuggestionDetails =
  | SheetDetails
  | { kind: 'odds'; rolls: RepeatedRoll[]; dialect: Dialect }
  | { kind: 'likelihood'; chosen: Likelihood; isTyped: boolean }
  | { kind: 'genre' }
  | { kind: 'card'; id: string }
  | { kind: 'card text'; known: string; secret: string };

/** What a page does by itself, with no command. */
export type Opening =
  | SheetOpening
  | { kind: 'card'; id: string }
  | { kind: 'creature'; id: string }
  | { kind: 'saved roll'; roll: Roll }
  | { kind: 'import' }
  | { kind: 'line'; text: string };

/** One thing that Enter could do with a line: run a command, or open something. With a `problem`, it does neither. */
export interface Suggestion {
  /** Finds it again in a later reading, so a switch has one key for on and another for off. */
  key: string;
  label: string;
  /** What stands for the label while the line is veiled. */
  veiledLabel?: string;
  /** What sort of thing it is: "Oracle". */
  sort: string;
  /** In the list of all that can be typed, the heading that it stands under. */
  heading?: string;
  odds?: string;
  details?: SuggestionDetails;
  hint?: string;
  /** Who will see its entry. Left out, it writes none. */
  audience?: Audience;
  /** Who will see it besides the GM, though it is secret. */
  readers?: string[];
  /** In words, who will see it, where only a part of its entry is secret. */
  seenBy?: string;
  /** Its audience is the user's to choose, so it uses up a mask that asks for that audience. */
  usesMask?: boolean;
  /** Its line or its preview holds a secret, whoever is to see its entry. */
  tellsSecret?: boolean;
  problem?: string;
  pin?: Pin;
  command?: string;
  input?: object;
  opens?: Opening;
  usesNarration?: boolean;
  /** The way back from an annotation, which is no undo step. */
  undo?: Annotating;
}

export interface Reading {
  suggestions: Suggestion[];
  /** Why Enter does nothing, unless one of the suggestions is picked first. */
  problem?: string;
  /** What the first suggestion leaves out. */
  warning?: string;
  /** Who would see the entry of a line that has no suggestion yet. */
  audience?: Audience;
  /** If `certain`, no name is looked for. A `guess` comes after every name found; any other, after an exact one. */
  claim?: 'certain' | 'guess';
}

export type Found = Suggestion & { score: number };

/** One row of the list that `/` shows. The manual is checked against these. */
export interface Example {
  example: string;
  does: string;
}

/** It takes every line that opens with its example's first word, and reads the rest. */
export interface SlashCommand extends Example {
  /** Other ways to open the line. */
  also?: RegExp;
  read(rest: string, context: LineContext): Reading | Promise<Reading>;
}

/** All that one tool adds to the prompt. */
export interface Lines {
  /** The heading over its examples in the list that `/` shows. Tools can share one. */
  heading?: string;
  commands?: SlashCommand[];
  /** Claims a line by its form. */
  read?(text: string, context: LineContext): Reading | undefined | Promise<Reading | undefined>;
  /** Finds things by name. */
  find?(text: string, context: LineContext, picked?: string): Found[] | Promise<Found[]>;
  /** What it finds is under way right now, so it comes before a roll, an oracle or a table that fits as well. */
  pressing?: true;
  /** Of what `read` and `find` understand. */
  examples?: Example[];
}

/** The suggestion with this key, or without one the first, if the line can be sent as it stands. */
export function chosenIn({ suggestions, problem }: Reading, key?: string): Suggestion | undefined {
  if (key !== undefined) return suggestions.find((suggestion) => suggestion.key === key);
  return problem ? undefined : suggestions[0];
}

export const VEILED_PROBLEM = 'This line cannot be sent as it stands. Peek to see why.';

/** Whether a shared screen must not show the line. One that means nothing yet may become a secret. */
export function holdsSecret(reading: Reading, chosen: Suggestion | undefined): boolean {
  const meant = chosen?.audience ? [chosen] : [reading, ...reading.suggestions];
  // The whole list is on screen, so one secret in it is enough.
  return reading.suggestions.some(({ tellsSecret }) => tellsSecret) || meant.some(({ audience }) => isSecret(audience));
}

/** For an entry that goes to the audience chosen for the line, or else to the usual one for its kind. */
export function asChosen(kind: keyof Audiences, { head, audience }: LineContext) {
  return { audience: audience ?? head.audiences[kind], usesMask: true };
}

/**
 * The audience that a pin, a saved roll or a past line keeps: the one that it had. One that was public only by default
 * keeps none, so that a recalled roll which is changed into a note does not make that public.
 */
function audienceToKeep(had: Audience | undefined, chosen: Audience | undefined): Audience | undefined {
  return isSecret(had) ? had : chosen;
}

/** `audience` is for what has one of its own. */
export function askSuggestion(
  ask: Ask,
  { label, sort }: Pick<Suggestion, 'label' | 'sort'>,
  context: LineContext,
  audience = asChosen(kindOf(ask), context).audience,
): Suggestion {
  return {
    key: askKey(ask),
    label,
    sort,
    audience,
    usesMask: true,
    pin: { label, ask, audience: audienceToKeep(audience, context.audience) },
    command: 'ask',
    input: { ask, audience },
  };
}

export function noteSuggestion(text: string, audience: Audience): Suggestion {
  return {
    key: 'note',
    label: 'Write it in the journal',
    sort: 'Note',
    audience,
    command: 'note',
    input: { text, audience },
  };
}

/** The score of what comes after everything else that is found. */
export const LAST = 0.1;

/** For a line that names something and cannot be done. Enter says why, and it can still be picked as a note. */
export function asSlips(refused: readonly Suggestion[], text: string): Found[] {
  return [...refused, noteSuggestion(text, 'gm')].map((suggestion) => ({ ...suggestion, score: LAST }));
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
