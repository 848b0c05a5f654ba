import { ScrollText } from 'lucide-preact';
import { recordOf } from '../../../engine/games/ancient-hermit/situation';
import type { Life } from '../../../engine/games/ancient-hermit/state';
import { SheetButton } from '../../kit/Sheet';
import type { ViewProps } from './props';

const FATES = { vanished: 'Passed into myth', retired: 'Retired' };

export function LegendsButton({ view }: ViewProps) {
  return (
    <SheetButton icon={ScrollText} class="grow" label="Legends" title="The roll of legends" data-reads>
      {() => <Legends view={view} />}
    </SheetButton>
  );
}

function Legends({ view: { hermit, legends, passing } }: ViewProps) {
  const standing = (legend: typeof passing) => legend && `${FATES[legend.fate]}; played by ${legend.player}`;
  return (
    <div class="stack">
      <Legend life={hermit} standing={standing(passing) ?? 'The hermit now'} />
      {legends.toReversed().map((legend, place) => (
        <Legend key={place} life={legend} standing={standing(legend)} />
      ))}
      {legends.length === 0 && <p class="hint">Each hermit who vanishes or retires is remembered here.</p>}
    </div>
  );
}

function Legend({ life, standing }: { life: Life; standing?: string }) {
  return (
    <div class="card stack">
      <div>
        <p class="display accent">{life.name}</p>
        <p class="hint">
          {standing}. {recordOf(life)}.
        </p>
      </div>
      {life.sayings.length > 0 && (
        <ul class="hermit-sayings stack">
          {life.sayings.map(({ question, answer, good }, place) => (
            <li key={place}>
              <p>{question}</p>
              {answer && <i>“{answer}”</i>}{' '}
              <small class={good ? 'good' : 'bad'}>{good ? 'good advice' : 'a punch'}</small>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
