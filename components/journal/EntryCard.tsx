import { useEffect, useMemo, useState } from 'preact/hooks';
import { isPublic } from '../../engine/model/audience';
import { type Entry, headline, isAnnotated, stands } from '../../engine/model/entry';
import { openViewOf } from '../../engine/model/entry-view';
import { isBookkeeping } from '../../engine/model/event';
import { lineToolsFor } from '../improvising/line-tools';
import { lazyComponent } from '../kit/lazy';
import { Private, Veil } from '../kit/Veil';
import { PostsOf } from '../posting/lazy';
import { EntryActions } from './EntryActions';
import { EntryLine } from './EntryLine';
import { isVeiled } from './is-veiled';
import './entry.css';
import { EntryBody } from '../game-kit/EntryBody';

const Grace = lazyComponent(async () => (await import('./Grace')).Grace);

interface EntryCardProps {
  entry: Entry;
  fresh?: boolean;
}

/** Is not drawn again when another entry joins its list. */
export function EntryCard({ entry, fresh }: EntryCardProps) {
  return useMemo(() => <Card entry={entry} fresh={fresh} />, [entry, fresh]);
}

function Card({ entry, fresh }: EntryCardProps) {
  // A new result's buttons take longer to draw than the result does, so they follow its first frame.
  const [hasActions, setHasActions] = useState(!fresh);
  useEffect(() => setHasActions(true), []);
  const [opened, setOpened] = useState(false);
  const isLine = isBookkeeping(entry) && !isAnnotated(entry) && !opened;
  const veiled = isVeiled(entry);
  const told = openViewOf(entry);
  const bare =
    !veiled &&
    !told.outcome &&
    !told.narration &&
    !entry.secret &&
    !told.dice?.length &&
    !told.rows?.length &&
    !told.changes?.length;
  const looks = [
    !isPublic(entry) && 'entry-private',
    !stands(entry) && 'entry-void',
    isLine ? 'entry-line' : bare && 'entry-bare',
    fresh && 'fresh',
  ];
  const aside = <p class="told-narration grow">{entry.marks.aside}</p>;
  const content = isLine ? (
    <EntryLine entry={entry} badge={badge(entry)} onOpen={() => setOpened(true)} />
  ) : (
    <>
      <div class="entry-head row">
        <p class="entry-title">{headline(entry)}</p>
        <div class="entry-tools row">
          <span class="entry-badge">{badge(entry)}</span>
          {hasActions && <EntryActions entry={entry} />}
        </div>
      </div>
      <EntryBody told={told} tools={lineToolsFor(entry)} />
      {entry.marks.aside && (
        <div class="entry-secret row wrap">
          <span class="caption">Only you</span>
          <Private what="your caption" instead={null}>
            {aside}
          </Private>
        </div>
      )}
      {entry.secret && !entry.marks.revealed && (
        <div class="entry-secret row wrap">
          <span class="caption">Only you</span>
          <Veil what="the secret part">
            <div class="grow">
              <EntryBody told={entry.secret} />
            </div>
          </Veil>
        </div>
      )}
      {entry.marks.revealed && <Grace entry={entry.number} />}
      <PostsOf entry={entry} />
    </>
  );
  return (
    <article class={['entry card', ...looks.filter(Boolean)].join(' ')}>
      {veiled ? (
        <>
          <p class="entry-head row">Veiled: only you may see this</p>
          <Veil what="this entry">{content}</Veil>
        </>
      ) : (
        content
      )}
    </article>
  );
}

function badge(entry: Entry): string {
  if (entry.marks.replacedBy !== undefined) return 'Replaced';
  if (entry.marks.struck) return 'Struck';
  if (entry.marks.revealed) return 'Revealed';
  return isPublic(entry) ? '' : 'Only you';
}
