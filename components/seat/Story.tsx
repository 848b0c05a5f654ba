import { X } from 'lucide-preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { EntryView } from '../../engine/model/entry-view';
import { canonicalJson, oncePer, present } from '../../engine/values';
import type { OwnSheet } from '../../engine/views/projected-sheets';
import type { OwnWhispers } from '../../engine/views/whispers';
import { numeral } from '../../engine/words';
import { JOURNAL, JOURNAL_DEPTH, JOURNAL_PAGE } from '../../seats/wire/messages';
import { FollowUps } from '../game-kit/FollowUps';
import { type Look, ResultCard, ResultList } from '../game-kit/Results';
import { TargetPicker } from '../game-kit/TargetPicker';
import { Button, IconButton } from '../kit/Button';
import { SeatOpener } from './SeatOpener';
import { RecapButton } from './SeatRecap';
import { candidatesFor } from './SeatRolls';
import type { SeatState } from './seat-state';
import { knownWhispers, withWhispers } from './story-whispers';

/** Entries reach a seat without their numbers, so each is known by what it says and when. */
const textOf = oncePer((entry: EntryView) => JSON.stringify(entry));

function keysOf(entries: readonly EntryView[]): Map<EntryView, string> {
  const counts = new Map<string, number>();
  // Those that read alike are counted from the oldest, so that a new one leaves the others their keys.
  return new Map(
    entries.toReversed().map((entry) => {
      const text = textOf(entry);
      counts.set(text, (counts.get(text) ?? 0) + 1);
      return [entry, text + counts.get(text)];
    }),
  );
}

/** What `later` holds beyond the last of `entries`. Undefined if that one is not in it. */
function beyond(entries: readonly EntryView[], later: readonly EntryView[]): EntryView[] | undefined {
  const last = entries.at(-1);
  const place = later.findLastIndex((entry) => last && textOf(entry) === textOf(last));
  return place < 0 ? undefined : later.slice(place + 1);
}

/** What was read stays so long after the tab is left. An old entry may be struck or revealed, so not for ever. */
const KEPT = 300_000;
const NO_WHISPERS: OwnWhispers = { latest: [] };

/** The latest results and, while `isOpen`, the public journal behind them, read from the host a page at a time. */
function useStory(seat: SeatState, results: readonly EntryView[], isOpen: boolean) {
  const [readAt, setReadAt] = useState(0);
  const story = useRef({ entries: results, whispers: NO_WHISPERS.latest, isWhole: false, wasOpen: false }).current;
  const own = seat.projection.value?.seat?.whispers ?? NO_WHISPERS;
  const isKept = (isOpen && story.wasOpen) || Date.now() - readAt < KEPT;
  const earlier = isKept ? beyond(results, story.entries) : undefined;
  story.entries = [...results, ...(earlier ?? [])];
  story.whispers = knownWhispers(own, isKept ? story.whispers : []);
  story.isWhole &&= earlier !== undefined;
  story.wasOpen = isOpen;
  const readOn = async () => {
    // One entry is read again, to find the place by: whatever is rolled meanwhile pushes the pages along.
    const reply = await seat.send(JOURNAL, { skip: Math.max(0, story.entries.length - 1) });
    if (reply.ok) {
      const all = reply.value as EntryView[];
      const page = all.filter(({ whisper }) => !whisper);
      story.whispers = [...story.whispers, ...all.filter(({ whisper }) => whisper)];
      const more = beyond(story.entries, page);
      story.entries = [...story.entries, ...(more ?? [])];
      story.isWhole = more !== undefined && page.length < JOURNAL_PAGE;
      setReadAt(Date.now());
    }
  };
  const hasAny = results.length > 0 || own.since !== undefined;
  useEffect(
    () => void (isOpen && hasAny && !story.isWhole && !earlier?.length && readOn()),
    [isOpen, seat.isReadOnly.value],
  );
  const latest = withWhispers(results, own.latest);
  const entries = isOpen ? withWhispers(story.entries, story.whispers) : latest;
  return { entries, latest, depth: story.entries.length, isWhole: story.isWhole, readOn };
}

interface ResultProps {
  seat: SeatState;
  entry: EntryView;
  look: Look;
  fresh: boolean;
  /** The seat's own sheet, if this is its latest check. */
  own?: OwnSheet;
  /** Makes it a line, where its offers take room from the sheet. */
  putAway?(): void;
}

