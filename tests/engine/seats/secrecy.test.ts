import { finalizeEvent, generateSecretKey } from 'nostr-tools/pure';
import { hexToBytes } from 'nostr-tools/utils';
import { expect, test } from 'vitest';
import { holidayAnomalies as game } from '../../../engine/games/holiday-anomalies';
import { seatingSlot } from '../../../engine/save/seating';
import { range } from '../../../engine/values';
import { MOST_SEATS } from '../../../seats/host/door';
import { KINDS } from '../../../seats/wire/bus';
import { readInvitation } from '../../../seats/wire/invitation';
import { newToken, seal, unseal } from '../../../seats/wire/keys';
import { pack, unpack } from '../../../seats/wire/packing';
import { keyIn } from '../../../seats/wire/shared';
import { openRoom, pass, until } from '../support/room';

const dice = (formula) => ({ ask: { kind: 'dice', formula, dialect: 'roll20' } });
const stored = ({ table }) => JSON.stringify(table.store.data);

/** A note as a device would send it, with whatever the test likes in it. */
async function forge(room, { key, pair }, note, more = {}) {
  const { run, campaign } = (await room.table.read(seatingSlot)).groups[0];
  const order = note.order && { campaign, number: Date.now() + 1e6, ...note.order };
  const content = seal({ tab: newToken(), count: 1, run, ...note, order }, pair);
  const tags = [['p', readInvitation(room.status.invitation).host]];
  const event = finalizeEvent({ kind: KINDS.toHost, created_at: 0, tags, content, ...more }, hexToBytes(key));
  return JSON.parse(JSON.stringify(event));
}

/** All that a relay can read without a key, with whatever is only packed unpacked. */
function inTheClear({ relay }) {
  return JSON.stringify(relay.events.map(({ event }) => event)).replace(/[A-Za-z\d+/]{16,}=*/g, (run) => {
    try {
      // Random bytes can unpack too, but not to JSON.
      return JSON.stringify(JSON.parse(unpack(run)));
    } catch {
      return run;
    }
  });
}

async function deliver(room, ...events) {
  for (const event of events) room.relay.inject(event);
  await pass(300);
}

test('a change is one event for all seats, a burst is merged, and a secret sends nothing', async () => {
  const room = await openRoom({ game });
  const pages = [await room.join('Ada', '1'), await room.join('Ben', '2'), await room.join('Cy')];
  const sentBy = async (act) => {
    const before = room.bulletins().length;
    await act();
    await pass(1000);
    return room.bulletins().length - before;
  };
  expect(await sentBy(() => room.table.do('ask', dice('1d20')))).toBe(1);
  expect(await sentBy(() => until(pages[0].roll('1d20')))).toBe(1);
  expect(await sentBy(() => Promise.all(range(1, 20).map(() => room.table.do('ask', dice('1d6')))))).toBe(1);
  const secrets = async () => {
    await room.table.do('ask', { ...dice('1d6 TRAITOR'), audience: 'gm' });
    await room.table.do('note', { text: 'The duke is the TRAITOR', audience: 'gm' });
    await room.table.do('draft', { topic: 'prompt', value: 'TRAITOR' });
  };
  expect(await sentBy(secrets)).toBe(0);

  await until(pages[0].roll('1d4'));
  const journal = await until(pages[0].send('journal', { skip: 0 }));
  expect(journal.value.length).toBeGreaterThan(20);
  for (const [at, page] of pages.entries()) {
    const letters = room.readable(page);
    expect(JSON.stringify(letters)).toContain('1d4');
    expect(JSON.stringify(letters)).not.toMatch(/TRAITOR|"entries"/);
    expect(
      new Set(letters.flatMap(({ seen }) => (seen.table ? [seen.table.projection.seat.people[0]?.id] : []))),
    ).toEqual(new Set([['1', '2'][at]]));
    expect(letters.some(({ seen }) => seen.body?.projection.seat)).toBe(false);
  }
  expect(inTheClear(room)).not.toMatch(/Snow Globe|"Ada\\*"|projection/);
});

