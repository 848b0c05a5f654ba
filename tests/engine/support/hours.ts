/** Play at a steady rate, for counting what it costs. docs/performance.md describes it. */
import { Sharing } from '../../../components/seat/sharing';
import { findGame } from '../../../engine/games';
import { basisOf } from '../../../engine/games/basis';
import { holidayAnomalies } from '../../../engine/games/holiday-anomalies';
import { offersOf } from '../../../engine/games/play';
import { unwrap } from '../../../engine/result';
import { range } from '../../../engine/values';
import { shippedText } from '../../../rulesets/build';
import { DRAKE, entrantOf, withPoints } from './creatures';
import { MINUTE, sitDown, waitFor } from './players';
import { openRoom, pass, until } from './room';

const KINDS = ['strfry', 'strfry', 'khatru'];
const NAMES = ['Ilse', 'Torv', 'Maud', 'Odo', 'Wynn', 'Kaya'];
const LATENCY = 40;
const TURN = 15_000;
const KEYSTROKE = 200;
const SENTENCE = 'a clockwork robin that sings whenever the dome starts to tilt';

const send = async ({ page }, command, input) => unwrap(await until(page.send(command, input)));

/** Types a sentence into a shared draft, which is sent when a seat's page would send it. */
async function type({ page }, topic, valueFor) {
  const unsent = [];
  const sent = [];
  const sharing = new Sharing({
    unsent: () => unsent.splice(0),
    isBusy: () => page.guest.orders.waiting.length > 0,
    send: (draft) => sent.push(page.send('draft', draft).finally(() => sharing.afterAnswer([]))),
  });
  for (const length of range(1, SENTENCE.length)) {
    unsent[0] = { topic, value: valueFor(SENTENCE.slice(0, length)), at: Date.now() };
    sharing.changed('typing');
    await pass(KEYSTROKE);
  }
  await waitFor('the sentence was sent', () => unsent.length === 0);
  for (const reply of await until(Promise.all(sent))) unwrap(reply);
}

async function gameOfFour() {
  const room = await openRoom({ kinds: KINDS, latency: LATENCY });
  const { setup } = holidayAnomalies.example;
  const agents = NAMES.slice(0, 4).map((name, at) => ({ ...setup.agents[at % 3], name }));
  await room.table.start(holidayAnomalies, { ...setup, agents });
  await room.open();
  const players = [];
  for (const [at, { name }] of agents.entries())
    players.push(await sitDown(room, name, String(at + 1), { latency: LATENCY }));

  const topicOf = (player) => `action/${players.indexOf(player) + 1}`;
  const moveOn = async () => {
    const offers = offersOf(holidayAnomalies, await room.table.state());
    const { move, input } = offers.find(({ move }) => /^(end|debrief|next)/.test(move));
    await room.table.move(move, input);
    if (move === 'debrief') await moveOn();
  };
  const narrate = () => room.table.do('line', { text: `/scene The market, and ${SENTENCE}`, audience: 'everyone' });
  const act = async (player) => {
    const { game, seat } = player.page.view.table.projection;
    const offer = seat.offers.find(({ move }) => move === 'act');
    if (!offer) return moveOn();
    const { move, input } = offer;
    const basis = basisOf(findGame(game.id), offer, { view: game.view });
    await send(player, 'move', { move, input, basis, narration: `I try ${SENTENCE}`, spends: [topicOf(player)] });
  };
  const choose = (player) => send(player, 'draft', { topic: topicOf(player), value: { approach: 'Connect' } });
  const invent = (player) => type(player, topicOf(player), (invention) => ({ approach: 'Gadget', invention }));
  const roll = (player) => send(player, 'line', { text: '2d6+1' });
  return { room, players, turns: [choose, act, invent, act, narrate, act, roll, moveOn] };
}

async function tableOfSix() {
  const room = await openRoom({ kinds: KINDS, latency: LATENCY });
  const gm = (text) => room.table.do('line', { text, audience: 'everyone' });
  await room.command('setRuleset', { text: await shippedText('fifth-edition') });
  const players = [];
  for (const name of NAMES) {
    const player = await sitDown(room, name, undefined, { latency: LATENCY });
    const fields = [
      { name: 'Hit points', type: 'meter', role: 'hit points', value: 400, max: 400 },
      ...['Longsword', 'Shortbow', 'Dagger'].map((name) => ({ name, type: 'roll', dice: 'd20+7; 1d8+4 slashing' })),
      { name: 'Past', type: 'text', value: `${name} once built ${SENTENCE}. `.repeat(12) },
    ];
    await send(player, 'createCharacter', { name, fields });
    players.push(player);
  }
  const foes = ['Drake', 'Wyrm', 'Serpent', 'Newt'].map((name) => entrantOf({ ...withPoints(DRAKE, 900), name }));
  await room.table.do('joinFight', { entrants: [...foes, ...NAMES.map((name) => ({ name }))] });

  const attack = (player) => send(player, 'line', { text: 'longsword drake' });
  // A foe's damage is secret, so an open roll goes with it.
  const wound = () => gm('drake -8').then(() => gm('drake con save'));
  const next = () => gm('/next');
  const bite = ({ name }) => gm(`drake bite ${name}`);
  const bleed = (player) => send(player, 'line', { text: 'hp -3' });
  const check = (player) => send(player, 'line', { text: 'perception' });
  return { room, players, turns: [attack, wound, next, bite, bleed, check, next, attack] };
}

export const TABLES = { 'a game of four': gameOfFour, 'a table of six in a fight': tableOfSix };

/**
 * One turn every 15 s. The first player has a laptop, which never sleeps. Each phone is locked for two minutes in ten,
 * and each page is reloaded once an hour.
 */
export async function playBusily({ players, turns }, minutes) {
  const started = Date.now();
  for (let turn = 0; turn < (minutes * MINUTE) / TURN; turn++) {
    for (const [at, player] of players.entries()) {
      if (at > 0 && turn % 40 === 6 * at) player.lock({ closes: at % 2 === 0 });
      if (at > 0 && turn % 40 === 6 * at + 8) player.unlock();
      if (turn % 240 === 40 * at + 2) player.reload();
    }
    const awake = players.filter(({ page }) => !page.machine.isAsleep);
    const player = awake[(turn + Math.floor(turn / turns.length)) % awake.length];
    await pass(2000);
    await waitFor(`${player.name} could play`, () => player.isSeated);
    await turns[turn % turns.length](player);
    await pass(started + (turn + 1) * TURN - Date.now());
  }
}

export async function idle(_table, minutes) {
  for (const _ of range(1, minutes)) await pass(MINUTE);
}

/** What `play` costs the host, the seat that it costs most, and their whole address, over all relays, by the hour. */
export async function hourlyCost(table, play, minutes) {
  const { room, players } = table;
  await pass(2 * MINUTE);
  const read = () =>
    [undefined, [room.machine], ...players.map(({ machines }) => machines)].map((own) => room.network.tally(own));
  const before = read();
  await play(table, minutes);
  const [address, host, ...seats] = read().map((after, at) =>
    Object.fromEntries(
      Object.entries(after).map(([name, count]) => [name, ((count - before[at][name]) * 60) / minutes]),
    ),
  );
  const bytes = ({ bytesUp, bytesDown }) => bytesUp + bytesDown;
  return { address, host, seat: seats.toSorted((one, other) => bytes(other) - bytes(one))[0] };
}
