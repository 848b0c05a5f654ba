import { Printer } from 'lucide-preact';
import { Correctable } from '../../game-kit/Correctable';
import { Private, Veil } from '../../kit/Veil';
import { BusinessCard, Traits } from './BusinessCard';
import { NpcVeil } from './Cast';
import { Tokens } from './Counters';
import { MemberButton } from './MemberSheet';
import type { Member, Props } from './props';

/** Every card, laid out. */
export function Table(props: Props) {
  const { cards, shared, gmLuck, stage, seen } = props.view;
  const hidden = cards.filter(({ unseen }) => unseen);
  const laidOut = (card: Member) => (
    <BusinessCard key={card.id} card={card}>
      {stage !== 'fallen' && <MemberButton {...props} member={card} />}
    </BusinessCard>
  );
  return (
    <>
      <div class="sherpa-cards">
        {cards
          .filter(({ unseen }) => !unseen)
          .map((card) => (
            <NpcVeil key={card.id} card={card}>
              {laidOut(card)}
            </NpcVeil>
          ))}
        {hidden.length > 0 && <Veil what="the hidden NPCs">{hidden.map(laidOut)}</Veil>}
      </div>
      {(shared.gift || shared.fault) && (
        <div>
          <p class="caption">The whole party</p>
          <Traits gift={shared.gift} faults={[shared.fault]} />
        </div>
      )}
      <div class="row wrap spread">
        <span class="row hint">
          Your own luck
          <Private what="your own luck" instead={<Tokens count={seen.gmLuck} />}>
            <Correctable field="gm.luck">
              <Tokens count={gmLuck} />
            </Correctable>
          </Private>
        </span>
        <a class="row" href="/print.html" target="_blank" rel="noreferrer">
          <Printer size={16} aria-hidden /> Print the cards
        </a>
      </div>
    </>
  );
}
