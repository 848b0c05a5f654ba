import { describe, expect, test } from 'vitest';
import { holidayAnomalies as game } from '../../../engine/games/holiday-anomalies';
import { LINES, rollLines } from '../../../engine/games/holiday-anomalies/roll-mission';
import { briefSchema, MISSION_KINDS } from '../../../engine/games/holiday-anomalies/setup';
import { ANOMALIES } from '../../../engine/games/holiday-anomalies/tables/anomalies';
import { consult } from '../../../engine/oracles/labelled';
import { TWELVE } from '../../../engine/oracles/twelve';
import { readState } from '../../../engine/save/game-state';
import { check } from '../../../engine/schemas';
import { copyOf, range } from '../../../engine/values';
import { seeded } from '../support/dice';
import { begin } from '../support/play';
import { openTable } from '../support/table';

const CAUSE = game.example.setup.mission.cause;
const improvise = (agent = 1, more = {}) => ({
  agent,
  using: { kind: 'stat', stat: 'Improvise' },
  forGoal: false,
  ...more,
});
const invent = { ...improvise(), using: { kind: 'invention', name: 'Bauble trap' } };
const faces = (...batch) => ({ dice: { faces: [batch], typed: 'none' } });
const seen = async (table) => JSON.stringify(await table.project());

async function playing(setup = game.example.setup) {
  const table = openTable();
  await table.start(game, setup);
  table.correct = (field, value) => table.do('correct', { field, value });
  return table;
}

describe('a rolled mission', () => {
  test('is whole and fit to start, for our holidays and for any other', () => {
    const random = seeded(1);
    const missions = range(1, 300).map((count) =>
      count % 5 ? rollLines({}, LINES, random) : rollLines({ holiday: 'Gran’s birthday' }, LINES.slice(1), random),
    );
    for (const mission of missions) {
      expect(check(briefSchema, mission)).toEqual({ ok: true, value: mission });
      expect(LINES.filter((line) => !mission[line] || /[{}]/.test(mission[line]))).toEqual([]);
    }
    for (const line of ['place', 'anomaly', 'title', 'cause']) {
      expect(new Set(missions.map((mission) => mission[line])).size).toBeGreaterThan(25);
    }
  });

  test.each(LINES)('gets another %s, and keeps the rest', (line) => {
    const random = seeded(2);
    for (const _ of range(1, 50)) {
      const before = rollLines({}, LINES, random);
      const after = rollLines(before, [line], random);
      expect(LINES.filter((each) => after[each] !== before[each])).toEqual([line]);
    }
  });

  test.each(MISSION_KINDS)('of the kind %s has an anomaly of that kind', (kind) => {
    const { anomaly } = rollLines({ kind }, ['anomaly'], seeded(3));
    expect(ANOMALIES[kind].some((row) => new RegExp(row.replace(/\{\w+\}/g, '.+')).test(anomaly))).toBe(true);
  });
});

describe('the cause', () => {
  test('stays the GM’s through a correction, useful clues and the debrief', async () => {
    const table = await playing();
    expect(await seen(table)).not.toContain(CAUSE);
    await table.correct('cause', 'The butler.');
    await table.move('endInvestigation', { clues: true });
    await table.move('endContainment', { contained: true });
    await table.move('debrief', { handled: 'well' });
    expect(await seen(table)).not.toMatch(/butler|stallholder/);
  });

  test.each([
    ['it is found', (table) => table.move('endInvestigation', { clues: true, cause: true })],
    ['the GM reveals it', (table) => table.move('revealCause')],
    ['reality melts down', (table) => table.correct('chaos', 10)],
  ])('is told when %s, and is a secret again after Undo', async (_, step) => {
    const table = await playing();
    await step(table);
    const { game, results } = await table.project();
    expect([game.view.mission.cause, results[0].narration]).toEqual([CAUSE, CAUSE]);
    await table.do('undo');
    expect((await table.project()).game.view.mission.cause).toBeUndefined();
  });

  test('is not told by a meltdown that comes of secret dice, even when they are kept in the open', async () => {
    const table = await playing();
    await table.correct('chaos', 9);
    await table.move('act', improvise(1, { forGoal: true }), { ...faces(2, 5, 3), audience: 'gm' });
    await table.move('keep');
    expect((await table.state()).phase.name).toBe('containment');
    expect(await seen(table)).not.toContain(CAUSE);
  });

  test('cannot ride along in the shared draft of the mission', async () => {
    const table = openTable();
    await table.do('createCampaign', { name: 'New', game: { id: game.id } });
    await table.do('draft', { topic: 'mission', value: { place: 'A pier', cause: 'The butler.' } });
    expect((await table.project()).game.drafts).toEqual([{ topic: 'mission', value: { place: 'A pier' } }]);
  });
});

