import { ChevronDown, ChevronRight } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { headline } from '../../engine/model/entry';
import type { EntryView } from '../../engine/model/entry-view';
import { plural } from '../../engine/words';
import { Button } from '../kit/Button';
import { EntryBody, type LineTools } from './EntryBody';
import './results.css';

/** A folded entry is out of sight, but a screen reader still finds it. */
export type Look = 'card' | 'line' | 'folded';

interface ResultListProps<Item> {
  class: string;
  /** Newest first. */
  entries: readonly Item[];
  isChange(entry: Item): boolean | undefined;
  /** A result that waits on a choice. It stays the card, and of all that is newer only the newest shows. */
  held?: Item;
  /** Whether the card shows this change itself. It then needs no line, which would move the card's buttons. */
  isShownOn?(change: Item, card: Item): boolean;
  /** Gives one `article`, with a key. */
  draw(entry: Item, look: Look): ComponentChildren;
  /** What an empty list says. */
  children: ComponentChildren;
}

/**
 * The latest result is a card, and earlier ones are lines. Changes are folded away, but for one that has just been
 * made, which stands over the card as its confirmation. Screen readers announce each new entry.
 */
export function ResultList<Item extends { at: number }>(props: ResultListProps<Item>) {
  const { class: className, entries, isChange, held, isShownOn, draw, children } = props;
  const log = useRef<HTMLDivElement>(null);
  const [unfolded, setUnfolded] = useState(false);
  const latest = held ? entries.indexOf(held) : entries.findIndex((entry) => !isChange(entry));
  const card = entries[latest];
  const folds = (entry: Item, place: number) =>
    place > 0 ? isChange(entry) || place < latest : card && isChange(entry) && isShownOn?.(entry, card);
  const folded = entries.filter(folds);
  const lookOf = (entry: Item, place: number): Look => {
    // A move may write its roll and then what came of it, and both are news.
    if (!isChange(entry) && entry.at === card?.at) return 'card';
    return folds(entry, place) && !unfolded ? 'folded' : 'line';
  };

  const newest = useRef<Element | undefined>(undefined);
  // After the paint, since scrolling would force a layout before the result is shown.
  useEffect(() => {
    const list = log.current;
    const [first, ...articles] = [...(list?.querySelectorAll<HTMLElement>(':scope > article') ?? [])];
    if (first !== newest.current) list?.scrollTo({ top: 0 });
    newest.current = first;
    // The layout around the list makes room for all of it down to the foot of the card.
    const last = articles[latest - 1] ?? first;
    if (!list || !last) return;
    const observer = new ResizeObserver(() =>
      list.style.setProperty('--newest', `${last.offsetTop + last.offsetHeight}px`),
    );
    observer.observe(last);
    return () => observer.disconnect();
  });

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and at a seat may hold nothing else that takes the focus
    <div ref={log} class={`results ${className}`} role="log" aria-label="Latest results" tabIndex={0}>
      {entries.map((entry, place) => draw(entry, lookOf(entry, place)))}
      {folded.length > 0 && (
        <Button
          look="quiet"
          class="results-changes"
          aria-live="off"
          aria-expanded={unfolded}
          data-reads
          onClick={() => setUnfolded(!unfolded)}
        >
          {folded.every(isChange) ? plural(folded.length, 'change') : `${folded.length} more`}
          {unfolded ? <ChevronDown size={13} aria-hidden /> : <ChevronRight size={13} aria-hidden />}
        </Button>
      )}
      {entries.length === 0 && children}
    </div>
  );
}

interface ResultCardProps {
  told: EntryView;
  look?: Look;
  /** It has just been rolled. */
  fresh?: boolean;
  class?: string;
  /** A word beside its title, which a line keeps too. */
  badge?: ComponentChildren;
  buttons?: ComponentChildren;
  lineTools?: LineTools;
  /** What follows a check. A line has no room for it. */
  follows?(isOpen: boolean): ComponentChildren;
  children?: ComponentChildren;
}

/**
 * One entry. Its look is a matter of style alone, so a card that becomes a line is not read out again, keeps the
 * focus, and closes no sheet that was opened from it.
 */
export function ResultCard(props: ResultCardProps) {
  return (
    <article class={articleClass(props.look, props.fresh, props.class)} aria-label={headline(props.told)}>
      <ResultFace {...props} />
    </article>
  );
}

export function articleClass(look: Look = 'card', fresh = false, own = ''): string {
  return `result ${look === 'folded' ? 'result-folded' : ''} ${fresh ? 'fresh' : ''} ${own}`;
}

/** What lies in an entry's `article`. A press on a line opens it, and one on its title makes it a line again. */
export function ResultFace({ told, look = 'card', badge, buttons, lineTools, follows, children }: ResultCardProps) {
  const [opened, setOpened] = useState(false);
  const isOpen = look === 'card' || opened;
  // Each new result makes a line of the one before, whose body stays as it is.
  const body = useMemo(() => <EntryBody told={told} tools={lineTools} />, [told, lineTools]);
  return (
    <div class={isOpen ? 'result-card' : 'result-line'}>
      <div class="result-head">
        <p class="result-title">{headline(told)}</p>
        {badge && <span class="result-badge">{badge}</span>}
        <div class="result-buttons" aria-live="off">
          {look !== 'card' && (
            <Button
              look="quiet"
              class="result-opener"
              aria-label="Show in full"
              aria-expanded={opened}
              data-reads
              onClick={() => setOpened(!opened)}
            />
          )}
          {buttons && <div class="result-tools">{buttons}</div>}
        </div>
      </div>
      {body}
      {follows?.(isOpen)}
      {children}
    </div>
  );
}
