import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runCommand } from '../../engine/commands/run-command';
import { readFaces } from '../../engine/dice/typed-dice';
import { holidayAnomalies } from '../../engine/games/holiday-anomalies';
import { playersViewOf } from '../../engine/model/entry-view';
import { NIGHT_GAP } from '../../engine/model/nights';
import { campaignListSlot } from '../../engine/save/campaign-list';
import { scripted } from './support/dice';
import { runs } from './support/seeds';
import { openTable } from './support/table';

const action = { agent: 1, using: { kind: 'stat', stat: 'Improvise' }, forGoal: false };
const typed = (...faces) => ({ dice: { faces, typed: 'all' } });
const question = { ask: { kind: 'question', text: 'Is it locked?', likelihood: 0 } };
const chaos = async (table) => (await table.head()).board.game.state.phase.chaos;

async function mission() {
  const table = openTable();
  await table.start(holidayAnomalies);
  return table;
}

describe('commands', () => {
  test('a retry applies once and gets the same reply', async () => {
    const table = await mission();
    const { id: campaign, revision } = await table.head();
    const input = { campaign, revision, move: 'act', input: action };
    const first = await table.send('move', input, 'same');
    await table.do('ask', question);
    expect(await table.send('move', input, 'same')).toEqual(first);
    expect((await table.entries()).map((entry) => entry.kind)).toEqual(['move', 'move', 'question']);
  });

  test('a move against an old revision is refused, even once undo has brought that state back', async () => {
    const table = await mission();
    await table.do('ask', question);
    await table.move('act', action, { revision: 0 });
    await table.do('undo');
    expect((await table.attempt('move', { move: 'act', input: action, revision: 0 })).error.code).toBe('stale');
  });

  test('no message, however malformed, throws or changes anything', async () => {
    const table = await mission();
    const { id: campaign } = await table.head();
    const before = { ...table.store.data };
    const shaped = fc.record({
      command: fc.constantFrom('move', 'correct', 'ask', 'note', 'strike', 'constructor', 'createCampaign'),
      sender: fc.constant('x'),
      number: fc.constant(0),
      input: fc.oneof(
        fc.jsonValue(),
        fc.record({
          campaign: fc.constant(campaign),
          revision: fc.constant(0),
          move: fc.constantFrom('act', 'toString'),
          input: fc.jsonValue(),
        }),
      ),
    });
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.jsonValue(), shaped), async (message) => {
        const result = await runCommand(message, table);
        expect(result.error.message).toMatch(/^[A-Z“].*\.$/);
      }),
      runs(400),
    );
    expect(table.store.data).toEqual(before);
  });

  test('a write that fails is reported, and the roll did not happen', async () => {
    const table = await mission();
    table.store.set = () => Promise.reject(new Error('disk full'));
    expect((await table.attempt('ask', question)).error).toMatchObject({
      code: 'write-failed',
      message: expect.stringContaining('disk full'),
    });
    expect(await table.entries()).toHaveLength(1);
  });
});

describe('undo', () => {
  test('strikes the move, leaves a later question alone, and redo brings back the same dice', async () => {
    const table = await mission();
    await table.move('act', action, typed([2, 5]));
    await table.do('ask', question);
    expect((await table.head()).steps.undo.label).toBe('Holly · Improvise');
    await table.do('undo');
    expect(await chaos(table)).toBe(0);
    expect((await table.entries()).map((entry) => entry.marks.struck)).toEqual([undefined, true, undefined, undefined]);
    table.random = scripted();
    await table.do('redo');
    expect(await chaos(table)).toBe(2);
    expect((await table.entries())[1].marks).toEqual({});
  });

  test('reaches back 100 steps, and a new step ends redo', async () => {
    const table = await mission();
    for (let step = 1; step <= 130; step++) await table.do('correct', { field: 'title', value: `Step ${step}` });
    for (let step = 0; step < 100; step++) await table.do('undo');
    expect((await table.head()).board.game.state.mission.title).toBe('Step 30');
    expect((await table.attempt('undo')).error.code).toBe('nothing-to-undo');
    await table.move('act', action);
    expect((await table.attempt('redo')).error.code).toBe('nothing-to-redo');
  });

  test('an amended roll replaces the first, keeps its narration and audience, and undo restores it', async () => {
    const table = await mission();
    await table.move('act', action, { ...typed([2, 5]), narration: 'Sings at it.', audience: 'gm' });
    await table.move('rearrange', { faces: [5, 2] });
    expect((await table.entries()).slice(1)).toMatchObject([
      { marks: { replacedBy: 2 } },
      { outcome: 'Yes, but…', narration: 'Sings at it.', audience: 'gm' },
    ]);
    await table.do('undo');
    const [, first, amended, undone] = await table.entries();
    expect([first.marks, amended.marks, undone.audience]).toEqual([{}, { struck: true }, 'gm']);
  });
});

