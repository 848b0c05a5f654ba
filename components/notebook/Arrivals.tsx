import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { numbersLine } from '../../engine/creatures/corrections';
import { type Arrival, arrivalsAt, type Standing } from '../../engine/desk/cards/arrivals';
import {
  type Answers,
  answersSchema,
  faultInRoom,
  hasNamesake,
  type Planned,
  planOf,
  type Way,
} from '../../engine/desk/cards/import-plan';
import type { Surroundings } from '../../engine/desk/cards/picture-plan';
import { readNotebookLength } from '../../engine/desk/cards/records';
import type { Note } from '../../engine/desk/cards/text/note-file';
import { isOnlySheets } from '../../engine/desk/cards/text/note-file';
import { withoutIds } from '../../engine/desk/cards/text/vault';
import { readMarkdown } from '../../engine/markdown/read';
import { plainText } from '../../engine/markdown/tree';
import { CARD_KINDS } from '../../engine/model/card';
import { failureOf, ok, type Result } from '../../engine/result';
import { listed, plural } from '../../engine/words';
import { pictureStore } from '../../platform/picture-store';
import { SheetArrivals, useSheetPlan } from '../characters/SheetArrivals';
import { useDraft } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { Toggle } from '../kit/Chips';
import { ProgressBar } from '../kit/LongWork';
import { Private } from '../kit/Veil';
import { cardList } from '../store/cards';
import { campaignId } from '../store/mirror';
import { sendToCampaign } from '../store/send';
import { newReader } from '../store/storage';
import { Paged } from '../tables/Paged';
import { keepPlan } from './keep-plan';
import { KINDS } from './kinds';
import { LeftOutFiles } from './LeftOutFiles';
import { usePicturePlan } from './use-picture-plan';

export const ANSWERS = 'notebook-answers';

interface ArrivalsProps {
  notes: readonly Note[];
  fromFiles: boolean;
  /** The text was pasted just now, so Enter keeps the cards. */
  quick: boolean;
  onKept(): void;
  /** Further switches, to stand with its own. */
  children?: ComponentChildren;
}

/** What needs a look comes first, and what is there already last. */
const ORDER: Standing[] = ['unlike', 'earlier', 'changed', 'deleted', 'moved', 'new', 'same'];
const rankOf = ({ fault, garbled, standing, hasNewPictures }: Planned) =>
  standing !== 'same' && (fault || garbled) ? -1 : ORDER.indexOf(hasNewPictures ? 'changed' : standing);

const NOTHING_READ = { list: [], stored: new Set<string>() };

/** The notebook as it was when the notes were compared with it. */
interface Compared extends Omit<Surroundings, 'looks'> {
  notes: readonly Note[];
  result: Result<Arrival[]>;
  characters: number;
}

