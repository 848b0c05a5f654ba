import { ChevronLeft, Eye, Flag, Send, UserPlus } from 'lucide-preact';
import * as v from 'valibot';
import { type ProjectedFight, projectFight } from '../../engine/desk/fights/rules/projected';
import { GM_ONLY } from '../../engine/model/audience';
import type { Fight } from '../../engine/model/fight';
import type { Message } from '../../engine/model/message';
import { useDraft } from '../game-kit/drafts';
import { Button, IconButton } from '../kit/Button';
import { SheetButton } from '../kit/Sheet';
import { mayShow, Private } from '../kit/Veil';
import { PublicOrder } from '../players/PublicFight';
import { share, shareLabel } from '../posting/share';
import { sendToCampaign } from '../store/send';
import { CombatantRow } from './CombatantRow';
import { JoinFight } from './lazy';
import './fight.css';

function orderMessage({ round, order }: ProjectedFight): Message {
  const rows = order.map(({ name, state, conditions, hasTurn }) => ({
    label: name,
    text: [hasTurn && 'has the turn', state, ...conditions].filter(Boolean).join(', ') || 'unhurt',
  }));
  return { kind: 'summary', title: round ? `Round ${round}` : 'Fight', rows };
}

export function FightPanel({ fight }: { fight: Fight }) {
  const seen = projectFight(fight);
  const round = mayShow(GM_ONLY) ? fight.round : seen?.round;
  const panel = (
    <section class="fight card" aria-label="Fight">
      <div class="fight-head row">
        <h2 class="grow truncate">{round ? `Round ${round}` : 'Fight'}</h2>
        <IconButton label="End the fight" icon={Flag} onClick={() => sendToCampaign('endFight', {})} />
        {seen && (
          <IconButton
            label={shareLabel('the order')}
            icon={Send}
            onClick={() => share(orderMessage(seen), 'the order')}
          />
        )}
        <SheetButton look="icon" icon={UserPlus} label="Add combatants">
          {(close) => <JoinFight close={close} />}
        </SheetButton>
        <IconButton label="Back a turn" icon={ChevronLeft} onClick={() => sendToCampaign('passTurn', { back: true })} />
        <Button look="main" onClick={() => sendToCampaign('passTurn', {})}>
          Next turn
        </Button>
      </div>
      <Private what="the fight’s numbers" when={seen !== undefined} instead={<PublicOrder order={seen?.order ?? []} />}>
        <Order fight={fight} />
      </Private>
    </section>
  );
  return (
    <div class="stack">
      <Private what="this part of Play" when={!seen}>
        {panel}
      </Private>
    </div>
  );
}

function Order({ fight }: { fight: Fight }) {
  const [opened, setOpened] = useDraft('combatant', undefined, v.string());
  return (
    <div class="fight-own">
      <ol class="fight-order" aria-label="Turn order">
        {fight.order.map((one) => (
          <CombatantRow
            key={one.id}
            fight={fight}
            one={one}
            open={opened === one.id}
            onToggle={() => setOpened(opened === one.id ? undefined : one.id)}
          />
        ))}
      </ol>
      {fight.order.length === 0 && <p class="hint fight-head">Nobody is left. Add combatants, or end the fight.</p>}
      {fight.order.filter(({ hidden }) => hidden).length > 1 && (
        <Button look="quiet" icon={Eye} onClick={() => sendToCampaign('revealFight', {})}>
          Reveal everyone
        </Button>
      )}
    </div>
  );
}
