import type { Part } from '../model/actor';
import type { Draft } from '../model/draft';
import type { Row, Tone } from '../model/entry';
import type { Pin } from '../model/pin';
import type { Failure } from '../result';
import type { Schema } from '../schemas';
import type { Field } from './fields';
import { withoutSecrets } from './maybe-secret';
import type { Moment, Turn } from './turn';

/** Small plain JSON. The phase is a tagged union, and holds whatever exists only during it. */
export interface Phased {
  phase: { name: string };
}

/** A move that is ready to play as it stands. The prompt finds it by its label. */
export interface Offer<Input = unknown> {
  label: string;
  input: Input;
  odds?: string;
  /** Its label names a secret, which a shared screen must not show. */
  secret?: boolean;
}

export interface Move<State extends Phased, Input, Phase = State['phase']> {
  /** Names the move in a refusal: "Roll an action". */
  name: string;
  /** Left out, the move is open in every phase. */
  during?: readonly State['phase']['name'][];
  input: Schema<Input>;
  /** The ids of the people whose seats may make it with this input. The host always may, and without `by` alone. */
  by?(context: { state: State; phase: Phase; input: Input }): readonly (string | number)[];
  /**
   * What it is made against, as plain JSON from the players' view: it is stale only when that has changed. Playing it
   * should change that too, or a double press plays it twice. Left out, it is all of the game that its actor sees.
   */
  against?(view: never, input: Input): unknown;
  /** A step on the way to another move, such as naming its opponent, which takes no narration and is never amended. */
  prepares?: true;
  /** Every offer must be accepted by `play`. */
  offers?(context: { state: State; phase: Phase }): Offer<Input>[];
  /** Works on its own copy of the state, which is thrown away when it refuses. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a move that never refuses has no return statement
  play(context: { state: State; phase: Phase; input: Input; turn: Turn }): Failure | void;
}

/** Gives a game its `move` function, which narrows `phase` to the phases named in `during`. */
export function movesOf<State extends Phased>() {
  return <Input, Name extends State['phase']['name'] = State['phase']['name']>(
    move: Move<State, Input, State['phase'] & { name: Name }> & { during?: readonly Name[] },
  ): Move<State, Input> => move;
}

export interface Ending {
  /** One of the game's `endings`. */
  id: string;
  title: string;
  tone: Tone;
  text: string;
  story: Row[];
  /** False when the campaign goes on through a move, as to a next mission. */
  final: boolean;
}

/** How this step is told: who speaks, about what, and what the last result means for the story. */
export interface Guidance {
  /** Stays in view. */
  line: string;
  /** One press away. */
  more?: Row[];
}

/** A draft that the players see as it is made. Any other draft stays with whoever typed it. */
export interface SharedDraft {
  /** As loose as a half-filled form, and bounded, since seats write it. */
  schema: Schema<unknown>;
  /** The phases in which it shows, with `setup` for before the start. */
  during: readonly string[];
  /** Who may write it besides the host: the person whom its topic names, or anyone who has a part. */
  by?: 'owner' | 'anyone';
}

/** What anyone at the table may know, in finished words. */
export interface Situation {
  /** Where we are: "Containment". */
  headline: string;
  /** The one number that matters, short enough for the folded overlay: "Chaos 6". */
  glance: string;
  /** Whose turn it is, when it is one person's. */
  turn?: string;
  /** The ids of all for whom the game waits, whose seats say that it is their turn. */
  waitsFor?: readonly string[];
  /** What happens next, as a sentence. */
  next: string;
  tracks: Row[];
  /** What can be chosen now, with the odds. */
  choices: Row[];
  guidance?: Guidance;
  ending?: Ending;
}

export interface About {
  name: string;
  tagline: string;
  players: string;
  /** With no GM, every kind of entry starts public. */
  hasGm: boolean;
  /** The rolls that its campaigns start with as buttons, beside Yes / No. */
  pins?: readonly Pin[];
  /** The shipped ruleset that its characters' sheets can follow. */
  playedOn?: string;
  credits: { designer: string; url: string; terms: string };
  howToPlay: readonly string[];
  /** Where the published game is silent, what we decided. Shown as ours. */
  rulings: readonly string[];
}

export interface Game<
  State extends Phased = Phased,
  Setup = unknown,
  Moves extends Record<string, Move<State, unknown>> = Record<string, Move<State, unknown>>,
  View = unknown,
  PublicView = unknown,
> extends About {
  id: string;
  setupSchema: Schema<Setup>;
  stateSchema: Schema<State>;
  /** The first lifts a stored state from version 1 to 2, and so on. Append only. */
  migrations?: readonly ((state: never) => unknown)[];
  example: { name: string; setup: Setup };
  endings: readonly string[];
  start(setup: Setup, turn: Turn): State;
  moves: Moves;
  /** Phases that only interrupt play, and roll nothing. A roll that is held for real dice waits through them. */
  pauses?: readonly State['phase']['name'][];
  /** All that can be corrected now, each with its `reach`. A field's `set` writes into the state that listed it. */
  fields(state: State): Field[];
  /** Draws the consequences of every move and correction, such as reaching an ending or lifting one. */
  settle?(state: State, turn: Turn): void;
  /** What is being played now, such as a mission. A campaign that bears this name follows it when it changes. */
  title?(state: State): string;
  /**
   * All whom a player can be now. Each is a person of the campaign, whom only a correction renames: of the field that
   * has their id, or `<id>.name`.
   */
  parts(state: State): Part[];
  /** The parts that every game of it has, which can be taken during the set-up. */
  roles?: readonly Part[];
  /** Names the part that a player makes for themselves, in the set-up's `character` draft or later at their `Seat`. */
  newcomer?: string;
  drafts?: Record<string, SharedDraft>;
  view(state: State, moment: Moment): View;
  /** Built from an allow-list, never by deleting secrets from the GM's view. */
  playersView(state: State): PublicView;
  /** What one person knows that the others do not. */
  privateView?(state: State, person: string): unknown;
  /** Takes the players' view, and the choices that are being made in the open, so it cannot hold a secret. */
  situation(view: PublicView, drafts?: readonly Draft[]): Situation;
}

/** The parts of a game and of its moves that only the host runs. The seat's page is built without them. */
export const HOSTS_RULES = {
  game: [
    'setupSchema',
    'stateSchema',
    'example',
    'start',
    'fields',
    'settle',
    'title',
    'parts',
    'view',
    'playersView',
    'privateView',
    'situation',
  ],
  move: ['name', 'during', 'input', 'by', 'offers', 'play'],
} as const;

/** What is left of a game at a seat. */
export type PublicRules = Omit<Game, 'moves' | (typeof HOSTS_RULES.game)[number]> & {
  moves: Record<string, Omit<Move<Phased, unknown>, (typeof HOSTS_RULES.move)[number]>>;
};

/** The views that players get are handed a state from which the dice of secret moves are already gone. */
export function defineGame<
  State extends Phased,
  Setup,
  Moves extends Record<string, Move<State, unknown>>,
  View,
  PublicView,
>(game: Game<State, Setup, Moves, View, PublicView>): Game<State, Setup, Moves, View, PublicView> {
  return {
    ...game,
    playersView: (state) => game.playersView(withoutSecrets(state)),
    privateView: (state, person) => game.privateView?.(withoutSecrets(state), person),
  };
}

export type InputOf<M> = M extends { input: Schema<infer Input> } ? Input : never;
