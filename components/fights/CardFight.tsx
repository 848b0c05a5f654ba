import { useMemo } from 'preact/hooks';
import { statsMentioned, wholeText } from '../../engine/desk/cards/text/note-stats';
import { numbersOfCreature } from '../../engine/desk/fights/rules/creature-entrant';
import { pieceFor } from '../../engine/desk/fights/rules/roster';
import type { Card } from '../../engine/model/card';
import { comesInHidden, creatureOfCard } from '../../engine/model/card';
import type { Creature } from '../../engine/model/creature';
import { statsOf, statsSchema } from '../../engine/model/creature';
import { isSameName } from '../../engine/rulesets/lookup';
import { checksum } from '../../engine/values';
import type { OnCorrect } from '../creatures/Corrections';
import { FieldLines, NumberBoxes, useCorrecting } from '../creatures/Corrections';
import { useDraft } from '../game-kit/drafts';
import { Private } from '../kit/Veil';
import { campaign } from '../store/mirror';
import { sendToCampaign } from '../store/send';
import { JoinFight } from './JoinFight';

/** A card that has no stats has its text read for them. They are shown for correction, and kept as the fight takes them. */
export function CardFight({ card, close }: { card: Card; close(): void }) {
  const people = campaign.value?.board.people ?? [];
  const person =
    people.find((each) => each.card === card.id) ??
    (card.kind === 'person' ? people.find((each) => !each.card && isSameName(each.name, card.name)) : undefined);
  const isRead = !card.stats && !person?.sheet;
  const topic = `fight stats ${card.id} ${checksum(wholeText(card))}`;
  const mentioned = useMemo(() => (isRead ? statsMentioned(card) : undefined), [isRead, topic]);
  const [corrected, setCorrected] = useDraft(topic, undefined, statsSchema);
  const found = mentioned && (corrected ?? mentioned);
  const { name, audience } = person?.card ? person : card;
  const stats = person?.sheet ? undefined : (card.stats ?? found);
  const creature = useMemo(() => creatureOfCard({ name, secret: card.secret, stats }), [name, card.secret, stats]);
  // One of the party is themselves, and takes only the numbers.
  const numbers = person?.party && stats && numbersOfCreature(stats);
  const hidden = comesInHidden({ kind: person ? 'person' : card.kind, audience });
  const keep = async () =>
    !found ||
    (await sendToCampaign('editCard', { id: card.id, change: { stats: found }, was: {}, spends: [topic] })).ok;
  return (
    <JoinFight
      from={{
        topic: card.id,
        line: pieceFor({ name: creature?.name ?? name, copies: 1, hidden, ...numbers }),
        creature: numbers ? undefined : creature,
      }}
      prepare={keep}
      close={close}
    >
      {found && creature && (
        <Private what="its numbers">
          <Found
            creature={creature}
            topic={topic}
            onCorrect={async (after) => {
              setCorrected(statsOf(after));
              return true;
            }}
          />
        </Private>
      )}
    </JoinFight>
  );
}

function Found({ creature, topic, onCorrect }: { creature: Creature; topic: string; onCorrect: OnCorrect }) {
  const correcting = useCorrecting(creature, topic, onCorrect);
  return (
    <fieldset class="card stack creature-arrival" aria-label="Found in its text">
      <p class="hint">Found in its text. The card keeps these from now on.</p>
      <NumberBoxes {...correcting} />
      <FieldLines access={correcting.access} whole={false} />
    </fieldset>
  );
}
