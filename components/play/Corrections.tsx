import { groupedBy } from '../../engine/values';
import { Correctable } from '../game-kit/Correctable';
import { useHost } from '../game-kit/host-tools';
import { Private, Veil } from '../kit/Veil';

/** The list names hidden people and holds what the players' view leaves out, so it has no players' version. */
export function Corrections() {
  const groups = [...groupedBy(useHost()?.fields() ?? [], (field) => field.of ?? 'The game')];
  return (
    <Private what="the game’s values">
      <p class="hint">Click a value to change it. Each says how far the rules follow, and can be undone.</p>
      {groups.map(([owner, fields]) => (
        <section class="card" key={fields[0]?.id}>
          <h3>{owner}</h3>
          {fields.map(({ id, label, secret }) => (
            <div class="correction row" key={id}>
              <span>{label}</span>
              {secret ? (
                <Veil what={label}>
                  <Correctable field={id} />
                </Veil>
              ) : (
                <Correctable field={id} />
              )}
            </div>
          ))}
        </section>
      ))}
    </Private>
  );
}
