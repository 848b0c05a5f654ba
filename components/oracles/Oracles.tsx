import { Pencil, Plus } from 'lucide-preact';
import type { Oracle } from '../../engine/oracles/labelled';
import { chanceOfYes, LIKELIHOODS } from '../../engine/oracles/question';
import { TWELVE } from '../../engine/oracles/twelve';
import { percent } from '../../engine/words';
import { Button } from '../kit/Button';
import { SheetButton } from '../kit/Sheet';
import { Pins } from '../rolls/Pins';
import { rollAsk } from '../store/mask';
import { campaign, library } from '../store/mirror';
import { Improvise } from './Improvise';
import { OracleEditor } from './OracleEditor';
import { UsedLately } from './UsedLately';
import './oracles.css';
import { RollItem, RollList } from '../rolls/RollList';

function itemOf({ id, name, labels }: Oracle) {
  return { name, hint: labels.map((label) => label.name).join(' · '), ask: { kind: 'oracle', id } as const };
}

export function Oracles({ showTables }: { showTables(): void }) {
  const own = library.value.oracles;
  return (
    <>
      <Pins />
      <UsedLately />
      <Improvise showTables={showTables} />
      <h2 class="caption">Yes or no?</h2>
      <div class="likelihoods">
        {LIKELIHOODS.map(({ value, label }) => (
          <Button key={value} onClick={() => rollAsk({ kind: 'question', text: '', likelihood: value })}>
            {label} <span class="hint">{percent(chanceOfYes(value))}</span>
          </Button>
        ))}
      </div>
      <div class="row spread">
        <h2 class="caption">Your oracles</h2>
        <SheetButton look="chip" icon={Plus} label="New oracle">
          {(close) => <OracleEditor close={close} />}
        </SheetButton>
      </div>
      {own.length === 0 ? (
        <p class="hint">Name three things that you often wonder about, and one roll answers all three.</p>
      ) : (
        <RollList>
          {own.map((oracle) => (
            <RollItem key={oracle.id} {...itemOf(oracle)}>
              <SheetButton look="icon" icon={Pencil} label={`Edit ${oracle.name}`}>
                {(close) => <OracleEditor oracle={oracle} close={close} />}
              </SheetButton>
            </RollItem>
          ))}
        </RollList>
      )}
      <details class="twelve" open={campaign.value?.gameId === 'holiday-anomalies'}>
        <summary class="caption">Twelve oracles for a mystery</summary>
        <div class="stack">
          {Object.entries(TWELVE).map(([phase, oracles]) => (
            <section key={phase} class="stack">
              <h2 class="caption">{phase}</h2>
              <RollList>
                {oracles.map((oracle) => (
                  <RollItem key={oracle.id} {...itemOf(oracle)} />
                ))}
              </RollList>
            </section>
          ))}
          <p class="hint">These twelve are from Holiday Anomalies Division by Rev Casey, Thought Punks (CC BY).</p>
        </div>
      </details>
    </>
  );
}
