import { GM_ONLY } from '../../../engine/model/audience';
import { Correctable } from '../../game-kit/Correctable';
import { Button } from '../../kit/Button';
import { mayShow, Veil } from '../../kit/Veil';
import type { Props } from './props';

export function CaseFile({ view: { mission, secretCause, peak, paused }, play }: Props) {
  const line = (field: 'holiday' | 'place' | 'anomaly' | 'cause', blank: string) => (
    <Correctable field={field}>{(field === 'cause' && secretCause) || mission[field] || blank}</Correctable>
  );
  // A shared screen does not tell whether there is a cause at all.
  const isCauseVeiled = secretCause !== undefined && (secretCause !== '' || !mayShow(GM_ONLY));
  return (
    <section class="holiday-file card" aria-label="The mission">
      <p class="hint">
        Mission {mission.number} · <Correctable field="kind" /> · {line('holiday', 'any holiday')}
        {peak !== undefined && (
          <>
            {' '}
            · Peak Chaos <Correctable field="peak">{peak}</Correctable>
          </>
        )}
      </p>
      <h2>
        <Correctable field="title" />
      </h2>
      <dl>
        <dt class="caption">Place</dt>
        <dd>{line('place', 'Add a place')}</dd>
        <dt class="caption">Anomaly</dt>
        <dd>{line('anomaly', 'Add an anomaly')}</dd>
        <dt class="caption">Cause</dt>
        <dd class="holiday-cause">
          {isCauseVeiled ? (
            <Veil key={mission.number} what="the cause">
              {line('cause', 'Add a secret cause')}
              <Button look="chip" disabled={paused || !secretCause} onClick={() => play('revealCause', {})}>
                Reveal the cause
              </Button>
            </Veil>
          ) : (
            line('cause', 'Add a secret cause')
          )}
        </dd>
      </dl>
    </section>
  );
}
