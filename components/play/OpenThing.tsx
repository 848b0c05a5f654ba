import { ChevronLeft } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { GM_ONLY } from '../../engine/model/audience';
import { isOfParty } from '../../engine/sheets/cast';
import { PersonSheet, TableMoves } from '../characters/lazy';
import { OpenRow } from '../fights/lazy';
import { openableOf } from '../fights/openable';
import { Button } from '../kit/Button';
import { isPopoverOpen } from '../kit/Popover';
import { mayShow } from '../kit/Veil';
import { LazyCreature } from '../notebook/lazy';
import { OpenCard } from '../notebook/OpenCard';
import { OpenPicture } from '../notebook/OpenPicture';
import { focusPrompt, PROMPT_ID } from '../rolls/focus-prompt';
import { board } from '../store/board';
import { cardList } from '../store/cards';
import { backToPlay, type Openable, opened, openOnPlay } from '../store/opened';
import { shownPeople } from '../store/people';

/**
 * What has been opened. With nothing, it is whoever acts in the fight, or the character of someone who plays alone.
 * Over a game, the actor can be put away for their turn.
 */
export function OpenThing({ overGame }: { overGame: boolean }) {
  const [putAwayIn, setPutAwayIn] = useState<string>();
  const asked = opened.value;
  const back = asked?.kind === 'picture' ? () => openOnPlay({ kind: 'card', id: asked.id }) : backToPlay;
  if (asked) return <Page thing={asked} isAskedFor onBack={back} />;
  const { fight, people = [] } = board.value ?? {};
  const turn = `${fight?.round} ${fight?.turn}`;
  const actor = fight?.order.find(({ id }) => id === fight.turn);
  // On a shared screen, even a veil would tell that someone hidden has the turn.
  const actors = actor && mayShow(GM_ONLY) && turn !== putAwayIn && openableOf(actor);
  const [only, ...others] = people.filter((person) => person.sheet && isOfParty(person) && mayShow(person));
  const thing = actors || (only && others.length === 0 && !overGame && { kind: 'sheet' as const, id: only.id });
  return thing ? <Page key="unasked" thing={thing} onBack={overGame ? () => setPutAwayIn(turn) : undefined} /> : null;
}

interface PageProps {
  thing: Openable;
  /** Else it has come by itself. */
  isAskedFor?: boolean;
  onBack?(): void;
}

function Page({ thing, isAskedFor, onBack }: PageProps) {
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const onKey = ({ key, defaultPrevented }: KeyboardEvent) => {
      if (key === 'Escape' && !defaultPrevented && !document.querySelector('dialog[open]') && !isPopoverOpen())
        onBack?.();
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, [onBack]);
  useLayoutEffect(() => {
    page.current?.scrollTo({ top: 0 });
    // The button that opened it may be out of sight now. The prompt keeps its own focus.
    if (isAskedFor && document.activeElement?.id !== PROMPT_ID) page.current?.focus();
  }, [thing.kind, thing.id]);
  useLayoutEffect(() => () => void (page.current?.contains(document.activeElement) && focusPrompt()), []);
  return (
    <section ref={page} class="open-thing scroller stack" aria-label="Open on Play" tabIndex={-1}>
      {onBack && (
        <Button look="quiet" class="open-thing-back" icon={ChevronLeft} title="Escape" onClick={onBack}>
          Back to {thing.kind === 'picture' ? 'its card' : 'Play'}
        </Button>
      )}
      {thing.kind === 'moves' ? <TableMoves /> : <SheetAndCard key={thing.id} {...thing} isAskedFor={isAskedFor} />}
    </section>
  );
}

/** Someone who has both shows both, with the one that was opened first. */
function SheetAndCard({ isAskedFor, ...thing }: Extract<Openable, { id: string }> & { isAskedFor?: boolean }) {
  if (thing.kind === 'picture') return <OpenPicture {...thing} />;
  const { kind, id } = thing;
  if (kind === 'row') return <OpenRow id={id} />;
  if (kind === 'creature') return <LazyCreature id={id} />;
  if (kind === 'card') return <OpenCard id={id} withoutMentions={!isAskedFor} />;
  const person = shownPeople.value.find((each) => each.id === id);
  const card = cardList.value?.find((listed) => listed.id === person?.card && mayShow(listed));
  return (
    <>
      <PersonSheet person={id} />
      {card && <OpenCard id={card.id} withoutMentions isUnderSheet />}
    </>
  );
}
