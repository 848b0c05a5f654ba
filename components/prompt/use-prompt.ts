import { computed, signal, useSignalEffect } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Audience } from '../../engine/model/audience';
import { isSecret } from '../../engine/model/audience';
import type { Head } from '../../engine/model/campaign';
import { NARRATION } from '../../engine/model/draft';
import type { Opening } from '../../engine/prompt/suggestion';
import { chosenIn, type Reading } from '../../engine/prompt/suggestion';
import { clamp } from '../../engine/values';
import { bundled } from '../../platform/bundled';
import { loadScreens } from '../games/load';
import { offerUndo } from '../journal/annotate';
import { lazyValue } from '../kit/lazy';
import { complain, dismiss } from '../kit/Notices';
import { mayShow } from '../kit/Veil';
import { openCard, openCreature } from '../notebook/open-card';
import { editedRoll } from '../rolls/edited-roll';
import { drawWithWrite } from '../store/draw-with-write';
import { mask, masked, narration } from '../store/mask';
import { campaign, campaignId, mirrored, settings, switches } from '../store/mirror';
import { sendToCampaign, underWay } from '../store/send';
import { copyingReader } from '../store/storage';
import { importing } from '../tables/importing';
import type { Line } from './line';
import { changeLine, keepSecret, LINE, line, lineAudience, pastLines, remember } from './line';
import { openByLine } from './OpenedByLine';

/** A reading, with what it was read from. The worker reads the line again to apply it. */
export const preview = signal<(Reading & { text: string; chosenAudience?: Audience; head: Head }) | undefined>(
  undefined,
);
/** The key of the suggestion that the arrows have moved to. */
const picked = signal<string | undefined>(undefined);
export const chosen = computed(() => preview.value && chosenIn(preview.value, picked.value));
/** How many lines back Up has gone. */
let recalled = 0;
/** The line that Escape has just emptied the prompt of, which Ctrl+Z brings back. */
let putAway: Line | undefined;

const readers = lazyValue(() => import('../../engine/prompt/read-line'));
const isSending = computed(() => underWay.value.some(({ spends }) => spends?.includes(LINE)));

/** Keeps the preview up to date while the prompt is drawn. */
export function usePreview(): void {
  useSignalEffect(() => {
    const { text, likelihood } = line.value;
    // A sent line's preview gives way to its result. Closing it any sooner costs a repaint, which holds up the roll.
    if (text.trim() === '' && !isSending.value) preview.value = undefined;
    if (text.trim() === '' || !campaign.value) return;
    const head = campaign.value;
    const audience = lineAudience.value;
    const game = async () => (await loadScreens(head.gameId))?.game;
    const context = { head, game, audience, likelihood, bundled, settings: settings.value, narration: narration.value };
    let isLatest = true;
    void readers.load().then(async ({ readLine }) => {
      const reading = await readLine(text, { ...context, reader: copyingReader() });
      if (isLatest) preview.value = { ...reading, text, chosenAudience: audience, head };
    });
    return () => {
      isLatest = false;
    };
  });
  useLayoutEffect(startAfresh, [switches.value]);
}

function startAfresh(): void {
  picked.value = undefined;
  recalled = 0;
  putAway = undefined;
}

export function type(text: string): void {
  // A recalled line that was made public is so only as it stands.
  const { at, audience } = line.peek();
  changeLine(at === undefined || isSecret(audience) ? { text } : { text, audience: undefined });
  startAfresh();
}

/** Empties the prompt at once, so that the next line can be typed while this one is rolled. */
export async function submit(key = picked.peek()): Promise<void> {
  const typed = line.peek();
  if (typed.text.trim() === '') return;
  const shown = preview.peek();
  const isPreviewed = shown?.text === typed.text && shown.chosenAudience === lineAudience.peek();
  const seen = isPreviewed ? chosenIn(shown, key) : undefined;
  // A preview that lags behind an earlier command shows what the line would have meant without it.
  const meant = key || (underWay.peek().length === 0 && shown?.head === campaign.peek()) ? seen : undefined;
  startAfresh();
  const isEarly = !campaign.peek();
  if (isEarly) {
    // Until the campaign is read, neither its mask nor its past lines are known.
    type('');
    await mirrored();
  }
  const choice = isSecret(mask.peek()) ? mask.peek() : (typed.audience ?? mask.peek());
  const audience = isSecret(seen?.audience) ? 'gm' : choice;
  if (meant?.opens && meant.opens.kind !== 'line') remember({ ...typed, audience });
  if (meant?.opens) return open(meant.opens, typed);

  const id = campaignId.peek();
  // What the line names is out of sight until it is answered, so it names nothing that its preview leaves alone.
  const keepsMask = audience !== mask.peek() || (isSecret(audience) && isPreviewed && !seen?.usesMask);
  const mayNarrate = narration.peek() && (!meant || meant.usesNarration);
  const spends = [
    ...(isEarly ? [] : [LINE]),
    ...(mayNarrate ? [NARRATION] : []),
    ...(keepsMask ? [] : masked().spends),
  ];
  const sent = { ...typed, audience, key: key ?? meant?.key, narration: narration.peek(), spends };
  let asOf = 0;
  const result = await drawWithWrite(() => {
    asOf = remember({ ...typed, audience });
    return sendToCampaign('line', sent);
  });
  if (!result.ok && line.peek().text !== typed.text)
    complain(`${result.error.message} ↑ in the empty prompt finds it.`);
  if (!result.ok || id !== campaignId.peek()) return;
  const { undo, opens } = result.value;
  if (isSecret(result.value.audience)) keepSecret(asOf);
  if (undo) offerUndo(undo, id);
  if (opens) open(opens, typed);
}

function open(opening: Opening, typed: Line): void {
  if (line.peek().text === typed.text) type(opening.kind === 'line' ? opening.text : '');
  if (opening.kind === 'card') openCard(opening.id);
  if (opening.kind === 'creature') openCreature(opening.id);
  if (opening.kind === 'saved roll') editedRoll.value = opening.roll;
  if (opening.kind === 'sheet' || opening.kind === 'roll') openByLine(opening);
  if (opening.kind === 'import') importing.value = {};
}

function arrow(step: 1 | -1): void {
  if (recalled === 0 && line.peek().text !== '') {
    const keys = preview.peek()?.suggestions.map(({ key }) => key) ?? [];
    picked.value = keys[clamp(keys.indexOf(chosen.peek()?.key ?? '') + step, 0, keys.length - 1)];
    return;
  }
  // A shared screen passes over secret lines.
  const past = [{ text: '' }, ...pastLines().filter(({ audience = 'everyone' }) => mayShow({ audience }))][
    recalled - step
  ];
  if (!past) return;
  changeLine({}, past);
  recalled -= step;
}

export function onPromptKey(event: KeyboardEvent): void {
  if (event.isComposing) return;
  const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === 'z';
  if (event.key === 'Enter') {
    if (!event.repeat) void submit();
  } else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') arrow(event.key === 'ArrowUp' ? -1 : 1);
  else if (event.key === 'Escape' && line.peek().text !== '') {
    const typed = line.peek();
    if (recalled === 0) remember(typed);
    type('');
    putAway = typed;
    dismiss();
  } else if (putAway && isUndo && line.peek().text === '') changeLine({}, putAway);
  else return;
  event.preventDefault();
  event.stopPropagation();
}
