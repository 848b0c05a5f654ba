import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GRACE_MS } from '../../../engine/model/grace';
import { Reader } from '../../../engine/save/transaction';
import { PublicResults } from '../../../engine/views/public-results';
import { runs } from '../support/seeds';
import { note, postingTable, WEBHOOK } from './posting-table';

const WITHDRAWN = '↩️ Correction | Withdrawn: what was revealed by mistake';
const SCOUT = { kind: 'move', audience: 'everyone', title: 'Scout', secret: { changes: ['ambush'] } };

async function withSecret(secret = (table) => table.say('ambush', 'gm')) {
  const table = postingTable();
  await table.connect();
  await table.do('connectDiscord', { webhook: WEBHOOK, name: 'Channel' });
  const entry = await secret(table);
  const afterGrace = () => {
    table.now += GRACE_MS;
    return table.deliver();
  };
  const press = (command, more = {}) => table.do(command, { entry, ...more });
  return Object.assign(table, { afterGrace, press });
}

test('a reveal that is hidden again within its grace reaches no chat, and holds up no roll', async () => {
  const table = await withSecret();
  await table.press('reveal');
  await table.say('next');
  table.now += GRACE_MS - 1;
  expect(await table.deliver()).toEqual([note('next')]);
  await table.press('hide');
  expect([await table.afterGrace(), table.chats.discord, await table.undelivered()]).toEqual([[], [note('next')], []]);
  expect(await new PublicResults(8).read(new Reader(table.store), await table.head(), table.now)).toMatchObject([
    { narration: 'next' },
  ]);
});

test('a secret part has its grace even while the open part is still waiting', async () => {
  const table = await withSecret((table) => table.tell(SCOUT));
  await table.press('reveal');
  expect(await table.deliver()).toEqual(['🎲 Scout']);
  expect(await table.afterGrace()).toEqual(['🎲 Scout, revealed | ambush']);
  await table.press('hide');
  await table.deliver();
  expect(table.chats.discord).toEqual(['🎲 Scout', '(deleted)']);
});

test('hidden later, it is deleted where that can be done and withdrawn elsewhere, and can be revealed again', async () => {
  const table = await withSecret();
  for (const _ of [1, 2]) {
    await table.press('reveal');
    expect(await table.afterGrace()).toEqual([note('ambush')]);
    await table.press('hide');
    expect(await table.deliver()).toEqual([WITHDRAWN]);
  }
  expect(table.chats.discord).toEqual(['(deleted)', '(deleted)']);
  expect((await table.entries())[0].marks.posts).toMatchObject([
    { host: 'roll20', part: 'retraction', state: 'posted' },
    { host: 'discord', part: 'retraction', state: 'deleted' },
  ]);
});

test.each([
  [undefined, [note('ambush'), WITHDRAWN]],
  [{ state: 'failed', reason: 'No.' }, []],
  [{ state: 'waiting', reason: 'Later.', pause: 0 }, []],
])('hidden in mid-send, it is taken back only if it went: %j', async (outcome, expected) => {
  const table = await withSecret();
  await table.press('reveal');
  table.answer = async () => {
    table.answer = undefined;
    await table.press('hide');
    return outcome;
  };
  expect([await table.afterGrace(), table.chats.discord]).toEqual([expected, []]);
});

test('a deletion that fails is said, and can be retried on a struck entry', async () => {
  const table = await withSecret();
  await table.press('reveal');
  await table.afterGrace();
  await table.press('hide');
  await table.press('strike', { struck: true });
  table.answer = () => ({ state: 'failed', reason: 'No.' });
  await table.deliver();
  expect((await table.undelivered()).map(({ part, reason }) => `${part} ${reason}`)).toEqual([
    'retraction No.',
    'retraction No.',
  ]);
  table.answer = undefined;
  await table.press('postEntry');
  expect([await table.deliver(), table.chats.discord]).toEqual([[WITHDRAWN], ['(deleted)']]);
});

test('whatever is pressed, no word of a secret is posted while it is hidden', () => {
  const steps = ['reveal', 'hide', 'strike', 'unstrike', 'postEntry', 'deliver', 'afterGrace', 'close'];
  const run = async (isPart, chosen) => {
    const table = await withSecret(isPart ? (table) => table.tell({ ...SCOUT, kind: 'note' }) : undefined);
    for (const step of chosen) {
      if (step === 'close') table.closed = !table.closed;
      else if (step === 'deliver' || step === 'afterGrace') {
        const posted = await table[step]();
        if (!(await table.entries())[0].marks.revealed) expect(posted.join()).not.toContain('ambush');
      } else await table.attempt(step.replace('un', ''), { entry: 0, struck: step === 'strike' });
    }
  };
  const chosen = fc.array(fc.constantFrom(...steps), { minLength: 6, maxLength: 14 });
  return fc.assert(fc.asyncProperty(fc.boolean(), chosen, run), runs(400));
});