function Result({ seat, entry, look, fresh, own, putAway }: ResultProps) {
  const follow = (key: string, targets?: string[]) =>
    seat.send('follow', { person: own?.id, check: own?.check?.id, key, targets });
  const follows = (isOpen: boolean) =>
    own && (
      <FollowUps
        offers={(isOpen && own.check?.offers) || []}
        follow={follow}
        draw={(opened, close) => {
          if (opened.kind === 'aim') {
            return (
              <TargetPicker
                title={opened.label}
                candidates={candidatesFor(present(seat.projection.value), own.name)}
                confirm={opened.many ? 'At these' : undefined}
                onPick={(targets) => follow(opened.key, targets)}
                onClose={close}
              />
            );
          }
          return <SeatOpener seat={seat} person={own.id} opened={opened} onClose={close} />;
        }}
      />
    );
  const buttons = putAway && <IconButton label="Put it away" icon={X} onClick={putAway} />;
  const mark = entry.whisper && { class: 'result-whisper', badge: 'Private' };
  // Its key is all that it says, so only a new look or new offers need drawing.
  return useMemo(
    () => <ResultCard told={entry} look={look} fresh={fresh} follows={follows} buttons={buttons} {...mark} />,
    [look, own, !putAway],
  );
}

/** A letter has its own copy of a result, whose keys may come in another order. */
function isCheckOf({ check }: OwnSheet, entry: EntryView): boolean {
  return check?.result.at === entry.at && canonicalJson(check.result) === canonicalJson(entry);
}

/** Whether its player has yet to choose: nothing has been taken, and something can be. */
function isUndecided(own: OwnSheet | undefined): boolean {
  const choices = own?.check?.offers.filter(({ kind }) => kind === 'spend' || kind === 'change') ?? [];
  return choices.length > 0 && !choices.some((offer) => offer.kind === 'change' && offer.taken);
}

interface StoryProps {
  seat: SeatState;
  results: readonly EntryView[];
  /** The list goes on into the journal. */
  isStory: boolean;
  /** Where a sheet needs the room, only results in these names are cards. Another player's is a line. */
  ownNames?: readonly string[];
}

/** The one list of what has happened. Under Me and Table it is only as tall as the latest result. */
export function Story({ seat, results, isStory, ownNames }: StoryProps) {
  const { entries, latest, depth, isWhole, readOn } = useStory(seat, results, isStory);
  const keys = keysOf(entries);
  const [atFirst] = useState(() => new Set(keys.values()));
  const hasMore = isStory && depth > 0 && !isWhole;
  const sheets = seat.projection.value?.seat?.sheets ?? [];
  const ownOf = (entry: EntryView) => sheets.find((own) => isCheckOf(own, entry));
  const [putAway, setPutAway] = useState<string>();
  const isPutAway = (entry: EntryView) => keys.get(entry) === putAway;
  const isAnothers = ({ who }: EntryView) => who !== undefined && ownNames?.includes(who) === false;
  const latestOwn = isStory ? undefined : latest.find(ownOf);
  const offering = latestOwn && !isPutAway(latestOwn) && ownOf(latestOwn)?.check?.offers.length ? latestOwn : undefined;
  // Others roll meanwhile, and must not push a choice out from under a thumb.
  const held = offering && isUndecided(ownOf(offering)) ? offering : undefined;
  const draw = (entry: EntryView, look: Look) => (
    <Result
      key={keys.get(entry)}
      seat={seat}
      entry={entry}
      own={ownOf(entry)}
      look={
        isStory && !entry.bookkeeping
          ? 'card'
          : look === 'card' && (isPutAway(entry) || isAnothers(entry) || entry.whisper === 'received')
            ? 'line'
            : look
      }
      putAway={entry === offering && look === 'card' ? () => setPutAway(keys.get(entry)) : undefined}
      fresh={latest.includes(entry) && !atFirst.has(keys.get(entry) ?? '')}
    />
  );
  return (
    <section class="seat-story" aria-label="Story">
      {isStory && !seat.isReadOnly.value && <RecapButton projection={seat.projection.value} />}
      <ResultList
        class="seat-results scroller"
        entries={entries}
        held={held}
        isChange={(entry) => entry.bookkeeping}
        draw={draw}
      >
        <p class="hint">Rolls for the whole table will appear here.</p>
      </ResultList>
      {hasMore && depth < JOURNAL_DEPTH && (
        <Button look="quiet" onClick={readOn}>
          Earlier entries
        </Button>
      )}
      {hasMore && depth >= JOURNAL_DEPTH && (
        <p class="hint">
          A seat reads the latest {numeral(JOURNAL_DEPTH)} entries. The host can export the whole story for you.
        </p>
      )}
    </section>
  );
}
