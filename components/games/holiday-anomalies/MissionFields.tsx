import { Dices, PencilLine, RefreshCw } from 'lucide-preact';
import type { Line } from '../../../engine/games/holiday-anomalies/roll-mission';
import { LINE_LIMIT, MISSION_KINDS } from '../../../engine/games/holiday-anomalies/setup';
import { NAME_LIMIT } from '../../../engine/schemas';
import { plainOptions } from '../../../engine/values';
import { Button, IconButton } from '../../kit/Button';
import { Chips } from '../../kit/Chips';
import { Form } from '../../kit/Form';
import { SheetButton } from '../../kit/Sheet';
import { TextField } from '../../kit/TextField';
import { Veil } from '../../kit/Veil';
import type { Mission } from './use-mission';

const OWN_KIND = 'My own';

const KIND_HINTS = new Map([
  ['Recovery', 'Secure a holiday artefact that is on the loose.'],
  ['Containment', 'Steady a magical event.'],
  ['Negotiation', 'Talk a holiday creature round.'],
  ['Multi-stage', 'An anomaly that unfolds in layers.'],
]);

export function MissionFields({ mission }: { mission: Mission }) {
  const { lines, write } = mission;
  const { kind = MISSION_KINDS[0] } = lines;
  const hint = KIND_HINTS.get(kind);
  const field = (line: Line, label: string, limit: number, rows = 1, placeholder?: string) => (
    <div class="holiday-line row">
      <TextField
        class="grow"
        {...{ label, limit, rows, placeholder }}
        value={lines[line] ?? ''}
        onInput={(text) => write(line, text)}
      />
      <Reroll mission={mission} line={line} />
    </div>
  );
  return (
    <div class="stack">
      <Button icon={Dices} class="holiday-roll" onClick={mission.rollAll}>
        Roll a mission
      </Button>
      <p class="hint">Or write your own: a roll keeps the lines that you wrote, and fills in the rest.</p>
      {field('title', 'Mission title', NAME_LIMIT)}
      {field('holiday', 'Holiday', LINE_LIMIT, 1, 'Any at all')}
      {field('place', 'Place', LINE_LIMIT)}
      {field('anomaly', 'Anomaly', LINE_LIMIT, 3)}
      <Cause mission={mission} />
      <Chips
        label="Kind of mission"
        showLabel
        options={plainOptions([...MISSION_KINDS, OWN_KIND])}
        value={hint ? kind : OWN_KIND}
        onChange={(chosen) => write('kind', chosen === OWN_KIND ? '' : chosen)}
      />
      {hint ? (
        <p class="hint">{hint}</p>
      ) : (
        <TextField
          label="Your kind of mission"
          hideLabel
          placeholder="Special"
          limit={NAME_LIMIT}
          value={kind}
          onInput={(text) => write('kind', text)}
        />
      )}
    </div>
  );
}

function Reroll({ mission, line }: { mission: Mission; line: Line }) {
  return <IconButton label={`Roll another ${line}`} icon={RefreshCw} repeatable onClick={() => mission.reroll(line)} />;
}

function Cause({ mission }: { mission: Mission }) {
  const { cause = '' } = mission.lines;
  return (
    <div>
      <p class="caption">Cause, for you alone</p>
      <div class="row">
        <div class="holiday-cause grow">
          {cause ? (
            <Veil what="the cause">
              <span>{cause}</span>
            </Veil>
          ) : (
            <span class="hint">None yet</span>
          )}
        </div>
        <SheetButton look="icon" icon={PencilLine} label="Write the cause">
          {(close) => (
            <Form onSubmit={close}>
              <TextField
                label="Cause"
                first
                rows={3}
                secret
                limit={LINE_LIMIT}
                value={cause}
                onInput={(text) => mission.write('cause', text)}
              />
              <Button look="main" type="submit">
                Done
              </Button>
            </Form>
          )}
        </SheetButton>
        <Reroll mission={mission} line="cause" />
      </div>
    </div>
  );
}