describe('from one step to the next', () => {
  test('the campaign takes mission 2’s title, unless it has a name of its own', async () => {
    const table = await playing();
    await table.move('endInvestigation', { clues: true });
    await table.move('endContainment', { contained: true });
    await table.move('debrief', { handled: 'well' });
    await table.move('nextMission', { title: 'The Egg Hunt', kind: 'Recovery' });
    expect((await table.head()).name).toBe('The Egg Hunt');
    await table.do('undo');
    expect((await table.head()).name).toBe('The Snow Globe Job');
    await table.do('renameCampaign', { name: 'Tuesdays' });
    await table.do('redo');
    expect((await table.head()).name).toBe('Tuesdays');
  });

  test.each([
    ['ends', (play) => play.move('endInvestigation', { clues: false })],
    ['melts down', (play) => play.correct('chaos', 10)],
  ])('a failed invention cannot be kept once its phase %s', (_, end) => {
    const play = begin(game);
    play.move('act', invent, 2, 3);
    end(play);
    expect(play.attempt('keepFlawed').error.code).toBe('no-invention');
  });

  test('a roll can be rearranged after corrections, which stand', () => {
    const play = begin(game);
    play.move('endInvestigation', { clues: false });
    play.move('act', improvise(), 2, 5);
    play.correct('chaos', 5);
    play.correct('2.reward', true);
    play.move('rearrange', { faces: [5, 2] });
    expect(play.state.phase).toMatchObject({ chaos: 3, rewarded: [2] });
  });

  test('each answer has a line of its own, and Weirdness says how to describe the world', () => {
    const guidanceFor = (dice) => {
      const play = begin(game);
      play.correct('chaos', 3);
      play.move('act', improvise(), ...dice, 5);
      return play.situation().guidance;
    };
    const all = [
      [1, 1],
      [2, 1],
      [2, 3],
      [2, 5],
      [5, 1],
      [5, 3],
      [5, 5],
      [6, 6],
    ].map(guidanceFor);
    expect(new Set(all.map(({ line }) => line)).size).toBe(8);
    expect(all[1].line).toMatch(/^Holly fails, but something softens it/);
    expect(all[1].more[0]).toEqual({ label: 'Weirdness', text: expect.stringContaining('dream logic') });
  });

  test('the showdown’s open rolls stand beside the verdict, as they were rearranged', async () => {
    const table = await playing();
    await table.move('endInvestigation', { clues: false });
    await table.correct('chaos', 10);
    await table.move('act', improvise(), faces(2, 5, 3));
    await table.move('rearrange', { faces: [5, 2, 3] });
    await table.move('act', improvise(2), { ...faces(6, 6, 3), audience: 'gm' });
    expect((await table.project()).game.view.lastRolls).toMatchObject([{ name: 'Holly', outcome: 'Yes, but…' }]);
  });
});

describe('a stored game', () => {
  const read = (state) => readState(game, { board: { game: { version: 1, state } } });
  const rolled = () => {
    const play = begin(game);
    play.move('act', improvise(), 2, 5);
    return copyOf(play.state);
  };

  test.each([99, 2])('is damaged when an agent’s id has become %i', (id) => {
    const state = rolled();
    expect(read(state).ok).toBe(true);
    state.agents[0].id = id;
    expect(read(state).ok).toBe(false);
  });

  test('of the first release keeps its secret dice secret', () => {
    const state = rolled();
    state.lastAction.secret = true;
    expect(game.playersView(read(state).value).rearrangements).toEqual([]);
    expect(game.view(read(state).value).rearrangements).toHaveLength(1);
  });
});

