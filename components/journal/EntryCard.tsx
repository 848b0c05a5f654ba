import { Star } from 'lucide-preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { GM_ONLY, isPublic } from '../../engine/model/audience';
import { type Entry, isAnnotated, stands } from '../../engine/model/entry';
import { openViewOf } from '../../engine/model/entry-view';
import { eventOf, isBookkeeping } from '../../engine/model/event';
import { isWhisperedNote } from '../../engine/model/whisper';
import { listedFew } from '../../engine/words';
import { EntryBody } from '../game-kit/EntryBody';
import { articleClass, type Look, ResultFace } from '../game-kit/Results';
import { lineToolsFor } from '../improvising/line-tools';
import { lazyComponent } from '../kit/lazy';
import { mayShow, Private, Veil } from '../kit/Veil';
import { PostsOf } from '../posting/lazy';
import { CallTools } from '../roll-calls/lazy';
import { EntryActions } from './EntryActions';
import { isVeiled } from './is-veiled';
import './entry.css';

const Grace = lazyComponent(async () => (await import('./Grace')).Grace);
const CheckOffers = lazyComponent(async () => (await import('./CheckOffers')).CheckOffers);
const BlowRows = lazyComponent(async () => (await import('./Blows')).BlowRows);
const CalledBlows = lazyComponent(async () => (await import('./Blows')).CalledBlows);

function CallFollows(props: { entry: Entry; isOpen: boolean }) {
  return (
    <>
      <CalledBlows {...props} />
      <CallTools {...props} />
    </>
  );
}

interface EntryCardProps {
  entry: Entry;
  look?: Look;
  fresh?: boolean;
}

/** Bookkeeping that the GM has not picked out with a star or a caption. */
export function isChange(entry: Entry): boolean {
  return isBookkeeping(entry) && !isAnnotated(entry);
}

/** Is not drawn again when another entry joins its list, unless that changes its look. */
export function EntryCard({ entry, look = isChange(entry) ? 'line' : 'card', fresh }: EntryCardProps) {
  return useMemo(() => <Card entry={entry} look={look} fresh={fresh} />, [entry, look, fresh]);
}

function Card({ entry, look, fresh }: EntryCardProps) {
  // A new result's buttons take longer to draw than the result does, so they follow its first frame.
  const [hasActions, setHasActions] = useState(!fresh);
  useEffect(() => setHasActions(true), []);
  const actions = useMemo(() => hasActions && <EntryActions entry={entry} />, [entry, hasActions]);

  const { marks } = entry;
  const secret = marks.revealed ? undefined : entry.secret;
  // A line must confirm a change without a peek, and a foe's hit points are in its secret part.
  const ownChanges = isChange(entry) && mayShow(GM_ONLY) && secret?.changes;
  const defence = defenceWords(entry);
  const told = useMemo(() => {
    const view = openViewOf(entry);
    return { ...view, title: view.title + defence, changes: [...(view.changes ?? []), ...(ownChanges || [])] };
  }, [entry, ownChanges, defence]);
  const veiled = isVeiled(entry);
  const isCall = eventOf(entry, 'roll call') !== undefined;
  // The GM acts on a call's secret results as they come in, so only a shared screen veils them.
  const Cover = isCall ? Private : Veil;
  const Follows = isCall
    ? CallFollows
    : entry.kind === 'check'
      ? CheckOffers
      : eventOf(entry, 'fight')?.blow !== undefined && BlowRows;
  const face = (
    <ResultFace
      told={told}
      look={veiled ? 'card' : look}
      badge={badgeOf(entry)}
      buttons={actions}
      lineTools={lineToolsFor(entry)}
      follows={(isOpen) => hasActions && stands(entry) && Follows && <Follows entry={entry} isOpen={isOpen} />}
    >
      {marks.aside && (
        <div class="entry-secret row wrap">
          <span class="caption">Only you</span>
          <Private what="your caption" instead={null}>
            <p class="told-narration grow">{marks.aside}</p>
          </Private>
        </div>
      )}
      {secret && (
        <div class="entry-secret row wrap">
          <span class="caption">Only you</span>
          <Cover what="the secret part" instead={null}>
            <div class="grow">
              <EntryBody told={secret} />
            </div>
          </Cover>
        </div>
      )}
      {marks.revealed && <Grace entry={entry.number} />}
      <PostsOf entry={entry} />
    </ResultFace>
  );
  const looks = [
    !isPublic(entry) && 'entry-private',
    !stands(entry) && 'entry-void',
    marks.revealed && 'entry-revealed',
    veiled && 'entry-veiled',
  ];
  return (
    <article class={articleClass(look, fresh, looks.filter(Boolean).join(' '))}>
      {veiled ? (
        <Veil what="this entry" instead={<p class="result-title">Veiled: only you may see this</p>}>
          {face}
        </Veil>
      ) : (
        face
      )}
    </article>
  );
}

/** What an attack had to reach. It is in no entry's words, which the players are sent. */
function defenceWords(entry: Entry): string {
  const { targets, values } = eventOf(entry, 'check')?.played ?? {};
  return targets && values?.target !== undefined && mayShow(GM_ONLY) ? `, AC ${values.target}` : '';
}

function standingOf(entry: Entry): string {
  if (entry.marks.replacedBy !== undefined) return 'Replaced';
  if (entry.marks.struck) return 'Struck';
  if (entry.marks.revealed) return 'Revealed';
  if (isPublic(entry)) return '';
  // A whisper's title names its readers.
  return isWhisperedNote(entry) ? 'Private' : `Only ${listedFew(['you', ...(entry.readers ?? [])], 2)}`;
}

function badgeOf(entry: Entry) {
  if (!entry.marks.starred) return standingOf(entry);
  return (
    <>
      {standingOf(entry)}
      <Star class="entry-starred" size={12} role="img" aria-label="Starred" />
    </>
  );
}
