import { useEffect, useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { readLegibleCards } from '../../engine/desk/cards/records';
import { arrivalsAmong } from '../../engine/desk/cards/text/arrivals';
import { CARD_KINDS, CARD_LIMITS, type Card, type NewCard } from '../../engine/model/card';
import { numeral, plural } from '../../engine/words';
import { useDraft } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { Toggle } from '../kit/Chips';
import { Private } from '../kit/Veil';
import { campaignId, position } from '../store/mirror';
import { sendToCampaign } from '../store/send';
import { newReader } from '../store/storage';
import { Paged } from '../tables/Paged';
import { KINDS } from './kinds';

export const ANSWERS = 'notebook-answers';

/** What the person has said about the cards that were read, by each one's place and name. */
const answersSchema = v.object({
  kinds: v.optional(v.record(v.string(), v.picklist(CARD_KINDS))),
  leftOut: v.optional(v.record(v.string(), v.boolean())),
  replace: v.optional(v.boolean()),
});

interface ArrivalsProps {
  cards: readonly NewCard[];
  fromFiles: boolean;
  /** The text was pasted just now, so Enter keeps the cards. */
  quick: boolean;
  onKept(): void;
}

export function Arrivals({ cards, fromFiles, quick, onKept }: ArrivalsProps) {
  const [answers, setAnswers] = useDraft(ANSWERS, {}, answersSchema);
  const { kinds = {}, leftOut = {}, replace = fromFiles } = answers;
  const [here, setHere] = useState<Card[]>();
  const [saving, setSaving] = useState(false);
  useEffect(() => void readLegibleCards(newReader(), campaignId.peek() ?? '').then(setHere), [position.value]);
  useEffect(() => void (quick && here && document.getElementById('keep-cards')?.focus()), [!here]);
  const arrivals = useMemo(() => here && arrivalsAmong(here, cards), [here, cards]);
  if (!here || !arrivals) return null;

  const rows = arrivals.map(({ card, ...arrival }, place) => {
    const [key, replaced] = [`${place} ${card.name}`, replace ? arrival.namesake : undefined];
    const kind = kinds[key] ?? (card.kind === 'note' && replaced ? replaced.kind : card.kind);
    const kept = { ...card, kind, folder: card.folder || (replaced ?? card).folder, replaces: replaced?.id };
    return { ...arrival, key, card: kept, taken: !arrival.fault && !arrival.isSame && !leftOut[key] };
  });
  const chosen = rows.filter(({ taken }) => taken).map(({ card }) => card);
  const [faulty, namesakes] = [rows.filter(({ fault }) => fault), rows.filter(({ namesake }) => namesake)];
  const over = here.length + chosen.filter(({ replaces }) => !replaces).length - CARD_LIMITS.cards;
  const keep = async () => {
    setSaving(true);
    if ((await sendToCampaign('addCards', { cards: chosen })).ok) onKept();
    else setSaving(false);
  };
  return (
    <div class="stack">
      {faulty.length > 0 && (
        <p class="bad" role="alert">
          {plural(faulty.length, 'card')} cannot be kept. Each says why.
        </p>
      )}
      <Private what="these cards">
        <Paged items={[...faulty, ...rows.filter(({ fault }) => !fault)]} step={30} what="cards" class="arrivals card">
          {({ key, card, fault, isSame, taken }) => (
            <li key={key} class="row">
              <label class="row grow">
                <input
                  type="checkbox"
                  aria-label={card.name}
                  checked={taken}
                  disabled={!!fault || isSame}
                  onChange={() => setAnswers({ ...answers, leftOut: { ...leftOut, [key]: taken } })}
                />
                <span class="grow">
                  <b>{card.name}</b>
                  <span class={fault ? 'hint bad' : 'hint truncate'}>
                    {fault ??
                      (isSame
                        ? 'In the notebook already'
                        : card.replaces
                          ? 'Replaces the card of this name'
                          : (card.known + card.secret).trim().slice(0, 120))}
                  </span>
                </span>
              </label>
              {taken && (
                <Button
                  look="chip"
                  icon={KINDS[card.kind].icon}
                  aria-label={`${KINDS[card.kind].label}: change the kind of ${card.name}`}
                  onClick={() =>
                    setAnswers({
                      ...answers,
                      kinds: { ...kinds, [key]: CARD_KINDS[CARD_KINDS.indexOf(card.kind) + 1] ?? 'person' },
                    })
                  }
                  repeatable
                >
                  {KINDS[card.kind].label}
                </Button>
              )}
            </li>
          )}
        </Paged>
      </Private>
      {namesakes.length > 0 && (
        <div class="row">
          <Toggle checked={replace} onChange={(replace) => setAnswers({ ...answers, replace })}>
            Replace {plural(namesakes.length, 'card')} of the same name
          </Toggle>
        </div>
      )}
      {over > 0 && (
        <p class="bad" role="alert">
          A campaign holds {numeral(CARD_LIMITS.cards)} cards at most: that is {numeral(over)} too many.
        </p>
      )}
      <Button
        id="keep-cards"
        look="main"
        class="arrivals-keep"
        disabled={saving || chosen.length === 0 || over > 0}
        onClick={keep}
      >
        Keep {plural(chosen.length, 'card')}
      </Button>
    </div>
  );
}
