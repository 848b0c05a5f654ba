import type { LucideIcon } from 'lucide-preact';
import type { FunctionComponent } from 'preact';
import type { Game, InputOf, Move, Phased, PublicRules } from '../../engine/games/contract';
import type { Batch } from '../../engine/model/batch';
import type { DicePlan } from '../../engine/model/held-roll';

interface AnyGame {
  moves: Record<string, unknown>;
  view(...parts: never[]): unknown;
  playersView(...parts: never[]): unknown;
}

export interface PlayOptions {
  /** The topics of the drafts that the move is made from. They go when it is played, and stay if it is not. */
  spends?: readonly string[];
  /** The host's alone: faces that the screen already has, or a wish to be asked for them. */
  dice?: DicePlan;
}

/** Answers whether the move was accepted. One that waits for real dice has been. */
export type Play<G extends AnyGame> = <Name extends keyof G['moves'] & string>(
  move: Name,
  input: InputOf<G['moves'][Name]>,
  options?: PlayOptions,
) => Promise<boolean>;

export interface PlayProps<G extends AnyGame> {
  view: ReturnType<G['view']>;
  /** The part that the host plays, if they have taken one. */
  me?: string;
  play: Play<G>;
}

export interface SeatProps<G extends AnyGame, Own = unknown> {
  view: ReturnType<G['playersView']>;
  /** The game's `privateView`. */
  own: Own;
  /** The seat's person. A newcomer's id is not among the game's parts yet. */
  me: string;
  /** The name that the player joined under. */
  player: string;
  play: Play<G>;
}

export interface SetUpProps<Setup> {
  start(campaignName: string, setup: Setup): unknown;
}

export interface WantedDice {
  /** The id of the roll that is held for them. */
  held?: string;
  batch: Batch;
  /** Answers false when the faces were refused, and so should stay on the pad. */
  answer(faces: number[] | 'roll the rest'): unknown;
}

/** What seats and onlookers draw. */
interface PublicScreensOf<G extends AnyGame, PublicView> {
  /** A seat never plays a move, but it needs the rules to say what one is made against. */
  game: G;
  icon: LucideIcon;
  /** Each needs 4.5:1 on its theme's ground, surface and raised colours. */
  accent: { light: string; dark: string };
  /** What a player does on their own device, during the set-up and then in play. */
  SeatSetUp?: FunctionComponent<{ me: string; player: string }>;
  Seat?: FunctionComponent<SeatProps<G, never>>;
  /** What onlookers see of the set-up and then of play. Read-only, and sized in `em` to be drawn at any size. */
  SetUpBoard?: FunctionComponent;
  Centrepiece: FunctionComponent<{ view: PublicView }>;
  /** What onlookers see under an ending that play goes on from. */
  Sequel?: FunctionComponent<{ view: PublicView }>;
  /** What `print.html` puts on paper. */
  Printout?: FunctionComponent<{ view: PublicView }>;
}

interface ScreensOf<G extends AnyGame, Setup, PublicView> extends PublicScreensOf<G, PublicView> {
  SetUp: FunctionComponent<SetUpProps<Setup>>;
  Play: FunctionComponent<PlayProps<G>>;
  /** Stands in for the usual pad whenever the host types in dice. */
  DicePad?: FunctionComponent<WantedDice & { view: PublicView }>;
}

export type PublicScreens = Omit<PublicScreensOf<Game, unknown>, 'game'> & { game: PublicRules };
export type Screens = ScreensOf<Game, unknown, unknown>;

/** Checks what players see against the game's types, which it keeps for `defineScreens`. */
export function definePublicScreens<G extends AnyGame>(
  screens: { game: G } & NoInfer<PublicScreensOf<G, ReturnType<G['playersView']>>>,
): PublicScreensOf<G, ReturnType<G['playersView']>> {
  return screens;
}

/** Checks a game's screens against its types, then forgets them, so that the shell can hold any game's. */
export function defineScreens<
  State extends Phased,
  Setup,
  Moves extends Record<string, Move<State, unknown>>,
  View,
  PublicView,
>(
  screens: { game: Game<State, Setup, Moves, View, PublicView> } & NoInfer<
    ScreensOf<Game<State, Setup, Moves, View, PublicView>, Setup, PublicView>
  >,
): Screens {
  return screens as unknown as Screens;
}

/** The style that gives an element, and all inside it, a game's accent. */
export function accentOf(screens: Pick<Screens, 'accent'> | undefined) {
  return screens && { '--light-accent': screens.accent.light, '--dark-accent': screens.accent.dark };
}