describe('typed-in dice', () => {
  test('are asked only of a player who always rolls their own', async () => {
    const table = await mission();
    await table.do('setOwnDice', { person: '1', own: true });
    expect(await table.move('act', action)).toHaveProperty('needs');
    expect(await table.move('act', { ...action, agent: 2 })).toHaveProperty('entries');
    expect(await table.move('act', action, { dice: { faces: [], typed: 'none' } })).toHaveProperty('entries');
  });

  test.each([
    [{ count: 3, sides: 6 }, '253', [2, 5, 3]],
    [{ count: 3, sides: 6 }, ' 2, 5 3 ', [2, 5, 3]],
    [{ count: 3, sides: 6, highestOnly: true }, '5', [5]],
    [{ count: 2, sides: 10 }, '07', [10, 7]],
    [{ count: 2, sides: 10 }, '10 7', [10, 7]],
    [{ count: 2, sides: 10 }, '107', [10, 7]],
    [{ count: 2, sides: 10 }, '10', 'This roll takes 2 dice, and you gave 1.'],
    [{ count: 3, sides: 10 }, '10 5', 'This roll takes 3 dice, and you gave 2.'],
    [{ count: 4, sides: 6 }, '6 5 14', 'A d6 cannot show 14.'],
    [{ count: 3, sides: 6 }, '1 11', 'A d6 cannot show 11.'],
    [{ count: 1, sides: 100 }, '00', [100]],
    [{ count: 1, sides: 20 }, '17', [17]],
    [{ count: 2, sides: 6 }, '27', 'A d6 cannot show 7.'],
    [{ count: 3, sides: 6 }, '25', 'This roll takes 3 dice, and you gave 2.'],
    [{ count: 2, sides: 6 }, 'two', 'Type the number on each die, such as 2 5 3.'],
  ])('%j reads %j', (batch, text, expected) => {
    const read = readFaces({ label: '', ...batch }, text);
    expect(read.ok ? read.value : read.error.message).toEqual(expected);
  });
});

describe('the journal', () => {
  test('starts dice public and questions as the GM’s, until one is revealed or the default changes', async () => {
    const table = openTable();
    await table.do('ask', { ask: { kind: 'dice', formula: '2d6', dialect: 'roll20' } });
    await table.do('ask', question);
    await table.do('note', { text: 'The butler did it.' });
    const seen = async () => (await table.entries()).flatMap((entry) => playersViewOf(entry)?.kind ?? []);
    expect(await seen()).toEqual(['dice']);
    await table.do('reveal', { entry: 1 });
    await table.do('setAudience', { kind: 'oracle', audience: 'everyone' });
    await table.do('ask', { ask: { kind: 'oracle', id: 'fallout' } });
    expect(await seen()).toEqual(['dice', 'question', 'oracle']);
    expect(playersViewOf((await table.entries())[0])).not.toHaveProperty('number');
  });

  test('starts a new game night after a long gap', async () => {
    const table = openTable();
    for (const gap of [0, NIGHT_GAP, NIGHT_GAP + 1]) {
      table.now += gap;
      await table.do('ask', question);
    }
    expect((await table.entries()).map((entry) => entry.night)).toEqual([1, 1, 2]);
  });

  test('strikes a loose entry by itself, but not a move', async () => {
    const table = await mission();
    await table.do('ask', question);
    await table.do('strike', { entry: 1, struck: true });
    expect((await table.entries())[1].marks.struck).toBe(true);
    expect((await table.attempt('strike', { entry: 0, struck: true })).error.code).toBe('not-loose');
  });

  test('keeps keys few and each command one write, and marks entries inside sealed pages', async () => {
    const table = openTable();
    for (let number = 0; number < 650; number++) await table.do('note', { text: `Note ${number}` });
    expect(table.store.writes).toHaveLength(650);
    expect(Object.keys(table.store.data)).toHaveLength(1 + 200 + 3);
    for (const entry of [5, 460, 640]) await table.do('reveal', { entry });
    for (let number = 650; number < 900; number++) await table.do('note', { text: `Note ${number}` });
    const entries = await table.entries();
    expect(entries.map((entry) => entry.narration)).toEqual(Array.from({ length: 900 }, (_, n) => `Note ${n}`));
    expect(entries.filter((entry) => entry.marks.revealed).map((entry) => entry.number)).toEqual([5, 460, 640]);
  });
});