test.each([
  ['Control', /team take charge/, 'overwhelmingly', undefined],
  ['Disruption', /doing harm/, 'overwhelmingly', undefined],
  ['Civic Reaction', /onlookers’ mood/, 'at its best', 'good'],
  ['Media Frenzy', /coverage’s tone/, 'at its best', 'good'],
  ['Community Impact', /community’s morale/, 'at its best', 'good'],
  ['Festive Echoes', /celebrations affected/, 'overwhelmingly', undefined],
])('the oracle label %s asks what the designer meant, and reads a 6 the right way', (name, question, text, tone) => {
  const oracle = Object.values(TWELVE)
    .flat()
    .find(({ labels }) => labels.some((label) => label.name === name));
  const row = consult(oracle, { roll: () => [6, 6, 6] }).rows.find(({ label }) => label === name);
  expect([row.hint, row.text, row.tone]).toEqual([expect.stringMatching(question), text, tone]);
});

describe('a roll that waits for real dice while Chaos moves', () => {
  async function waitingAt(chaos, then) {
    const table = await playing();
    await table.correct('chaos', chaos);
    const { held } = await table.move('act', improvise(), {
      ...(await (await table.seat(1)).prepare('act', improvise())),
      dice: { faces: [], typed: 'all' },
    });
    await table.correct('chaos', then);
    return { table, held, thrown: async () => (await table.entries()).at(-1).dice.map(({ face }) => face) };
  }

  test('keeps the typed dice, and asks for the Weirdness die alone', async () => {
    const { table, held, thrown } = await waitingAt(2, 3);
    const again = await table.do('giveDice', { held, faces: [5, 2] });
    expect(again.needs).toMatchObject({ label: 'Improvise, now with Weirdness too', count: 1, person: '1' });
    await table.do('giveDice', { held: again.held, faces: [4] });
    expect(await thrown()).toEqual([5, 2, 4]);
  });

  test('leaves out a Weirdness die that is no longer rolled', async () => {
    const { table, held, thrown } = await waitingAt(3, 2);
    await table.do('giveDice', { held, faces: [5, 2, 4] });
    expect(await thrown()).toEqual([5, 2]);
  });
});

test('an open roll that is rearranged under the mask does not tell the players its new answer', async () => {
  const table = await playing();
  await table.move('act', improvise(), faces(2, 5));
  await table.move('rearrange', { faces: [5, 2] }, { audience: 'gm' });
  expect((await table.project()).game.view.answer).toBeUndefined();
});

describe('what a secret move names', () => {
  const masked = { audience: 'gm' };
  const keptFlawed = async (table) => {
    await table.move('act', invent, { ...faces(2, 3), ...masked });
    await table.move('calm');
    await table.move('keepFlawed');
  };

  test.each([
    ['an invention', (table) => table.move('act', invent, { ...faces(5, 3), ...masked })],
    ['a dud that is kept once the mask is off', keptFlawed],
    ['an issued gadget', (table) => table.move('addGadget', { name: 'Bauble trap', quality: 'dependable' }, masked)],
    ['an enemy', (table) => table.move('addLegacy', { kind: 'Enemy', name: 'Bauble trap' }, masked)],
  ])('is the GM’s until it is revealed: %s', async (_, name) => {
    const table = await playing();
    await name(table);
    await table.correct('4.name', 'Bauble net');
    await table.move('remove', { id: 4 });
    await table.do('undo');
    expect(await seen(table)).not.toContain('Bauble');
    await table.move('revealBelonging', { id: 4 });
    expect(JSON.stringify((await table.project()).game.view)).toContain('Bauble net');
  });

  test('cannot be used from a seat, and is known once the GM uses it in the open', async () => {
    const table = await playing();
    await table.move('act', invent, { ...faces(5, 3), ...masked });
    const use = improvise(1, { using: { kind: 'gadget', gadget: 4 } });
    expect((await (await table.seat(1)).attempt('act', use)).error.code).toBe('unknown-gadget');
    await table.move('act', use);
    expect((await table.project()).game.view.gadgets).toMatchObject([{ name: 'Bauble trap' }]);
  });
});