export function Arrivals({ notes: all, fromFiles, quick, onKept, children }: ArrivalsProps) {
  const notes = useMemo(() => all.filter((note) => !isOnlySheets(note)), [all]);
  const sheets = useSheetPlan(all);
  const campaign = campaignId.value ?? '';
  const drafted = useDraft(ANSWERS, {}, answersSchema);
  const held = useState<Answers>({});
  // Files do not outlast the sheet, so what was said of them must not either.
  const [answers, setAnswers] = fromFiles ? held : drafted;
  const [read, setRead] = useState<Compared>();
  const [tries, setTries] = useState(0);
  const [done, setDone] = useState<number>();
  const isKeeping = useRef(false);
  const stop = useRef<AbortController>(undefined);
  useEffect(() => () => stop.current?.abort(), [all]);
  const seen = useMemo(() => new Map<string, string>(), [notes]);
  const list = cardList.value;
  useEffect(() => {
    if (!list || isKeeping.current) return;
    let isCurrent = true;
    const reader = newReader();
    void Promise.all([
      arrivalsAt(reader, campaign, notes).then(ok, failureOf),
      // If this cannot be read, the worker still refuses what does not fit.
      readNotebookLength(reader, campaign).catch(() => 0),
      notes.some(({ uses }) => uses?.length) ? pictureStore.hashes().catch(() => []) : [],
    ]).then(([result, characters, stored]) => {
      if (!isCurrent) return;
      // What is written on a card while this is open has not been seen, however often the preview is made again.
      for (const target of result.ok ? result.value.flatMap(({ targets }) => targets) : []) {
        target.version = seen.get(target.card.id) ?? target.version;
        seen.set(target.card.id, target.version);
      }
      setRead({ notes, result, characters, list, stored: new Set(stored) });
      if (!isKeeping.current) setDone(undefined);
    });
    return () => {
      isCurrent = false;
    };
  }, [campaign, notes, list, tries]);
  const rows = useMemo(() => (read?.result.ok ? planOf(read.result.value, answers) : []), [read, answers]);
  const { plan, count: pictures, leftOut, looked } = usePicturePlan(rows, read ?? NOTHING_READ);
  const wasReady = useRef(false);
  wasReady.current ||= !!read && looked === undefined;
  useEffect(
    () => void (quick && document.getElementById('keep-cards')?.focus({ preventScroll: true })),
    [wasReady.current],
  );
  const isStoppable = done !== undefined && pictures > 0;
  if (!read || !list) return fromFiles ? <p class="hint">Comparing with the notebook…</p> : null;
  if (!read.result.ok) {
    return (
      <p class="bad" role="alert">
        {read.result.error.message}
      </p>
    );
  }

  const chosen = plan.filter(({ taken }) => taken);
  const chosenSheets = sheets.plan.filter(({ taken }) => taken);
  const counts = [
    ...(plan.length > 0 ? [plural(chosen.length, 'card')] : []),
    ...(sheets.plan.length > 0 ? [plural(chosenSheets.length, 'sheet')] : []),
    ...(pictures > 0 ? [plural(pictures, 'picture')] : []),
  ];
  const faulty = plan.filter(({ fault, standing }) => fault && standing !== 'same');
  const namesakes = plan.filter(hasNamesake);
  const deleted = plan.filter(({ standing }) => standing === 'deleted');
  const full = done === undefined ? faultInRoom(plan, list.length, read.characters) : undefined;
  const keep = async () => {
    if (isKeeping.current) return;
    isKeeping.current = true;
    stop.current = new AbortController();
    const arriving = chosenSheets.map(({ file, note, standing }) => ({ file, note, replaces: standing === 'differs' }));
    if (
      (await keepPlan(plan, campaign, { signal: stop.current.signal, progress: setDone })) &&
      (arriving.length === 0 || (await sendToCampaign('bringSheets', { sheets: arriving }, campaign)).ok)
    )
      return onKept();
    isKeeping.current = false;
    setTries(tries + 1);
  };
  return (
    <div class="stack">
      {faulty.length > 0 && (
        <p class="bad" role="alert">
          {plural(faulty.length, 'card')} cannot be kept. Each says why.
        </p>
      )}
      {leftOut.length > 0 && (
        <p class="bad" role="status">
          {plural(leftOut.length, 'picture')} cannot come in.
        </p>
      )}
      <Private what="these cards">
        {leftOut.length > 0 && <LeftOutFiles files={leftOut} />}
        <SheetArrivals {...sheets} />
        {plan.length > 0 && (
          <Paged
            items={plan.toSorted((one, other) => rankOf(one) - rankOf(other))}
            step={30}
            what="cards"
            class="arrivals card"
          >
            {(row) => (
              <Row
                key={row.key}
                row={row}
                answer={(topic, value) => setAnswers({ ...answers, [topic]: { ...answers[topic], [row.key]: value } })}
              />
            )}
          </Paged>
        )}
      </Private>
      {namesakes.length + deleted.length > 0 && (
        <div class="row wrap">
          {namesakes.length > 0 && (
            <Toggle checked={!!answers.replace} onChange={(replace) => setAnswers({ ...answers, replace })}>
              Replace {plural(namesakes.length, 'card')} of the same name
            </Toggle>
          )}
          {deleted.length > 0 && (
            <Toggle checked={!!answers.bringBack} onChange={(bringBack) => setAnswers({ ...answers, bringBack })}>
              Bring back {plural(deleted.length, 'deleted card')}
            </Toggle>
          )}
        </div>
      )}
      {done === undefined && children}
      {full && (
        <p class="bad" role="alert">
          {full}
        </p>
      )}
      <div class="sheet-footer stack">
        {looked !== undefined && <ProgressBar label="Reading pictures" done={looked} />}
        {(!!done || isStoppable) && <ProgressBar label="Keeping" done={done ?? 0} />}
        {isStoppable && <Button onClick={() => stop.current?.abort()}>Stop</Button>}
        <Button
          id="keep-cards"
          look="main"
          disabled={
            done !== undefined ||
            looked !== undefined ||
            read.notes !== notes ||
            chosen.length + chosenSheets.length === 0 ||
            !!full
          }
          onClick={keep}
        >
          Keep {listed(counts)}
        </Button>
      </div>
    </div>
  );
}

