import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { ok } from '../../engine/result';
import { Reader } from '../../engine/save/transaction';
import { discord } from '../../entrypoints/background/posting/discord';
import { roll20 } from '../../entrypoints/background/posting/roll20';
import { review, send } from '../../entrypoints/chat-box/send';
import { byHand } from '../hosts/chats/by-hand.js';
import { replies, serveWebhook, TOKEN } from '../hosts/discord/webhook.js';
import { show } from '../hosts/screens.js';

// The hosts' stand-ins under a clock that is wound by hand. The one tab is this document.
const tab = vi.hoisted(() => ({ id: 1, url: 'https://app.roll20.net/editor?no-id', isHung: false }));
vi.mock('webextension-polyfill', () => ({
  default: {
    storage: {},
    tabs: { query: async () => [tab] },
    scripting: {
      executeScript: async ({ func, args }) => (tab.isHung ? new Promise(() => {}) : [{ result: await func(...args) }]),
    },
  },
}));
beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  document.body.replaceChildren();
});

async function finished(work) {
  await vi.runAllTimersAsync();
  return work;
}
function drawPage(host) {
  document.body.innerHTML = readFileSync(`tests/hosts/${host}/page.html`, 'utf8').replace(/<(link|script).*/g, '');
}
const playerChat = () =>
  [...document.querySelector('[aria-label="Player’s chat"]').children].map((line) => line.textContent);
const ROLL = { kind: 'roll', title: '1d20+3', outcome: '17', dice: [{ sides: 20, face: 14 }] };

describe('Roll20', () => {
  const friday = { origin: 'https://app.roll20.net', room: 'title:Friday', name: 'Friday' };
  const post = async () => finished((await roll20.reach(friday)).value.send(ROLL, false));
  beforeEach(async () => {
    tab.isHung = false;
    window.happyDOM.setURL(tab.url);
    drawPage('roll20');
    vi.resetModules();
    await import('../hosts/roll20/page.js');
  });

  test('a slow game that has no id is found by its title, and confirms the post', async () => {
    window.server.delay = 3000;
    expect(await post()).toEqual({ state: 'posted' });
    expect(playerChat()).toEqual(['Sam (GM): 1d20+3 · Result 17 · Dice 14']);
  });

  test.each([
    { speaker: 'Ann', text: 'rolling 1d20+2', looks: 'rollresult' },
    { speaker: 'Sam (GM)', text: '1d20+3 · Result 9 · Dice 6', looks: 'general you' },
    { speaker: 'Error', text: 'Could not read 1d20+3 · Result 17 · Dice 14', looks: 'error' },
    { speaker: 'Sam (GM)', text: '(To GM) 1d20+3 · Result 17 · Dice 14', looks: 'private whisper' },
  ])('a dropped post is confirmed neither by “$text” nor by a twin that was there before', async (line) => {
    await post();
    window.server.instead = [line];
    expect(await post()).toMatchObject({ state: 'unconfirmed' });
  });

  test('a line that is shown and then taken away is in doubt again, unless the whole chat was cleared', async () => {
    const reviewed = async (takeAway) => {
      const channel = (await roll20.reach(friday)).value;
      expect(await finished(channel.send(ROLL, false))).toEqual({ state: 'posted' });
      takeAway(document.querySelector('#textchat > .content'));
      return finished(channel.review());
    };
    show({ speaker: 'Ann', text: 'Hello' });
    expect(await reviewed(() => {})).toBeUndefined();
    expect(await reviewed((chat) => chat.lastChild.remove())).toMatchObject({ state: 'unconfirmed' });
    expect(await reviewed((chat) => chat.replaceChildren())).toBeUndefined();
  });

  test('a hung tab is said not to answer, and gets the post when it does', async () => {
    tab.isHung = true;
    expect((await finished(roll20.reach(friday))).error.message).toContain('Its tab is not answering');
    tab.isHung = false;
    expect(await post()).toEqual({ state: 'posted' });
  });
});

describe('a call’s chat', () => {
  const post = (line) => finished(send({ frame: origin, box: ['[aria-label="Message"]'] }, line));
  const panel = () => document.querySelector('#panel');
  beforeEach(() => {
    vi.stubGlobal('origin', 'https://call.test');
    Element.prototype.checkVisibility ??= () => true;
    window.call = { echo: {}, asked: { push: (answer) => setTimeout(answer, window.call.delay) }, delay: 3000 };
    drawPage('chats');
  });

  test('that keeps its text until its server answers gets both of two rolls', async () => {
    byHand.slow(panel(), (text) => show({ speaker: 'Sam', text, forPlayers: text }));
    expect([await post('1d4 → 2'), await post('1d6 → 5')]).toEqual([{ state: 'posted' }, { state: 'posted' }]);
    expect(playerChat()).toEqual(['Sam: 1d4 → 2', 'Sam: 1d6 → 5']);
  });

  test('that empties its box and then refuses the line has only been Sent it', async () => {
    byHand.slow(panel(), (text) => panel().insertAdjacentHTML('beforeend', `<p role="alert">Not sent: ${text}</p>`));
    expect(await post('1d4 → 2')).toMatchObject({ state: 'sent' });
    expect(panel()).toHaveTextContent('Not sent: 1d4 → 2');
  });

  test.each([
    ['marks it at once', 300, (line) => line.append('Couldn’t send'), ['unconfirmed', undefined]],
    ['removes it much later', 12_000, (line) => line.remove(), ['posted', 'unconfirmed']],
    ['adds its time and a receipt', 300, (line) => line.append('19:04 Delivered'), ['posted', undefined]],
  ])('that shows a line before its server answers, and %s', async (_, delay, refuse, states) => {
    Object.assign(window.call, { delay, echo: { refuse } });
    byHand.eager(panel());
    expect([(await post('1d4 failed save → 2')).state, (await review())?.state]).toEqual(states);
  });

  test('that is deaf to Enter is left empty, and the GM is told to point at its button', async () => {
    panel().innerHTML = '<textarea aria-label="Message"></textarea>';
    expect(await post('1d4 → 2')).toEqual({ state: 'unconfirmed', reason: expect.stringContaining('Send button') });
    expect(panel().firstChild).toHaveValue('');
  });
});

test.each([
  ['a 429', replies.slowDown(0.75), { state: 'waiting', pause: 750 }],
  ['a 429 with only a header', replies.blocked(2), { state: 'waiting', pause: 2000 }],
  ['a forum', replies.forum, { state: 'failed', reason: expect.stringContaining('That channel is a forum') }],
  ['a deleted webhook', replies.gone, { state: 'failed', gone: true }],
  ['a 200 that names no message', replies.intercepted, { state: 'unconfirmed' }],
  ['a fault', { status: 502 }, { state: 'unconfirmed' }],
])('Discord: %s is understood, and tried once', async (_, reply, outcome) => {
  const routes = [];
  const webhook = serveWebhook({ route: (_, answer) => routes.push(answer) });
  vi.stubGlobal('fetch', async (url, request) => {
    const { body, ...init } = routes[0]({ url, ...request });
    return new Response(body, init);
  });
  vi.spyOn(Reader.prototype, 'attempt').mockResolvedValue(ok(`https://discord.com/api/v10/webhooks/123/${TOKEN}`));
  webhook.next.push(reply);
  expect(await (await discord.reach({ id: '1' })).value.send(ROLL)).toMatchObject(outcome);
  expect([webhook.postedAt.length, webhook.messages]).toEqual([1, []]);
});