describe('seats', () => {
  const stats = { Contain: 2, Connect: 1, Improvise: 0 };

  test('roll at the same moment, each once, while the GM calms', async () => {
    const table = await playing();
    await table.correct('chaos', 1);
    const seats = [await table.seat(1), await table.seat(2)];
    const moves = [await seats[0].prepare('act', improvise(1)), await seats[1].prepare('act', improvise(2))];
    const calm = await seats[0].prepare('calm');
    const send = async () => [
      await seats[0].send('move', moves[0]),
      await seats[1].send('move', moves[1]),
      await table.attempt('move', { ...calm, revision: -1 }),
    ];
    expect((await send()).map(({ ok }) => ok)).toEqual([true, true, true]);
    expect((await send()).map(({ error }) => error.code)).toEqual(['stale', 'stale', 'stale']);
  });

  test('settle their own dice alone, and never the GM’s secret ones', async () => {
    const table = await playing();
    const [holly, nick] = [await table.seat(1), await table.seat(2)];
    await table.move('act', improvise(1, { forGoal: true }), faces(2, 5));
    expect((await nick.attempt('keep')).error.code).toBe('not-yours');
    await holly.move('rearrange', { faces: [5, 2] });
    await table.move('act', improvise(1, { forGoal: true }), { ...faces(2, 5), audience: 'gm' });
    expect((await holly.attempt('keep')).error.code).toBe('not-yours');
  });

  test('join once, as themselves, and play a mission to its end with the GM calling the phases', async () => {
    const table = await playing({
      ...game.example.setup,
      agents: [{ id: '1000000001', name: 'Ada', goal: '', stats }],
    });
    const [ada, bo] = [await table.seat('1000000001'), await table.seat('1000000002')];
    const joining = { id: '1000000002', name: 'Bo', goal: '', stats };
    expect((await ada.attempt('join', joining)).error.code).toBe('not-yours');
    await bo.move('join', joining);
    expect((await bo.attempt('join', joining)).error.code).toBe('joined');
    for (const [move, input] of [
      ['endInvestigation', { clues: true }],
      ['endContainment', { contained: true }],
      ['debrief', { handled: 'well' }],
    ]) {
      for (const seat of [ada, bo]) {
        const [offer] = (await seat.see()).seat.offers;
        await seat.move(offer.move, offer.input);
      }
      expect((await ada.attempt(move, input)).error.code).toBe('not-yours');
      await table.move(move, input);
    }
    expect((await bo.see()).game.situation.ending.id).toBe('contained');
  });
});

describe('a meltdown', () => {
  const melted = (prepare, mission = game.example.setup.mission) => {
    const play = begin(game, { ...game.example.setup, mission });
    prepare(play);
    play.correct('chaos', 10);
    return play.told[1];
  };

  test('says that the cause is revealed when it is', () => {
    expect(melted(() => {})).toMatchObject({
      narration: CAUSE,
      changes: ['The cause is revealed', expect.any(String)],
    });
  });

  test.each([
    ['the mission has none', () => {}, { title: 'Plain', kind: 'Recovery' }],
    ['the players know it already', (play) => play.move('revealCause')],
    ['a secret move brought it about', (play) => Object.assign(play.moment, { secret: true })],
  ])('does not when %s', (_, prepare, mission) => {
    expect(melted(prepare, mission).changes).not.toContain('The cause is revealed');
  });
});

test('a new gadget keeps its corrections when its dice are rearranged and it still works', () => {
  const play = begin(game);
  play.move('act', invent, 4, 5);
  const [{ id }] = play.state.gadgets;
  play.correct(`${id}.name`, 'Bauble snare');
  play.correct(`${id}.quality`, 'dependable');
  expect(play.move('rearrange', { faces: [5, 4] }).changes).toContain('New gadget: Bauble snare');
  expect(play.state.gadgets).toEqual([{ id, name: 'Bauble snare', quality: 'dependable' }]);
});

test('an agent who has picked a gadget is shown with a gadget’s odds', () => {
  const view = game.playersView(begin(game).state);
  const { choices } = game.situation(view, [{ topic: 'action/1', value: { approach: 'Gadget' } }]);
  expect(choices[0].text).toContain('inventing a gadget at 50%');
});

test('every question of how things stand is one that “at its worst” and “good” answer', () => {
  const standing = Object.values(TWELVE)
    .flat()
    .flatMap(({ labels }) => labels.filter(({ scale }) => scale === 'standing'));
  expect(standing).toHaveLength(8);
  for (const { question } of standing) expect(question).toMatch(/^How is (the|its)( [\w’]+){1,2}\?$/);
});