test.each([
  ['/call luck 987', { target: true, total: true }],
  ['/call luck 987 secret dc', { target: false, total: true }],
  ['/call luck 987 secret', { target: false, total: false }],
])('of “%s”, the seats can decrypt %o', async (text, readable) => {
  const room = await openRoom();
  const pages = [await room.join('Ada'), await room.join('Ben')];
  await room.command('line', { text });
  const [{ key, who }] = pages[0].view.table.projection.seat.calls;
  expect((await until(pages[0].send('answerCall', { call: key, who: [who] }))).ok).toBe(true);
  await room.command('line', { text: '/call ben 654' });
  for (const page of pages) {
    await until(page.send('journal', { skip: 0 }));
    // The keys and the beat are random text, which could hold any digits.
    const all = JSON.stringify(room.readable(page).map(({ seen, answers }) => [seen, answers]));
    expect({ target: /\b987\b/.test(all), total: /\b654\b/.test(all) }).toEqual(readable);
  }
});

test('someone who is not admitted reads only the lobby, and a removed seat nothing more', async () => {
  const room = await openRoom({ game });
  const [ada, ben, visitor] = [await room.join('Ada', '1'), await room.join('Ben', '2'), await room.visit()];
  await room.change('remove', { device: ben.device });
  expect(ben.view).toMatchObject({ status: 'removed', table: undefined });
  const since = room.bulletins().length;
  await until(ada.roll('1d6 afterwards'));
  const before = stored(room);
  for (const page of [ben, visitor])
    await deliver(room, await forge(room, page, { order: { command: 'ask', input: dice('1d6') } }));
  expect((await room.visit(ben)).view.status).toBe('removed');
  expect((await room.visit(visitor)).view.status).toBe('visitor');
  expect(stored(room)).toBe(before);
  expect(room.readable(visitor).filter(({ update }) => update)).toEqual([]);
  expect(room.readable(ben, room.bulletins().slice(since)).filter(({ update, lobby }) => update || lobby)).toEqual([]);
  const reads = (page) => JSON.stringify(room.readable(page)).includes('afterwards');
  expect([ada, ben, visitor].map(reads)).toEqual([true, false, false]);
});

test('a replaced invitation is told so and cannot ask, while seats stay', async () => {
  const room = await openRoom();
  const [ada, early, { invitation }] = [await room.join('Ada'), await room.visit(), room.status];
  early.guest.ask('Early');
  await pass(300);
  for (const _twice of [1, 2]) await room.change('replace', { invitation });
  const late = await room.visit({ invitation });
  late.guest.ask('Late');
  await pass(3000);
  expect([early.view.status, late.view.status, room.status.waiting]).toEqual(['replaced', 'replaced', []]);
  expect((await room.table.read(seatingSlot)).groups[0].secrets).toHaveLength(2);
  expect((await room.visit(ada)).view.status).toBe('seated');
  expect((await room.visit({ stored: late.stored })).view.status).toBe('visitor');
});

test('forged, altered, oversized and malformed messages change nothing', async () => {
  const room = await openRoom({ game });
  const [ada, ben] = [await room.join('Ada', '1'), await room.join('Ben', '2')];
  const roll = { order: { command: 'ask', input: dice('1d6') } };
  const [genuine, before] = [await forge(room, ada, roll), stored(room)];
  await deliver(
    room,
    { ...(await forge(room, ben, roll)), pubkey: ada.device },
    { ...genuine, sig: '0'.repeat(128) },
    { ...genuine, content: genuine.content.replace(/.(?=.{20}$)/, (letter) => (letter === 'A' ? 'B' : 'A')) },
    { ...genuine, content: 7 },
    await forge(room, ada, { order: { command: 'ask', input: { ...dice('1d6'), padding: 'x'.repeat(40_000) } } }),
    await forge(room, ada, { ...roll, count: 'many' }),
    await forge(room, ada, { ...roll, run: 0 }),
    await forge(room, ben, { order: { command: 'undo', input: {} } }),
  );
  for (const client of room.relay.clients)
    for (const junk of [[], ['EVENT'], ['EVENT', 'table', null], ['OK', {}]]) client.tell(...junk);
  await pass(300);
  expect(stored(room)).toBe(before);
  expect(await until(ada.roll(`1d6 ${'x'.repeat(30_000)}`))).toMatchObject({ error: { code: 'too-long' } });
  await deliver(room, genuine);
  expect(stored(room)).not.toBe(before);
});

