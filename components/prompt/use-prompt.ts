import { computed, signal, useSignalEffect } from '@preact/signals';
import type { Audience } from '../../engine/model/audience';
import { isSecret } from '../../engine/model/audience';
import type { Head } from '../../engine/model/campaign';
import type { Line } from '../../engine/model/line';
import type { Opening } from '../../engine/prompt/suggestion';
import { chosenIn, type Reading } from '../../engine/prompt/suggestion';
import { clamp } from '../../engine/values';
import { bundled } from '../../platform/bundled';
import { loadScreens } from '../games/load';
import { offerUndo } from '../journal/annotate';
import { lazyValue } from '../kit/lazy';
import { complain, dismiss } from '../kit/Notices';
import { openCard } from '../notebook/open-card';
import { editedRoll } from '../rolls/edited-roll';
import { drawWithWrite } from '../store/draw-with-write';
import { MASK } from '../store/host-drafts';
import { mask, narration } from '../store/mask';
import { campaign, campaignId, drafts, library, mirrored, settings } from '../store/mirror';
import { isCaughtUp, sendToCampaign } from '../store/send';
import { copyingReader } from '../store/storage';
import { importing } from '../tables/importing';
import { changeLine, choose, earlierLines, line, lineAudience, putAway, topicInBox } from './box';

/** A reading, with what it was read from. The worker reads the line again to apply it. */
interface Preview extends Reading {
  from: { line: Line; audience?: Audience; head: Head };
}

const preview = signal<Preview | undefined>(undefined);
/** The key of the suggestion that the arrows have moved to. */
const picked = signal<string | undefined>(undefined);
/** The lines that Up is going through, and how far back it is. */
let recalling: { lines: Line[]; back: number } | undefined;
let unanswered = 0;

const readers = lazyValue(() => import('../../engine/prompt/read-line'));

async function read(from: Preview['from']): Promise<Preview> {
  const { line, audience, head } = from;
  const { readLine } = await readers.load();
  const reading = await readLine(line.text, {
    ...{ head, audience, bundled, likelihood: line.likelihood },
    settings: settings.peek(),
    narration: narration.peek(),
    reader: copyingReader(),
    game: async () => (await loadScreens(head.gameId))?.game,
  });
  return { ...reading, from };
}

/** A sent line's preview gives way to its result. Closing it any sooner costs a repaint, which holds up the roll. */
function closePreview(): void {
  if (unanswered === 0 && line.peek().text.trim() === '') preview.value = undefined;
}

/** The preview, if it is of the line as it stands. */
function previewOfLine(): Preview | undefined {
  const shown = preview.peek();
  return shown?.from.line.text === line.peek().text && shown.from.audience === lineAudience.peek() ? shown : undefined;
}

function startAfresh(): void {
  picked.value = undefined;
  recalling = undefined;
}

export function type(text: string): void {
  changeLine({ text });
  startAfresh();
}

function open(opening: Opening): void {
  if (opening.kind === 'card') openCard(opening.id);
  else if (opening.kind === 'saved roll') editedRoll.value = opening.roll;
  else if (opening.kind === 'import') importing.value = {};
  else if (line.peek().text === '' || line.peek().text.startsWith('/')) type(opening.text);
}

/** Empties the box at once, so that the next line can be typed while this one is rolled. */
export async function submit(key = picked.peek()): Promise<void> {
  const topic = topicInBox.peek();
  const typed = line.peek();
  if (!topic || typed.text.trim() === '') return;
  const shown = previewOfLine();
  const seen = shown && chosenIn(shown, key);
  // A preview that lags behind an earlier command shows what the line would have meant without it.
  const meant = key !== undefined || (isCaughtUp() && shown?.from.head === campaign.peek()) ? seen : undefined;
  startAfresh();
  if (meant?.opens) {
    if (meant.opens.kind !== 'line') putAway();
    return open(meant.opens);
  }

  const book = drafts.peek();
  unanswered++;
  const given = [book.take(topic)];
  if (!campaign.peek()) await mirrored();
  const chosen = isSecret(mask.peek()) ? mask.peek() : (typed.audience ?? mask.peek());
  const audience = isSecret(seen?.audience) ? 'gm' : chosen;
  const isMasked = audience !== undefined && audience === mask.peek() && (!meant || meant.usesMask);
  if (isMasked) given.push(book.take(MASK));
  const sent = { ...typed, audience, key: key ?? meant?.key, narration: narration.peek(), spends: [topic] };
  const id = campaignId.peek();
  const result = await drawWithWrite(() => sendToCampaign('line', { ...sent, mask: isMasked ? MASK : undefined }));

  const { opens, undo } = result.ok ? result.value : {};
  for (const giveBack of given) giveBack();
  if (opens && id === campaignId.peek()) {
    if (opens.kind !== 'line' && topicInBox.peek() === topic) putAway();
    open(opens);
  }
  if (undo) offerUndo(undo, id);
  if (!result.ok && topicInBox.peek() !== topic)
    complain(`${result.error.message} ↑ in the empty prompt finds that line.`);
  unanswered--;
  closePreview();
}

/** Alt+G. It takes a choice back, and otherwise chooses the opposite of what the preview says, or else the GM. */
export function flipMask(): void {
  const shown = previewOfLine();
  const seen = shown && chosenIn(shown, picked.peek());
  const usual = line.peek().text === '' ? campaign.peek()?.audiences.dice : seen?.usesMask ? seen.audience : undefined;
  choose(lineAudience.peek() ? undefined : isSecret(usual) ? 'everyone' : 'gm');
}

export function toggleForEveryone(): void {
  choose(isForEveryone.peek() ? undefined : 'everyone');
}

export const isForEveryone = computed(() => lineAudience.value !== undefined && !isSecret(lineAudience.value));

function arrow(step: 1 | -1): void {
  if (!recalling && line.peek().text !== '') {
    const shown = preview.peek();
    const suggestions = shown?.suggestions ?? [];
    const chosen = shown && chosenIn(shown, picked.peek());
    const place = chosen ? suggestions.indexOf(chosen) : -1;
    picked.value = suggestions[clamp(place + step, 0, suggestions.length - 1)]?.key;
    return;
  }
  const { lines, back } = recalling ?? { lines: earlierLines(), back: 0 };
  const past = back === step ? { text: '' } : lines[back - step - 1];
  if (!past) return;
  changeLine(past);
  recalling = past.text === '' ? undefined : { lines, back: back - step };
}

export function onPromptKey(event: KeyboardEvent): void {
  if (event.isComposing) return;
  if (event.key === 'Enter') {
    if (!event.repeat) void submit();
  } else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') arrow(event.key === 'ArrowUp' ? -1 : 1);
  else if (event.key === 'Escape' && line.peek().text !== '') {
    if (recalling) type('');
    putAway();
    startAfresh();
    dismiss();
  } else return;
  event.preventDefault();
  event.stopPropagation();
}

/** Keeps the preview up to date while the prompt is drawn. */
export function usePreview() {
  useSignalEffect(() => {
    const typed = line.value;
    if (typed.text.trim() === '') return closePreview();
    const head = campaign.value;
    // Each of these can change what a line means.
    for (const each of [settings, library, narration]) each.value;
    let isLatest = true;
    if (head)
      void read({ line: typed, audience: lineAudience.value, head }).then((reading) => {
        if (isLatest) preview.value = reading;
      });
    return () => {
      isLatest = false;
    };
  });
  useSignalEffect(() => {
    drafts.value;
    startAfresh();
  });
  const reading = preview.value;
  return { reading, chosen: reading && chosenIn(reading, picked.value) };
}
