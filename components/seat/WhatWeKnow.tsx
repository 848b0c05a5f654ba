import { BookMarked } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import { plainText } from '../../engine/markdown/tree';
import { oncePer } from '../../engine/values';
import type { ProjectedCard } from '../../engine/views/projected-cards';
import { numeral } from '../../engine/words';
import { listVolumes } from '../../seats/wire/parcels';
import { Button } from '../kit/Button';
import { SheetButton } from '../kit/Sheet';
import { TextField } from '../kit/TextField';
import { CardBody } from '../players/PublicCards';
import { found } from '../sheet/Moves';
import type { Visit } from './visit';
import './between-games.css';

const FIRST_ROWS = 40;

const soughtOf = oncePer(({ name, kind, text }: ProjectedCard) => ({ name, heading: kind, text: plainText(text) }));
const byName = new Intl.Collator('en', { numeric: true }).compare;

export function WhatWeKnowButton({ visit }: { visit: Visit }) {
  return (
    <SheetButton icon={BookMarked} label="What we know" data-reads>
      {() => <WhatWeKnow visit={visit} />}
    </SheetButton>
  );
}

/** Every card that this seat has been shown. */
function WhatWeKnow({ visit }: { visit: Visit }) {
  const { table, parcels = {}, asOf } = visit.view.value;
  const [search, setSearch] = useState('');
  const [rows, setRows] = useState(FIRST_ROWS);
  const volumes = (table ? listVolumes(table.projection) : []).map(({ name }) => parcels[name]);
  const cards = useMemo(() => {
    const all = volumes.flatMap((volume) => (volume?.value ?? []) as ProjectedCard[]);
    // While the volumes are bound anew, an old one and a new one can both hold a card.
    const distinct = new Map(all.map((card) => [JSON.stringify(card), card]));
    return [...distinct].sort(([, one], [, other]) => byName(one.name, other.name));
  }, [parcels]);
  const shown = useMemo(() => found(cards, search, ([, card]) => soughtOf(card)), [cards, search]);
  const isWhole = volumes.every((volume) => volume?.isCurrent);
  return (
    <div class="stack" data-reads>
      {cards.length > 1 && (
        <TextField
          label="Search what we know"
          hideLabel
          placeholder={`Search ${numeral(cards.length)} cards`}
          value={search}
          onInput={setSearch}
        />
      )}
      <p class="hint known-status" role="status">
        {!isWhole &&
          (asOf === undefined ? 'Fetching cards from the host… ' : 'Some cards are not on this device yet. ')}
        {isWhole && cards.length === 0 && 'Nothing yet. Every card that the host shows you is kept here.'}
        {cards.length > 0 && shown.length === 0 && 'No card holds those words.'}
      </p>
      {shown.length > 0 && (
        <ul class="known-cards" aria-label="Cards">
          {shown.slice(0, rows).map(([key, card]) => (
            <KnownCard key={key} card={card} isAlone={shown.length === 1} />
          ))}
        </ul>
      )}
      {shown.length > rows && (
        <Button look="quiet" onClick={() => setRows(rows * 2)}>
          Show more cards ({numeral(shown.length - rows)})
        </Button>
      )}
    </div>
  );
}

/** Its pictures are fetched only once it is opened. */
function KnownCard({ card, isAlone }: { card: ProjectedCard; isAlone: boolean }) {
  const [chosen, choose] = useState<boolean>();
  const isOpen = chosen ?? isAlone;
  const { name, kind, isPrivate, pictures } = card;
  const about = [kind !== 'note' && kind, pictures && 'picture', isPrivate && 'not shown to everyone'].filter(Boolean);
  return (
    <li class={isPrivate ? 'known-card known-private' : 'known-card'}>
      <button type="button" aria-expanded={isOpen} onClick={() => choose(!isOpen)}>
        <b>{name}</b> <span class="hint">{about.join(' · ')}</span>{' '}
        {!isOpen && (
          <span class="hint truncate known-start" aria-hidden>
            {soughtOf(card).text.slice(0, 120)}
          </span>
        )}
      </button>
      {isOpen && <CardBody card={card} />}
    </li>
  );
}