const pathOf = ({ folder, name }: { folder?: string; name: string }) =>
  folder ? `${withoutIds(folder)}/${name}` : name;

function hintOf({
  standing,
  card,
  target,
  replace,
  taken,
  garbled,
  fault,
  hasNewPictures,
}: Planned): string | undefined {
  if (hasNewPictures) return 'Updates its card’s pictures, and keeps what you changed here';
  if (standing === 'same') return 'In the notebook already';
  if (fault) return fault;
  if (garbled) return `Its text looks garbled at “${garbled}”. Save the file as UTF-8, or tick it to keep it as it is.`;
  if (taken && replace) return `Replaces the text${card.stats ? ' and the stats' : ''} of its card`;
  if (standing === 'earlier') return 'Its card has taken a later version of this file';
  if (standing === 'moved') return `Moved from ${target?.card.folder} to ${card.folder}`;
  if (taken && target) return 'Updates its card, and keeps what you changed here';
  if (standing === 'deleted') return 'You deleted its card';
  return standing === 'unlike' && !taken ? 'A card of this name has other text, and is left as it is' : undefined;
}

interface RowProps {
  row: Planned;
  answer<Topic extends 'kinds' | 'leftOut' | 'ways'>(topic: Topic, value: NonNullable<Answers[Topic]>[string]): void;
}

function Row({ row, answer }: RowProps) {
  const { card, standing, targets, target, replace, taken, fault, garbled, kind } = row;
  const hint = hintOf(row);
  const isOpen = standing !== 'same';
  const ways: (Way & { label: string })[] = [
    { label: 'A new card', replace: false },
    ...targets.flatMap(({ card }) => [
      { label: `Merge with ${pathOf(card)}`, target: card.id, replace: false },
      { label: `Replace ${pathOf(card)}`, target: card.id, replace: true },
    ]),
  ];
  return (
    <li class="row">
      <label class="row grow">
        <input
          type="checkbox"
          aria-label={card.name}
          checked={taken}
          disabled={!row.hasNewPictures && (!!fault || !isOpen)}
          onChange={() => answer('leftOut', taken)}
        />
        <span class="grow">
          <b>{card.name}</b> {card.folder && <small>{withoutIds(card.folder)}</small>}
          <span class={`hint ${isOpen && (fault || garbled) ? 'bad' : hint ? '' : 'truncate'}`}>
            {hint ??
              (card.stats && numbersLine(card.stats.sheet)) ??
              plainText(readMarkdown((card.known || card.secret).slice(0, 1000))).slice(0, 120)}
          </span>
        </span>
      </label>
      {taken && isOpen && (
        <Button
          look="chip"
          icon={KINDS[kind].icon}
          aria-label={`${KINDS[kind].label}: change the kind of ${card.name}`}
          onClick={() => answer('kinds', CARD_KINDS[CARD_KINDS.indexOf(kind) + 1] ?? 'person')}
          repeatable
        >
          {KINDS[kind].label}
        </Button>
      )}
      {isOpen && (taken || fault) && targets.length > 0 && (
        <select
          class="input"
          aria-label={`Where ${card.name} goes`}
          value={ways.findIndex((way) => way.target === target?.card.id && way.replace === replace)}
          onChange={({ currentTarget }) => answer('ways', ways[Number(currentTarget.value)] ?? {})}
        >
          {ways.map(({ label }, place) => (
            <option key={place} value={place}>
              {label}
            </option>
          ))}
        </select>
      )}
    </li>
  );
}
