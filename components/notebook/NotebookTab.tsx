import { ChevronLeft, Download, Import, Library, Plus } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import type { CardListing } from '../../engine/model/card';
import { isKept } from '../../engine/save/creatures';
import { plural } from '../../engine/words';
import { useDraft } from '../game-kit/drafts';
import { Button, IconButton } from '../kit/Button';
import { Chips } from '../kit/Chips';
import { useLongWork } from '../kit/LongWork';
import { Private } from '../kit/Veil';
import { PROMPT_ID } from '../rolls/focus-prompt';
import { OPEN_CREATURE, openBestiary, THE_LIST } from '../store/bestiary';
import { board } from '../store/board';
import { cardList } from '../store/cards';
import { importing } from '../tables/importing';
import { Bestiary } from './Bestiary';
import { CardList } from './CardList';
import { everyCreature, keptCreatures } from './creature-list';
import { LazyCreature } from './lazy';
import { OpenCard } from './OpenCard';
import { NEW_CARD, OPEN_CARD, openCard } from './open-card';
import { Withheld } from './Withheld';
import './notebook.css';

const SIDES = [
  { value: false, label: 'Cards' },
  { value: true, label: 'Creatures' },
];

/** The campaign's cards, or the user's library of creatures. */
export function NotebookTab() {
  const [card] = useDraft(OPEN_CARD, undefined, v.string());
  const [creature, setCreature] = useDraft(OPEN_CREATURE, undefined, v.string());
  const list = cardList.value;
  const inLibrary = creature !== undefined;
  const wanted = creature ?? card;
  const isThere = (inLibrary ? keptCreatures.value : list)?.some(({ id }) => id === wanted);
  const open = wanted === NEW_CARD || isThere ? wanted : undefined;
  const page = useFollowingFocus(open);
  // Otherwise one that is restored would open by itself, and hide the list whose sheet is open.
  const isGone = everyCreature.value.some((one) => one.id === creature && !isKept(one));
  useLayoutEffect(() => {
    if (isGone) setCreature(THE_LIST);
  }, [isGone]);
  if (!list) return null;
  const hasSides = inLibrary || keptCreatures.value.length > 0;
  return (
    <div class="notebook-frame">
      <div class={open ? 'notebook notebook-reading' : 'notebook'}>
        <div class="notebook-index scroller stack">
          {hasSides && (
            <Chips
              label="Cards or creatures"
              tiles
              options={SIDES}
              value={inLibrary}
              onChange={(toLibrary) => setCreature(toLibrary ? THE_LIST : undefined)}
            />
          )}
          {inLibrary ? <Bestiary open={open} /> : <Cards list={list} open={open} />}
          {!hasSides && (
            <Button look="quiet" icon={Library} onClick={() => openBestiary()}>
              Your library of creatures
            </Button>
          )}
        </div>
        {open && (
          <div ref={page} key={open} class="notebook-page scroller stack" tabIndex={-1}>
            <Button
              look="quiet"
              class="notebook-back"
              icon={ChevronLeft}
              onClick={() => (inLibrary ? openBestiary() : openCard(undefined))}
            >
              All {inLibrary ? 'creatures' : 'cards'}
            </Button>
            {inLibrary ? <LazyCreature id={open} /> : <OpenCard id={open} />}
          </div>
        )}
      </div>
    </div>
  );
}

function Cards({ list, open }: { list: readonly CardListing[]; open?: string }) {
  const exporting = useLongWork();
  return (
    <>
      <div class="row">
        <h2 class="caption grow">{list.length > 0 ? plural(list.length, 'card') : 'Notebook'}</h2>
        {(list.length > 0 || board.value?.people.some(({ sheet }) => sheet)) && (
          <IconButton
            label="Export as Markdown"
            icon={Download}
            onClick={() =>
              exporting.run('Exporting', async (progress) => (await import('./export-cards')).exportCards(progress))
            }
          />
        )}
        <Button look="chip" icon={Import} onClick={() => (importing.value = { as: 'cards' })}>
          Import
        </Button>
        <Button look="chip" icon={Plus} onClick={() => openCard(NEW_CARD)}>
          New card
        </Button>
      </div>
      {exporting.bar}
      {list.length === 0 ? (
        <Beginning />
      ) : (
        <Private what="the list of cards">
          <CardList list={list} open={open} />
          <Withheld list={list} />
        </Private>
      )}
    </>
  );
}

/** The button that opened or closed a card goes away, so the focus moves on. The prompt keeps its own. */
function useFollowingFocus(open: string | undefined) {
  const page = useRef<HTMLDivElement>(null);
  const last = useRef(open);
  useLayoutEffect(() => {
    const [before, { activeElement }] = [last.current, document];
    last.current = open;
    if (before === open || activeElement?.id === PROMPT_ID || page.current?.contains(activeElement)) return;
    (page.current ?? document.getElementById(`card-${before}`))?.focus();
  }, [open]);
  return page;
}

function Beginning() {
  return (
    <div class="card stack">
      <p>Index cards for your people, places and threads. Each starts secret. In the prompt:</p>
      <ul class="stack hint">
        <li>
          <kbd>/person Gellan: smuggler</kbd> makes one. So do <kbd>/place</kbd>, <kbd>/thread</kbd> and{' '}
          <kbd>/card</kbd>.
        </li>
        <li>
          <kbd>gellan</kbd> finds it again.
        </li>
        <li>
          <kbd>npc</kbd> makes someone up, for you to keep.
        </li>
        <li>Paste a page of prep, and each heading becomes a card.</li>
      </ul>
    </div>
  );
}
