import { isRoll20 } from '../../../engine/posting/addresses';
import type { Channel, Outcome } from '../../../engine/posting/channel';
import { roll20Message, roll20Text } from '../../../engine/posting/formats/roll20';
import { type Failure, ok, type Result, refuse } from '../../../engine/result';
import type { OpenTab, Sender } from './sender';
import { inPage, outcomeOf, tabsAt } from './tabs';

interface Errand {
  room: string;
  text: string;
  /** The post's text as Roll20 will show it, by which it is found among the chat's other messages. */
  shown: string;
  whisper: boolean;
  /** For a second look at a post that was seen: what the chat held then. Nothing is sent. */
  counted?: Count;
}

interface Count {
  ours: number;
  others: number;
}

interface Seen {
  room: string;
  name: string;
  hasChat: boolean;
  outcome?: Outcome;
  counted?: Count;
}

/** Roll20 shows the sender's own line before its server has taken it. */
const SECOND_LOOK_MS = 5000;

/** Runs in the page. Looking and posting are one function, so that the game cannot change between them. */
async function visit(errand?: Errand): Promise<Seen> {
  type Page = Window & { campaign_id?: unknown };
  let page: Page = window;
  try {
    // The chat can be popped out into a child window, which belongs to its opener's game.
    if (location.pathname.includes('/popout') && opener?.document) page = opener;
  } catch {
    // The opener has gone to another site.
  }
  const name = page.document.title.replace(/\s*\|\s*Roll20\s*$/, '').trim() || 'Roll20';
  const room = page.campaign_id ? `id:${page.campaign_id}` : `title:${name}`;
  const box = document.querySelector<HTMLTextAreaElement>('#textchat-input textarea');
  const button = document.querySelector<HTMLElement>('#textchat-input button');
  const seen = { room, name, hasChat: Boolean(box && button) };
  if (!errand) return seen;
  if (!box || !button || room !== errand.room) {
    return { ...seen, outcome: { state: 'waiting', reason: 'Roll20’s chat has gone.' } };
  }

  const letters = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, '');
  const isOurs = (line: Element) =>
    !line.matches(errand.whisper ? '.error, .system' : '.error, .system, .private') &&
    letters((line.querySelector('.sheet-rolltemplate-default') ?? line).textContent).endsWith(letters(errand.shown));
  // Matches are counted, not remembered, since Roll20 replaces the elements of old messages when it redraws the chat.
  const count = (): Count => {
    const lines = [...document.querySelectorAll('#textchat > div.content .message')];
    const ours = lines.filter(isOurs).length;
    return { ours, others: lines.length - ours };
  };
  const before = count();
  if (errand.counted) {
    // A chat that has lost other lines too was cleared.
    const isGone = before.ours < errand.counted.ours && before.others >= errand.counted.others;
    const reason = 'Roll20 showed it and then took it away.';
    return isGone ? { ...seen, outcome: { state: 'unconfirmed', reason } } : seen;
  }
  const speaker = document.querySelector<HTMLSelectElement>('select#speakingas');
  const { value, selectionStart, selectionEnd, selectionDirection } = box;
  const speakingAs = speaker?.selectedIndex ?? 0;
  if (speaker) speaker.selectedIndex = 0;
  box.value = errand.text;
  // The GM is typing on in the overlay, so the box must not take the focus even for a moment.
  box.focus = () => {};
  button.click();
  Reflect.deleteProperty(box, 'focus');
  box.value = value;
  box.setSelectionRange(selectionStart, selectionEnd, selectionDirection);
  if (speaker) speaker.selectedIndex = speakingAs;

  const hasArrived = () => count().ours > before.ours;
  await new Promise<void>((resolve) => {
    const stop = () => resolve(observer.disconnect());
    const observer = new MutationObserver(() => hasArrived() && stop());
    observer.observe(document.querySelector('#textchat') ?? document, { childList: true, subtree: true });
    setTimeout(stop, hasArrived() ? 0 : 4000);
  });
  const reason = 'It did not appear in Roll20’s chat.';
  if (hasArrived()) return { ...seen, outcome: { state: 'posted' }, counted: count() };
  return { ...seen, outcome: { state: 'unconfirmed', reason } };
}

async function look(tab: OpenTab): Promise<Result<Seen | undefined>> {
  return isRoll20(tab.url) ? inPage(tab, visit) : ok(undefined);
}

function channelTo(tab: OpenTab, room: string): Channel {
  let last: Errand | undefined;
  return {
    async send(message, whisper) {
      const errand = { room, text: roll20Message(message, whisper), shown: roll20Text(message), whisper };
      const answer = await inPage(tab, visit, errand);
      last = answer.ok && answer.value?.counted ? { ...errand, counted: answer.value.counted } : undefined;
      return outcomeOf(answer);
    },
    async review() {
      if (!last) return undefined;
      await new Promise((resume) => setTimeout(resume, SECOND_LOOK_MS));
      const answer = await inPage(tab, visit, last);
      const outcome = answer.ok ? answer.value?.outcome : undefined;
      return outcome?.state === 'unconfirmed' ? outcome : undefined;
    },
  };
}

export const roll20: Sender = {
  async recognise(tab) {
    const looked = await look(tab);
    const seen = looked.ok ? looked.value : undefined;
    return seen && { host: 'roll20', origin: new URL(tab.url).origin, room: seen.room, name: seen.name };
  },

  async reach(destination) {
    const { room, name } = destination;
    const games: Seen[] = [];
    let hung: Failure | undefined;
    for (const tab of await tabsAt(destination)) {
      const looked = await look(tab);
      if (!looked.ok) hung = looked;
      if (!looked.ok || !looked.value) continue;
      games.push(looked.value);
      if (looked.value.room !== room || !looked.value.hasChat) continue;
      return ok(channelTo(tab, room));
    }
    if (hung) return hung;
    if (games.some((game) => game.room === room)) return refuse('no-chat', `“${name}” has no chat showing yet.`);
    if (games[0]) return refuse('other-room', `The game open in Roll20 is “${games[0].name}”, not “${name}”.`);
    return refuse('not-open', `“${name}” is not open in Roll20.`);
  },
};
