import { computed } from '@preact/signals';
import { UnreadableRecord } from '../backup/Unreadable';
import { lazyComponent } from '../kit/lazy';
import { useStillUnderSheet } from '../kit/Sheet';
import { board } from '../store/board';
import { betweenNights, campaign, campaignId } from '../store/mirror';
import { gameProblem, openGame } from '../store/open-game';
import { opened } from '../store/opened';
import { isWide } from '../store/wide';
import { Beginning, NoCharacters } from './Beginning';
import { Desk } from './Desk';
import { HostGame } from './HostGame';
import { HostSetUp } from './HostSetUp';
import './play.css';

const Recap = lazyComponent(async () => (await import('../journal/Recap')).Recap);
const OpenThing = lazyComponent(async () => (await import('./OpenThing')).OpenThing);

/** A loose roll changes the head, and nothing here. */
const isUnused = computed(() => campaign.value?.journal.count === 0);
const hasGame = computed(() => campaign.value?.gameId !== undefined);
const hasActors = computed(() => Boolean(board.value?.fight || board.value?.people.some(({ sheet }) => sheet)));
const awaitsCharacters = computed(() => Boolean(board.value?.ruleset && !board.value.scene && !hasActors.value));

/**
 * The desk, and the stage under it or beside it. Both keep their place in the page at every width, and while something
 * is open over them, so that neither a resize nor a look at a card closes an editor or loses a scroll position.
 */
export function PlayTab() {
  const id = campaignId.value;
  const showsActors = useStillUnderSheet(isWide.value && hasActors.value);
  if (!id) return null;
  const head = betweenNights.value && !opened.value && campaign.value;
  return (
    <div key={id} class={`play ${opened.value ? 'play-covered' : ''}`}>
      <Desk besideGame={hasGame.value} />
      <div class="stage">
        {head && <Recap head={head} />}
        {(opened.value || showsActors) && <OpenThing overGame={hasGame.value} />}
        <div class="stage-own">{hasGame.value ? <Game /> : <NoGame />}</div>
      </div>
    </div>
  );
}

function NoGame() {
  const Start = useStillUnderSheet(awaitsCharacters.value ? NoCharacters : isUnused.value ? Beginning : undefined);
  if (Start) return <Start />;
  return (
    <p class="stage-empty hint">
      A character or a card opens here: press one, or type its name. In a fight, this shows whoever acts.
    </p>
  );
}

function Game() {
  if (gameProblem.value) {
    return (
      <div class="scroller stack">
        <UnreadableRecord problem={gameProblem.value} />
      </div>
    );
  }
  if (!openGame.value) return null;
  const { screens, state } = openGame.value;
  return state ? <HostGame screens={screens} state={state} /> : <HostSetUp screens={screens} />;
}
