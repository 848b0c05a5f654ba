import { MonitorUp, Pin } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { distinctName } from '../../engine/desk/cards/search';
import { CARD_KINDS, type CardListing } from '../../engine/model/card';
import { numeral, shortened } from '../../engine/words';
import { useDraft } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { Chips } from '../kit/Chips';
import { TextField } from '../kit/TextField';
import '../rolls/roll-list.css';
import { KINDS } from './kinds';
import { openCard } from './open-card';
import { useFoundCards } from './use-found-cards';

const FILTERS = [
  { value: 'all' as const, label: 'All' },
  ...CARD_KINDS.map((value) => ({ value, label: KINDS[value].many })),
];

const FIRST_ROWS = 40;

export function CardList({ list, open }: { list: readonly CardListing[]; open?: string }) {
  const [search, setSearch] = useDraft('notebook-search', '');
  const [only, setOnly] = useDraft('notebook-kind', 'all', v.picklist(['all', ...CARD_KINDS]));
  const ofKind = useMemo(() => (only === 'all' ? list : list.filter(({ kind }) => kind === only)), [list, only]);
  const [asked, setAsked] = useState({ of: '', rows: 0 });
  const view = `${only} ${search}`;
  const rows = asked.of === view ? asked.rows : FIRST_ROWS;
  // One more than is drawn tells whether there are more.
  const { found, isSeeking } = useFoundCards(ofKind, search, rows + 1);
  return (
    <>
      <TextField
        label="Search cards"
        hideLabel
        placeholder="Search names and text"
        value={search}
        onInput={(text) => setSearch(text || undefined)}
      />
      <Chips label="Kinds of card" tiles options={FILTERS} value={only} onChange={setOnly} />
      {found.length === 0 ? (
        <p class="hint">
          {isSeeking ? (
            'Searching…'
          ) : search || only === 'all' ? (
            'No card here holds those words.'
          ) : (
            <>
              None yet. Type <kbd>/{only === 'note' ? 'card' : only}</kbd> and a name in the prompt.
            </>
          )}
        </p>
      ) : (
        <ul class="roll-list card card-list" aria-busy={isSeeking}>
          {found.slice(0, rows).map((card) => (
            <li key={card.id} class="row">
              <Button
                look="item"
                id={`card-${card.id}`}
                class="grow"
                icon={KINDS[card.kind].icon}
                aria-current={card.id === open || undefined}
                onClick={() => openCard(card.id)}
              >
                <span class="grow">{distinctName(list, card)}</span>{' '}
                {!card.file && card.pictures?.[0] && <span class="hint">{shortened(card.pictures[0].name, 22)}</span>}
                {card.closed && card.kind === 'thread' && <span class="hint">closed</span>}
                {card.pinned && <Pin size={14} role="img" aria-label="pinned" />}
                {(card.shown || card.to) && <MonitorUp size={14} role="img" aria-label="shown" />}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {found.length > rows && (
        <Button look="quiet" onClick={() => setAsked({ of: view, rows: rows * 2 })}>
          Show more cards{!search.trim() && ` (${numeral(found.length - rows)})`}
        </Button>
      )}
    </>
  );
}
