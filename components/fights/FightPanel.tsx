import { ChevronLeft, Crown, Ellipsis, Eye, Flag, HeartCrack, type LucideIcon, Send, UserPlus, X } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { type ProjectedFight, projectFight } from '../../engine/desk/fights/rules/projected';
import { targetOf } from '../../engine/desk/fights/rules/row-rolls';
import { GM_ONLY } from '../../engine/model/audience';
import type { Combatant, Fight } from '../../engine/model/fight';
import { isDown, labelOf } from '../../engine/model/fight';
import type { Message } from '../../engine/model/message';
import { listedFew } from '../../engine/words';
import { useDraft } from '../game-kit/drafts';
import { Button, IconButton } from '../kit/Button';
import { PopoverButton } from '../kit/Popover';
import { Sheet, SheetButton } from '../kit/Sheet';
import { mayShow, Private } from '../kit/Veil';
import { PublicOrder } from '../players/PublicFight';
import { share, shareLabel } from '../posting/share';
import { focusPrompt } from '../rolls/focus-prompt';
import { brought } from '../store/opened';
import { sendToCampaign } from '../store/send';
import { cast } from '../store/sheets';
import { turnOf, useAim } from './aim';
import { CombatantRow } from './CombatantRow';
import { DamageSeveral } from './DamageSeveral';
import { JoinFight } from './lazy';
import { offTurnMeter, RowRolls } from './RowRolls';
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
  const isOwn = mayShow(GM_ONLY);
  const round = isOwn ? fight.round : seen?.round;
  const panel = (
    <section class="fight card" aria-label="Fight">
      <div class="fight-head row">
        <h2 class="grow truncate">{round ? `Round ${round}` : 'Fight'}</h2>
        {isOwn && <Tools fight={fight} />}
        <FightMenu fight={fight} seen={seen} />
        <IconButton label="Back a turn" icon={ChevronLeft} onClick={() => sendToCampaign('passTurn', { back: true })} />
        <Button look="main" onClick={() => sendToCampaign('passTurn', {})}>
          Next turn
        </Button>
      </div>
      <Private what="the fight’s numbers" when={seen !== undefined} instead={<PublicOrder order={seen?.order ?? []} />}>
        {!isOwn && (
          <div class="fight-peeked row">
            <Tools fight={fight} />
          </div>
        )}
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

/** Of its copies, the first to act of those that came last. An id opens with the number of the entry that brought it. */
function newcomerIn({ order, turn }: Fight, name: string | undefined): Combatant | undefined {
  const [first] = order
    .filter((one) => one.foe && one.name === name && !isDown(one))
    .toSorted((one, other) => Number.parseInt(other.id, 10) - Number.parseInt(one.id, 10));
  return first?.id === turn ? undefined : first;
}

/** Whose rolls are on show besides the actor's: an open row's, a newcomer's, or one's legendary actions for this turn. */
function useShown(fight: Fight) {
  const [opened, setOpened] = useDraft('combatant', undefined, v.string());
  const [offTurn, setOffTurn] = useDraft('off turn', undefined, v.object({ turn: v.string(), row: v.string() }));
  const turn = turnOf(fight);
  const rowOf = (id: string | undefined) => fight.order.find((one) => one.id === id);
  const legend = offTurn?.turn === turn ? rowOf(offTurn.row) : undefined;
  const newcomer = legend || rowOf(opened) ? undefined : newcomerIn(fight, brought.value);
  return {
    opened,
    legend,
    newcomer,
    /** The row whose targets are ticked. */
    aimer: legend ?? newcomer ?? rowOf(opened) ?? rowOf(fight.turn),
    toggleRow: (id: string) => setOpened(opened === id ? undefined : id),
    toggleLegend: (row: string) => setOffTurn(legend?.id === row ? undefined : { turn, row }),
  };
}

/** They lie in the head, which is in view however long the order is. */
function Tools({ fight }: { fight: Fight }) {
  const { legend, aimer, toggleLegend } = useShown(fight);
  const targets = useAim(fight).of(aimer);
  const all = cast.value;
  return (
    <div class="fight-tools row">
      {targets.length > 0 && (
        <SheetButton
          look="chip"
          icon={HeartCrack}
          label={`Damage ${listedFew(targets.map(labelOf))}`}
          title="Damage the targets"
          face={<span class="truncate">Damage</span>}
        >
          {(close) => <DamageSeveral fight={fight} aimer={aimer} close={close} />}
        </SheetButton>
      )}
      {fight.order.map((one) => {
        const meter = all && offTurnMeter(all, one);
        const label = meter && `${meter.name} of ${labelOf(one)}: ${meter.left} of ${meter.max}`;
        return (
          meter && (
            <Button
              key={one.id}
              look="chip"
              class="fight-legend"
              icon={Crown}
              aria-label={label}
              title={label}
              aria-expanded={legend === one}
              onClick={() => toggleLegend(one.id)}
            >
              {meter.left}
            </Button>
          )
        );
      })}
    </div>
  );
}

function FightMenu({ fight, seen }: { fight: Fight; seen: ProjectedFight | undefined }) {
  const [joining, setJoining] = useState(false);
  const stopJoining = () => setJoining(false);
  const hasHidden = mayShow(GM_ONLY) && fight.order.some(({ hidden }) => hidden);
  return (
    <>
      <PopoverButton look="icon" icon={Ellipsis} label="More for the fight">
        {(close) => {
          const item = (label: string, icon: LucideIcon, act: () => unknown) => (
            <Button
              look="item"
              icon={icon}
              onClick={() => {
                close();
                act();
              }}
            >
              {label}
            </Button>
          );
          return (
            <>
              {item('Add combatants', UserPlus, () => setJoining(true))}
              {hasHidden && item('Reveal everyone', Eye, () => sendToCampaign('revealFight', {}))}
              {seen && item(shareLabel('the order'), Send, () => share(orderMessage(seen), 'the order'))}
              {item('End the fight', Flag, () => sendToCampaign('endFight', {}))}
            </>
          );
        }}
      </PopoverButton>
      {joining && (
        <Sheet title="Add combatants" onClose={stopJoining}>
          <JoinFight close={stopJoining} />
        </Sheet>
      )}
    </>
  );
}

/** So many rows fit the overlay. A longer order starts at whoever acts, so that those who follow are in view too. */
const MOST_UNTURNED = 6;

function Order({ fight }: { fight: Fight }) {
  const { opened, legend, newcomer, aimer, toggleRow } = useShown(fight);
  const aim = useAim(fight);
  const targets = aim.of(aimer);
  const all = cast.value;
  const { order, turn, round } = fight;
  const between = legend ?? newcomer;
  const box = useRef<HTMLDivElement>(null);
  // After the actor's row has done the same.
  useEffect(() => void box.current?.scrollIntoView({ block: 'nearest' }), [between?.id]);
  const first =
    order.length > MOST_UNTURNED
      ? Math.max(
          0,
          order.findIndex(({ id }) => id === turn),
        )
      : 0;
  const row = (one: Combatant) => (
    <CombatantRow
      key={one.id}
      fight={fight}
      one={one}
      open={opened === one.id}
      armour={all ? targetOf(all, one).defence : one.armour}
      isTarget={targets.includes(one)}
      onToggle={() => toggleRow(one.id)}
      onTarget={() => aim.toggle(aimer, one.id)}
    >
      {all && (opened === one.id || (turn === one.id && !legend)) && <RowRolls {...{ fight, one, aim }} cast={all} />}
    </CombatantRow>
  );
  const nextRound = (
    <li key="next round" class="fight-round hint" aria-hidden>
      Round {round + 1}
    </li>
  );
  return (
    <div class="fight-own">
      {all && between && (
        <div key={between.id} ref={box} class="fight-off-turn">
          <div class="row">
            <p class="hint grow truncate">
              {labelOf(between)}, {legend ? 'between turns' : 'before its turn'}
            </p>
            {newcomer && (
              <IconButton
                label={`Put away the rolls of ${labelOf(newcomer)}`}
                icon={X}
                onClick={() => {
                  brought.value = undefined;
                  focusPrompt();
                }}
              />
            )}
          </div>
          <RowRolls {...{ fight, aim }} cast={all} one={between} offTurn={between === legend} />
        </div>
      )}
      <ol class="fight-order" aria-label="Turn order">
        {[...order.slice(first).map(row), first > 0 && nextRound, ...order.slice(0, first).map(row)]}
      </ol>
      {order.length === 0 && <p class="hint fight-head">Nobody is left. Add combatants, or end the fight.</p>}
    </div>
  );
}