test('one seat cannot rewrite what another is shown', async () => {
  const room = await openRoom();
  const [ada, ben] = [await room.join('Ada'), await room.join('Ben')];
  room.relay.carry = () => {};
  await room.table.do('ask', dice('1d6'));
  await pass(300);
  room.relay.carry = (carry) => carry();
  const event = room.bulletins().at(-1);
  const { update, seen } = room.readable(ben).at(-1);
  const whole = { ...seen.body, projection: { ...seen.body.projection, name: 'A lie' } };
  const bulletin = JSON.parse(event.content);
  const key = keyIn(update.key);
  expect(unseal(bulletin.body, key)).toHaveProperty('changes');
  const lies = [
    { body: seal({ changes: pack(JSON.stringify({ whole })) }, key) },
    ...['run', 'count', 'edition'].map((field) => ({ beat: { ...bulletin.beat, [field]: 999 } })),
  ];
  const before = ada.view;
  await deliver(room, ...lies.map((lie) => ({ ...event, content: JSON.stringify({ ...bulletin, ...lie }) })));
  expect(ada.view).toBe(before);
  await deliver(room, event);
  expect(ada.view.table.projection).toMatchObject(await room.table.project());
});

test('replaying all that was ever sent changes nothing, drafts included, in this run or the next', async () => {
  const room = await openRoom();
  await room.table.do('createCampaign', { name: 'New', game: { id: game.id } });
  await room.open();
  const ada = await room.join('Ada', 'new');
  const topic = `character/${ada.view.table.projection.seat.people[0].id}`;
  const blank = { ...game.example.setup.agents[0], id: undefined };
  for (const name of ['Old', 'New'])
    expect((await until(ada.send('draft', { topic, value: { ...blank, name } }))).ok).toBe(true);
  await room.table.do('draft', { topic, value: { ...blank, name: 'Corrected' } });
  await until(ada.roll('1d6'));
  const all = room.relay.events.map(({ event }) => event);
  for (const _run of [1, 2]) {
    const before = stored(room);
    await deliver(room, ...all, ...all.toReversed());
    expect(stored(room)).toBe(before);
    expect(ada.view.table.projection.game.parts).toMatchObject([{ name: 'Corrected' }]);
    room.stopWorker();
    await room.startWorker();
    await pass(300);
  }
  room.stopWorker();
  const reloaded = await room.visit(ada);
  await pass(8000);
  expect(reloaded.view, 'a relay’s old events are not the host').toMatchObject({
    status: 'away',
    asOf: expect.any(Number),
  });
});

test('a stranger’s flood is never answered, and a guest’s is bounded', async () => {
  const room = await openRoom();
  const ada = await room.join('Ada');
  const [sent, real] = [room.bulletins().length, await forge(room, ada, { wish: { id: 'a', name: 'Stranger' } })];
  const stranger = () => ({
    ...real,
    pubkey: Buffer.from(generateSecretKey()).toString('hex'),
    tags: [...real.tags, ['ticket', real.content.slice(0, 200)]],
  });
  await deliver(room, ...range(1, 1000).map(stranger));
  expect([room.bulletins().length, room.status.waiting]).toEqual([sent, []]);

  for (const count of range(1, 30)) room.load({}).guest.ask(`Guest ${count}`);
  await pass(4000);
  expect(room.status.waiting).toHaveLength(MOST_SEATS);

  const orders = range(1, 60).map((count) => ({
    tab: 'eager',
    count,
    order: { command: 'ask', number: 9e15 + count, input: dice('1d6') },
  }));
  await deliver(room, ...(await Promise.all(orders.map((note) => forge(room, ada, note)))));
  expect(await room.table.entries()).toHaveLength(30);
});
