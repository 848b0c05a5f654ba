import { useState } from 'preact/hooks';
import { listed } from '../../engine/words';
import type { Body } from '../../seats/wire/messages';
import { Sheet } from '../kit/Sheet';
import { hasThings, PublicThings } from '../players/PublicThings';
import { Glances } from '../sheet/Glances';
import { LeaveButton } from './Leave';
import type { Visit } from './visit';
import { WhatWeKnowButton } from './WhatWeKnow';

interface TableProps {
  visit: Visit;
  table: Body;
  /** Otherwise nobody is known to be here, and the page's foot has the buttons. */
  isLive: boolean;
}

/** What everyone has in front of them, and who is here. */
export function Table({ visit, table: { projection, company }, isLive }: TableProps) {
  const [opened, open] = useState<string>();
  const member = projection.party.find(({ id }) => id === opened);
  const heading = isLive ? 'Who is here' : 'Players';
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else that takes the focus
    <section class="seat-table scroller stack" aria-label="Table" tabIndex={0}>
      {projection.scene && <h2 class="accent">{projection.scene}</h2>}
      <PublicThings projection={projection} onOpen={open} />
      {member && (
        <Sheet title={member.name} onClose={() => open(undefined)}>
          <Glances fields={member.fields} />
        </Sheet>
      )}
      {!hasThings(projection) && (
        <p class="hint">The party, fights, trackers and whatever the host shows will appear here.</p>
      )}
      {isLive && <WhatWeKnowButton visit={visit} />}
      <section class="card stack" aria-label={heading}>
        <h2 class="caption">{heading}</h2>
        <ul class="stack">
          {company.map(({ id, name, plays, here }) => (
            <li key={id} class="row">
              <span class="grow">
                <strong>{name}</strong>{' '}
                <span class="hint">{listed(plays.map(({ name }) => name)) || (projection.game && 'Watching')}</span>
              </span>
              {isLive && <span class={here ? 'good' : 'hint'}>{here ? 'Here' : 'Away'}</span>}
            </li>
          ))}
        </ul>
      </section>
      {isLive && <LeaveButton visit={visit} />}
    </section>
  );
}
