import type { ComponentChildren } from 'preact';
import { ACTION, type ActionDraft, actionDraftSchema } from '../../../engine/games/holiday-anomalies/drafts';
import { GADGET_ODDS } from '../../../engine/games/holiday-anomalies/roll';
import type { Action } from '../../../engine/games/holiday-anomalies/state';
import { topicOf } from '../../../engine/model/draft';
import { NAME_LIMIT } from '../../../engine/schemas';
import { percent, signed } from '../../../engine/words';
import { Actions } from '../../game-kit/Actions';
import { useDraft } from '../../game-kit/drafts';
import { useHost } from '../../game-kit/host-tools';
import { Button } from '../../kit/Button';
import { Chips } from '../../kit/Chips';
import { OddsBar } from '../../kit/OddsBar';
import { TextField } from '../../kit/TextField';
import type { Agent, SharedProps } from './props';

const NEW_GADGET = 0;
const UNNAMED_GADGET = 'Tinsel contraption';

interface ActionPickerProps extends SharedProps {
  agent: Agent;
  /** Shares the goal's line. */
  followUp?: ComponentChildren;
  /** Shares the action bar. */
  children?: ComponentChildren;
}

/** One agent's next action. Their seat and the host work on the same draft, which everyone sees. */
export function ActionPicker({ view, play, agent, followUp, children }: ActionPickerProps) {
  const topic = topicOf(ACTION, agent.id);
  const [draft, setDraft] = useDraft(topic, {}, actionDraftSchema);
  const host = useHost();
  const change = (part: ActionDraft) => setDraft({ ...draft, ...part });
  const best = agent.rolls.find(({ value }) => value === 2)?.stat ?? 'Contain';
  const { approach = agent.lastStat ?? best, invention = '', forGoal = false } = draft;
  const gadget = view.gadgets.find(({ id }) => id === draft.gadget);

  const odds = agent.rolls.find(({ stat }) => stat === approach)?.odds ?? GADGET_ODDS;
  const using = (): Action['using'] => {
    if (approach !== 'Gadget') return { kind: 'stat', stat: approach };
    return gadget
      ? { kind: 'gadget', gadget: gadget.id }
      : { kind: 'invention', name: invention.trim() || UNNAMED_GADGET };
  };
  return (
    <>
      <div class="holiday-approach">
        <Chips<typeof approach>
          label="With"
          tiles
          options={[
            ...agent.rolls.map(({ stat, value, odds: { yes } }) => ({
              value: stat,
              label: stat,
              detail: `${signed(value)} · ${percent(yes)}`,
            })),
            { value: 'Gadget', label: 'Gadget', detail: percent(GADGET_ODDS.yes) },
          ]}
          value={approach}
          onChange={(chosen) => change({ approach: chosen })}
        />
        <OddsBar
          shares={odds.outcomes.map(({ outcome, ...share }) => ({ label: outcome, ...share }))}
          legend={[
            { label: 'No', chance: 1 - odds.yes },
            { label: 'Yes', chance: odds.yes },
          ]}
        />
      </div>
      {approach === 'Gadget' && view.gadgets.length > 0 && (
        <Chips
          label="Which gadget"
          options={[
            { value: NEW_GADGET, label: 'Invent one' },
            ...view.gadgets.map(({ id, name, quality }) => ({
              value: id,
              label: name,
              detail: quality === 'working' ? undefined : quality,
            })),
          ]}
          value={gadget?.id ?? NEW_GADGET}
          onChange={(id) => change({ gadget: id })}
        />
      )}
      {approach === 'Gadget' && !gadget && (
        <TextField
          label="The invention"
          hideLabel
          placeholder={UNNAMED_GADGET}
          secret={host?.nextMoveIsSecret()}
          limit={NAME_LIMIT}
          value={invention}
          onInput={(text) => change({ invention: text })}
        />
      )}
      <div class="holiday-goal row">
        <label class="row grow">
          <input type="checkbox" checked={forGoal} onChange={() => change({ forGoal: !forGoal })} />
          <span>
            For {host ? 'their' : 'my'} goal {agent.goal && <small class="hint">{agent.goal}</small>}
          </span>
        </label>
        {followUp}
      </div>
      <Actions>
        <Button
          look="main"
          disabled={view.paused}
          onClick={() => play('act', { agent: agent.id, using: using(), forGoal }, { spends: [topic] })}
        >
          Roll for {agent.name}
        </Button>
        {children}
      </Actions>
    </>
  );
}