describe('oracles', () => {
  test.each([
    [0, [4, 3], 'Yes'],
    [-1, [4, 5], 'No, and…'],
    [2, [2, 2], 'Yes, but…'],
    [-2, [5, 1], 'No, but…'],
  ])('a question at %i with %j is %s', async (likelihood, faces, outcome) => {
    const table = openTable();
    await table.do('ask', { ask: { ...question.ask, likelihood }, ...typed(faces) });
    expect((await table.entries())[0].outcome).toBe(outcome);
  });

  test('each label is read on its own scale', async () => {
    const table = openTable();
    await table.do('ask', { ask: { kind: 'oracle', id: 'simple-aftermath' }, ...typed([3, 6, 2]) });
    expect((await table.entries())[0].rows.map(({ label, text }) => `${label}: ${text}`)).toEqual([
      'Public Response: a little bad',
      'Holiday Spirit: at its best',
      'Damage Control: hardly',
    ]);
  });
});

test('deleting the last campaign leaves a fresh one open, and the deleted one takes no commands', async () => {
  const table = openTable();
  await table.do('deleteCampaign');
  expect((await table.read(campaignListSlot)).open).not.toBe('first');
  expect((await table.attempt('ask', { ...question, campaign: 'first' })).error.code).toBe('unknown-campaign');
  expect((await table.attempt('ask', question)).ok).toBe(true);
});

describe('dice that wait for a goal', () => {
  const forGoal = { ...action, forGoal: true };

  test('stay out of the players’ view when the GM kept the roll to themselves', async () => {
    const table = await mission();
    await table.move('act', forGoal, { ...typed([2, 5]), audience: 'gm' });
    expect(holidayAnomalies.playersView((await table.head()).board.game.state)).toMatchObject({
      choosing: undefined,
      rearrangements: [],
    });
  });

  test('stay public once revealed, and keep both lines of narration', async () => {
    const table = await mission();
    await table.move('act', forGoal, { ...typed([2, 5]), audience: 'gm', narration: 'First.' });
    await table.do('reveal', { entry: 1 });
    await table.move('keep', {}, { narration: 'Second.' });
    expect((await table.entries())[2]).toMatchObject({ audience: 'everyone', narration: 'First. Second.' });
  });

  test('can be kept and undone although their entry is damaged', async () => {
    const table = await mission();
    await table.move('act', forGoal, typed([2, 5]));
    table.store.data[`campaign:${(await table.head()).id}:entry:1`] = 'oops';
    await table.move('keep');
    await table.do('undo');
    await table.do('undo');
    expect(await chaos(table)).toBe(0);
  });
});

test('a player who rolls their own dice still does after their name is corrected', async () => {
  const table = await mission();
  await table.do('setOwnDice', { person: '1', own: true });
  await table.do('correct', { field: '1.name', value: 'Hollie' });
  expect(await table.move('act', action)).toHaveProperty('needs.who', 'Hollie');
});
