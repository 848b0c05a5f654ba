import { batch, computed } from '@preact/signals';
import * as v from 'valibot';
import type { Audience } from '../../engine/model/audience';
import { isSecret } from '../../engine/model/audience';
import { NARRATION, topicOf } from '../../engine/model/draft';
import type { Line } from '../../engine/model/line';
import { latestLines, lineSchema, REMEMBERED } from '../../engine/model/line';
import { newId } from '../../platform/new-id';
import { mayShow } from '../kit/Veil';
import { MASK, SURFACE } from '../store/host-drafts';
import { mask, narration } from '../store/mask';
import { campaign, drafts, pastLines } from '../store/mirror';

// The line in the prompt. Each line is a private draft of its own, so the command that spends one cannot take the next
// with it, and one that is never spent is still there: back in the box if nothing has followed it, and else under Up.

const BOX = topicOf('box', SURFACE);
const LINE = 'line ';

/** A line whose roll waits for real dice is spent when they are given, and comes back if they are not. */
const awaitingDice = computed(() => JSON.stringify(campaign.value?.held.map(({ input }) => input) ?? []));

/** Undefined while the box is empty. */
export const topicInBox = computed(() => {
  const topic = drafts.value.read(BOX, v.string());
  return topic && drafts.value.read(topic, lineSchema) && !awaitingDice.value.includes(topic) ? topic : undefined;
});

const EMPTY: Line = { text: '' };
export const line = computed(() => (topicInBox.value && drafts.value.read(topicInBox.value, lineSchema)) || EMPTY);

/** The audience that is chosen for the line. Where its own and the mask disagree, it is secret. */
export const lineAudience = computed(() => (isSecret(mask.value) ? mask.value : (line.value.audience ?? mask.value)));

export function changeLine(change: Partial<Line>): void {
  const book = drafts.peek();
  // What is typed under the GM's mask stays secret, whatever uses the mask up.
  const changed = { ...line.peek(), ...change, ...(isSecret(mask.peek()) && { audience: mask.peek() }) };
  const topic = topicInBox.peek() ?? LINE + newId();
  batch(() => {
    book.write(topic, changed.text === '' ? undefined : changed);
    book.write(BOX, topic);
  });
}

/** The lines that are in no box and were not spent, newest first. */
function unsentLines() {
  const stamped = drafts.peek().stamped();
  const elsewhere = stamped.filter(({ topic }) => topic.startsWith('box/') && topic !== BOX).map(({ value }) => value);
  const isUnsent = (topic: string) =>
    topic.startsWith(LINE) && topic !== topicInBox.peek() && !elsewhere.includes(topic);
  return stamped
    .flatMap(({ topic, at, value }) => (isUnsent(topic) && v.is(lineSchema, value) ? { ...value, topic, at } : []))
    .sort((one, other) => other.at - one.at);
}

/** Empties the box, and leaves its line as the first that Up finds. */
export function putAway(): void {
  const book = drafts.peek();
  changeLine(line.peek().text.trim() === '' ? EMPTY : {});
  book.write(BOX, undefined);
  for (const { topic } of unsentLines().slice(REMEMBERED)) book.write(topic, undefined);
}

/** The lines that were sent and those that were not, newest first. A shared screen passes over secret ones. */
export function earlierLines(): Line[] {
  return latestLines([...unsentLines(), ...pastLines.peek()])
    .filter(({ audience = 'everyone' }) => mayShow({ audience }))
    .map(({ text, likelihood, audience }) => ({ text, likelihood, audience }));
}

/** Chooses who sees the next entry, and so the line in the box. Undefined leaves both to the usual. */
export function choose(audience: Audience | undefined): void {
  const book = drafts.peek();
  const isTyping = line.peek().text !== '';
  const told = narration.peek();
  batch(() => {
    if (told?.audience && isSecret(mask.peek())) book.write(NARRATION, { text: told.text });
    // A line that is made public takes that away with it, if it is put away.
    book.write(MASK, isTyping && !isSecret(audience) ? undefined : audience);
    if (isTyping) changeLine({ audience });
  });
}
