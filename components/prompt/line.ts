import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { likelihoodSchema } from '../../engine/model/ask';
import type { Audience } from '../../engine/model/audience';
import { audienceSchema, isSecret } from '../../engine/model/audience';
import { fitsInDraft, NARRATION } from '../../engine/model/draft';
import { onThisSurface } from '../store/host-drafts';
import { heldInputs, mask, narration, OWN_MASK } from '../store/mask';
import { campaign, campaignId, drafts } from '../store/mirror';
import { unspent } from '../store/send';

export const LINE = onThisSurface('line');
const HISTORY = 'history';
const REMEMBERED = 50;

/** It keeps its audience whatever becomes of the mask, and when it is recalled. `at` is when it left the prompt. */
const lineSchema = v.object({
  text: v.string(),
  likelihood: v.optional(likelihoodSchema),
  audience: v.optional(audienceSchema),
  at: v.optional(v.number()),
});
const historySchema = v.array(lineSchema);
export type Line = v.InferOutput<typeof lineSchema>;

// A line whose roll waits for real dice is spent when they are given, and comes back if they are not.
const typed = unspent(LINE, lineSchema, heldInputs);
const EMPTY: Line = { text: '' };
/** What is typed before the campaign has been read. It then takes the place of the stored line, which Up finds. */
const early = signal<Line | undefined>(undefined);
export const line = computed(() => early.value ?? typed.value ?? EMPTY);

/** The audience that is chosen for the line. Where its own and the mask disagree, it is secret. */
export const lineAudience = computed(() => (isSecret(mask.value) ? mask.value : (line.value.audience ?? mask.value)));

export function changeLine(change: Partial<Line>, from = line.peek()): void {
  // What is typed under the GM's mask stays secret, whatever uses the mask up.
  const changed = { ...from, ...change, ...(isSecret(mask.peek()) && { audience: mask.peek() }) };
  const value = changed.text === '' ? undefined : changed;
  if (campaign.peek()) drafts.peek().write(LINE, value);
  else early.value = value;
}

campaignId.subscribe((id) => {
  const typedEarly = early.peek();
  if (!id || !typedEarly) return;
  remember(typed.peek() ?? EMPTY);
  changeLine({}, typedEarly);
  early.value = undefined;
});

/** Chooses who sees the next entry, and so the line in the prompt. Choosing the same again takes the choice back. */
export function toggleAudience(pressed: Audience): void {
  const book = drafts.peek();
  const audience = lineAudience.peek() === pressed ? undefined : pressed;
  const isTyping = line.peek().text !== '';
  const told = narration.peek();
  if (told && !audience && !isTyping && isSecret(pressed)) book.write(NARRATION, { text: told.text });
  // A line that is made public takes that away with it, if it is put away.
  book.write(OWN_MASK, isTyping && !isSecret(audience) ? undefined : audience);
  if (isTyping) changeLine({ audience, at: undefined });
}

/** Every line that has left the prompt, sent or not, newest first. */
export const pastLines = () => drafts.peek().read(HISTORY, historySchema) ?? [];

/** Answers with the moment, by which `keepSecret` finds it. */
export function remember(left: Line): number {
  const at = drafts.peek().now();
  const text = left.text.trim();
  if (text === '' || !fitsInDraft([left])) return 0;
  const past = [{ ...left, text, at }, ...pastLines().filter((other) => other.text !== text)];
  while (past.length > REMEMBERED || !fitsInDraft(past)) past.pop();
  drafts.peek().write(HISTORY, past);
  return at;
}

/** For the line that was sent at this moment, which has turned out to be secret. */
export function keepSecret(asOf: number): void {
  const past = pastLines();
  const sent = past.find(({ at = 0 }) => at <= asOf);
  if (sent && !isSecret(sent.audience))
    drafts.peek().write(HISTORY, past.with(past.indexOf(sent), { ...sent, audience: 'gm' }));
}
