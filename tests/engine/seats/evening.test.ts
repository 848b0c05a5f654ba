import { expect, test } from 'vitest';
import { statusWords } from '../../../components/seat/status-words';
import { range } from '../../../engine/values';
import { seeded } from '../support/dice';
import { MINUTE, sitDown, waitFor } from '../support/players';
import { openRoom, pass } from '../support/room';

const LATENCY = 60;
/** For a whole evening and all seven devices. */
const HANDFUL = 12;
/** What noteguard takes from a new address before it refuses anything. */
const FIRST_TAKEN = 8;

/** Six seats and their host, all behind one address. */
async function gather(kinds) {
  const room = await openRoom({ kinds, latency: LATENCY });
  const players = [];
  for (const place of range(1, 6))
    players.push(await sitDown(room, `Player ${place}`, undefined, { latency: LATENCY }));
  const presses = [];
  const press = ({ page }) => {
    const made = { label: `press ${presses.length}.`, at: Date.now() };
    presses.push(made);
    page.roll(`1d20 ${made.label}`).then((reply) => Object.assign(made, { reply, took: Date.now() - made.at }));
  };
  return { room, players, presses, press };
}

async function expectEachLandedOnce({ room, players, presses }) {
  expect(presses.filter(({ reply }) => !reply?.ok)).toEqual([]);
  const landed = (await room.table.entries()).map(({ title }) => /press \d+\./.exec(title)[0]);
  expect(landed.toSorted()).toEqual(presses.map(({ label }) => label).toSorted());
  const { results } = await room.table.project();
  for (const { page } of players) {
    expect(page.view).toMatchObject({ status: 'seated', table: { projection: { results } } });
  }
}

/** Says how many times a device had good cause to connect afresh. */
async function playEvening({ room, players, press }, minutes) {
  const random = seeded(minutes);
  let starts = 1 + players.length;
  const pickUp = async (player) => {
    if (!player.page.machine.isAsleep) return;
    starts++;
    player.unlock();
    await waitFor(`${player.name} was back`, () => player.isSeated, 20_000);
  };
  for (const minute of range(1, minutes)) {
    const started = Date.now();
    const player = players[random(6) - 1];
    // Every twenty minutes all roll at once, as for initiative.
    const rolling = minute % 20 === 0 ? players : [player];
    for (const each of rolling) await pickUp(each);
    if (minute % 50 === 15) {
      starts++;
      player.reload();
      await waitFor(`${player.name} was back`, () => player.isSeated, 20_000);
    }
    const restarts = minute % 50 === 25;
    if (restarts) room.stopWorker();
    for (const each of rolling) press(each);
    await pass(30_000);
    if (restarts) {
      starts++;
      await room.startWorker();
    } else if (random(3) === 1) player.lock({ closes: random(2) === 1 });
    await pass(started + MINUTE - Date.now());
  }
  for (const player of players) await pickUp(player);
  await pass(MINUTE);
  return starts;
}

test.each([
  { minutes: 180, kinds: ['strfry', 'noteguard', 'pow', 'never-opens'] },
  { minutes: 60, kinds: ['noteguard', 'khatru', 'ignores-events', 'pow'] },
  { minutes: 60, kinds: ['pow', 'never-answers', 'strfry', 'noteguard'] },
  { minutes: 120, kinds: ['ignores-events', 'pow', 'noteguard', 'strfry'] },
])('in $minutes minutes over $kinds, every press lands once, and bad relays are left in peace', async (evening) => {
  const { kinds, minutes } = evening;
  const table = await gather(kinds);
  const starts = await playEvening(table, minutes);
  await expectEachLandedOnce(table);
  expect(table.presses.filter(({ took }) => took > 2000).length, 'slow presses').toBeLessThan(
    table.presses.length / 10,
  );

  for (const [at, kind] of kinds.entries()) {
    if (kind === 'strfry' || kind === 'khatru') continue;
    const { offered, taken, connections } = table.room.network.relays[at].tally();
    expect.soft(offered - Math.min(taken, FIRST_TAKEN), `events for ${kind}`).toBeLessThanOrEqual(HANDFUL);
    // One that hangs may come back, so each of the seven may try it again, every five minutes on the whole.
    const retries = kind === 'noteguard' || kind === 'pow' ? 0 : (7 * minutes) / 5;
    expect.soft(connections, `connections to ${kind}`).toBeLessThanOrEqual(starts + retries);
  }
});

test('with only a relay that rate-limits, play slows and says why, and loses nothing', async () => {
  const table = await gather(['noteguard']);
  const { room, players, presses, press } = table;
  const said = { host: new Set(), seats: new Set() };
  const watch = async (milliseconds) => {
    for (let left = milliseconds; left > 0; left -= 5000) {
      await pass(5000);
      said.host.add(room.status.relays[0].problem);
      for (const { page } of players) said.seats.add(JSON.stringify(statusWords({ ...page.view, newerHost: false })));
    }
  };
  await pass(5 * MINUTE);
  // Forty rolls in twenty minutes: each five begin with all six, so far apart that each roll draws its own answer.
  for (const round of range(0, 3)) {
    for (const player of players) {
      press(player);
      await pass(700);
    }
    for (const turn of range(0, 3)) {
      await watch(MINUTE);
      press(players[(4 * round + turn) % 6]);
    }
    await watch(MINUTE);
  }
  for (let waited = 0; waited < 60 && presses.some(({ reply }) => !reply); waited++) await watch(MINUTE);
  await watch(5 * MINUTE);

  expect.soft([...said.host, ...said.seats].join()).not.toContain('banned');
  expect.soft([...said.host].join(), 'the host says').toContain('slow down');
  expect.soft([...said.seats].join(), 'a seat says').toContain('slow down');
  await expectEachLandedOnce(table);
  expect(Math.max(...presses.map(({ took }) => took))).toBeGreaterThan(10_000);
});
