import { computed, signal } from '@preact/signals';
import { board } from './board';
import { switches } from './mirror';
import { openTab } from './open-tab';

/** A sheet goes by the id of its person, and a picture by its card's. A row is the fight's, and opens its creature. The moves are the ruleset's. */
export type Openable =
  | { kind: 'card' | 'creature' | 'sheet' | 'row'; id: string }
  | { kind: 'picture'; id: string; hash: string }
  | { kind: 'moves'; id?: never };

/** What has been opened on Play. It takes Play's place, or in a wide window the middle column. */
export const opened = signal<Openable | undefined>(undefined);

export function backToPlay(): void {
  opened.value = undefined;
}

// Neither another campaign nor a new fight may begin out of sight, and a row goes with its fight.
switches.subscribe(backToPlay);
computed(() => board.value?.fight?.began).subscribe(
  (began) => (began !== undefined || opened.peek()?.kind === 'row') && backToPlay(),
);

/** The name of the creature that Fight has just brought in. Its rolls are at hand until a turn passes. */
export const brought = signal<string | undefined>(undefined);

// While initiative is being called, the turn moves and none has passed.
computed(() => {
  const fight = board.value?.fight;
  return fight && (fight.opening ? 'opening' : `${fight.round} ${fight.turn}`);
}).subscribe((moment) => {
  if (moment !== 'opening') brought.value = undefined;
});
switches.subscribe(() => {
  brought.value = undefined;
});

export function openOnPlay(thing: Openable): void {
  opened.value = thing;
  openTab.value = 'Play';
}

export function showPlay(): void {
  backToPlay();
  openTab.value = 'Play';
}
