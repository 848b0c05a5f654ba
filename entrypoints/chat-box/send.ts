import type { Outcome } from '../../engine/posting/channel';
import type { ChatBox } from '../../engine/save/connections';
import { REVIEW_MS } from '../../platform/chat-script';
import { find, findBox, textIn } from './box';
import { keepFocus } from './focus';
import { ASKED, dialogsBeside, isPrivate, memory, obstacleAt, PRIVATE, words } from './observe';
import { holdOwnMessage } from './own-message';
import { followLine, type Standing } from './standing';
import { clear, pressEnter, SENDING_MS, type, until } from './typing';

const LOOK_EVERY_MS = 40;
/** Most refusals come within this of the line. */
const SETTLING_MS = 1000;

const OUTCOMES: Record<Standing, Outcome> = {
  shown: { state: 'posted' },
  unseen: { state: 'sent', reason: 'It was not seen there, so look before you retry.' },
  pending: { state: 'sent', reason: 'The chat shows it as still on its way.' },
  marked: { state: 'unconfirmed', reason: 'The chat showed it and then marked it, so look before you retry.' },
  removed: { state: 'unconfirmed', reason: 'The chat showed it and then took it away.' },
};
const NOT_TAKEN: Outcome = {
  state: 'unconfirmed',
  reason: 'The chat did not seem to send it. Under Posting, point at its Send button.',
};

/** Answers only when the line could not be sent. */
async function submit(box: HTMLElement, { button }: ChatBox, line: string): Promise<Outcome | undefined> {
  await type(box, line);
  const isWhole = words(textIn(box)) === words(line);
  if (!isWhole || isPrivate()) {
    clear(box);
    if (isWhole) return { state: 'waiting', reason: PRIVATE };
    return { state: 'failed', reason: 'The chat box would not take the text. Copy it instead.' };
  }
  const sendButton = button && find(button);
  if (sendButton) sendButton.click();
  else pressEnter(box);
  return undefined;
}

/** Waits for the chat to take the line out of its box, and answers only if it does not. */
async function handOver(box: HTMLElement, line: string): Promise<Outcome | undefined> {
  if (await until(() => !box.isConnected || !words(textIn(box)).includes(words(line)), SENDING_MS)) return undefined;
  // Left there, it would pass for the user's draft and hold up every later post.
  if (words(textIn(box)) === words(line)) clear(box);
  await until(() => true, 0);
  return NOT_TAKEN;
}

/** Watches a line that was seen, until the chat says otherwise of it or the time is up. */
async function changeFrom(before: Standing, standing: () => Standing, most: number): Promise<Standing> {
  let now = before;
  const hasChanged = () => {
    now = standing();
    return now !== before && now !== 'pending';
  };
  await until(hasChanged, most, 200);
  return now;
}

export async function send(chatBox: ChatBox, line: string): Promise<Outcome> {
  memory.review = undefined;
  const box = findBox(chatBox);
  const obstacle = box && obstacleAt(box);
  if (!box || obstacle) return { state: 'waiting', reason: obstacle ?? 'The chat has been closed.' };

  const posting = new AbortController();
  const [standing, dialogs] = [followLine(line, box), dialogsBeside(box)];
  const question = () => dialogsBeside(box).find((dialog) => !dialogs.includes(dialog));
  const deadline = Date.now() + SENDING_MS;
  keepFocus(box, posting.signal);
  try {
    const giveBack = holdOwnMessage(box);
    const refusal = await submit(box, chatBox, line)
      .then((refused) => refused ?? handOver(box, line))
      .finally(() => void giveBack());
    if (refusal && refusal !== NOT_TAKEN) return refusal;

    const isAnswered = () => !['unseen', 'pending'].includes(standing()) || question() !== undefined;
    await until(isAnswered, deadline - Date.now(), LOOK_EVERY_MS);
    if (refusal || standing() === 'unseen') {
      memory.question = question();
      return memory.question ? { state: 'unconfirmed', reason: ASKED } : (refusal ?? OUTCOMES.unseen);
    }
    const settled = standing() === 'shown' ? await changeFrom('shown', standing, SETTLING_MS) : standing();
    if (settled === 'shown' || settled === 'pending') {
      const later = changeFrom(settled, standing, REVIEW_MS);
      memory.review = later.then((last) => (last === settled ? undefined : OUTCOMES[last]));
    }
    return OUTCOMES[settled];
  } finally {
    posting.abort();
  }
}

export const review = async () => memory.review;
