import { MonitorUp, Pin } from 'lucide-preact';
import * as v from 'valibot';
import { CARD_KINDS, type CardListing } from '../../engine/model/card';
import { useDraft } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { Chips } from '../kit/Chips';
import { TextField } from '../kit/TextField';
import '../rolls/roll-list.css';
import { Paged } from '../tables/Paged';
import { KINDS } from './kinds';
import { openCard } from './open-card';
import { useFoundCards } from './use-found-cards';

const FILTERS = [
  { value: 'all' as const, label: 'All' },
  ...CARD_KINDS.map((value) => ({ value, label: KINDS[value].many })),
];

export function CardList({ list, open }: { list: readonly CardListing[]; open?: string }) {
  const [search, setSearch] = useDraft('notebook-search', '');
  const [only, setOnly] = useDraft('notebook-kind', 'all', v.picklist(['all', ...CARD_KINDS]));
  const found = useFoundCards(list, search).filter(({ kind }) => only === 'all' || kind === only);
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
          {search || only === 'all' ? (
            'No card here holds those words.'
          ) : (
            <>
              None yet. Type <kbd>/{only === 'note' ? 'card' : only}</kbd> and a name in the prompt.
            </>
          )}
        </p>
      ) : (
        <Paged key={`${only} ${search}`} items={found} step={40} what="cards" class="roll-list card card-list">
          {({ id, kind, name, closed, pinned, shown }) => (
            <li key={id} class="row">
              <Button
                look="item"
                id={`card-${id}`}
                class="grow"
                icon={KINDS[kind].icon}
                aria-current={id === open || undefined}
                onClick={() => openCard(id)}
              >
                <span class="grow">{name}</span> {closed && kind === 'thread' && <span class="hint">closed</span>}
                {pinned && <Pin size={14} role="img" aria-label="pinned" />}
                {shown && <MonitorUp size={14} role="img" aria-label="shown" />}
              </Button>
            </li>
          )}
        </Paged>
      )}
    </>
  );
}
