import { describe, expect, test } from 'vitest';
import { chanceOf, everyRoll } from '../../../engine/dice/chance';
import { hardRoadAhead as game } from '../../../engine/games/hard-road-ahead';
import { readRoll, rollOdds } from '../../../engine/games/hard-road-ahead/roll';
import { begin } from '../support/play';

const ZERO = { Hunger: 0, Exposure: 0, Exhaustion: 0, Sickness: 0, Starvation: 0, Deprivation: 0 };

function onTheRoad(figures = {}) {
  const play = begin(game);
  for (const [field, value] of Object.entries(figures)) if (value) play.correct(field, value);
  return play;
}

function inQuest(figures = {}) {
  const play = onTheRoad(figures);
  play.move('setOut', {}, 3);
  return play;
}

function rollAndPay(play, face, own = 'Exhaustion') {
  play.move('roll', {}, face);
  play.move('pay', { own });
}

const stage = (play) => play.view().stage;
const refusal = (play, move, input = {}) => play.attempt(move, input).error.code;

describe('what the table is told', () => {
  const plainOdds = (play) => game.situation(play.view()).choices[0].text;

  test('the odds say when a roll can fail the quest', () => {
    const play = inQuest();
    expect(plainOdds(play)).toBe('1 die: pass 17%, progress 33%, no progress 50%');
    play.correct('rolls', 2);
    expect(plainOdds(play)).toBe('1 die: pass 17%, fail 83%');
    play.correct('progress', 1);
    expect(plainOdds(play)).toBe('1 die: pass 17%, pass at a cost 33%, fail 50%');
  });

  test('a reward names what was needed', () => {
    const play = inQuest();
    play.move('roll', {}, 6);
    expect(play.move('reward', { item: 'Clothes' }).rows[0].text).toBe('A coat with a lining');
  });

  test.each([
    ['Nan will get well', 0],
    ['Nan lives, for now', 2],
  ])('the homecoming says “%s”, and what was spare', (outcome, Deprivation) => {
    const told = onTheRoad({ passed: 5, Medicine: 1, Food: 1, Sickness: 2, Deprivation }).move('goHome', {});
    expect(told).toMatchObject({ outcome, changes: ['1 Medicine: Sickness 2 → 1', '1 Food to spare'] });
  });
});

describe('check figures', () => {
  test.each([
    [1, '16.67', '33.33', '50.00'],
    [3, '42.13', '45.37', '12.50'],
    [7, '72.09', '27.13', '0.78'],
  ])('the odds of %i dice', (dice, ...figures) => {
    const { success, progress, setback } = rollOdds(dice);
    expect([success, progress, setback].map((chance) => (chance * 100).toFixed(2))).toEqual(figures);
  });

  test('the odds agree with reading every roll of five dice', () => {
    const readings = everyRoll(5, 6).map((faces) => readRoll(Math.max(...faces)));
    for (const [reading, chance] of Object.entries(rollOdds(5))) {
      expect(chance).toBeCloseTo(
        chanceOf(readings, (it) => it === reading),
        12,
      );
    }
  });

  test('a passed quest', () => {
    const play = inQuest({ Hunger: 2, Exhaustion: 1 });
    play.move('relieve', { tracks: ['Hunger', 'Exhaustion'] });
    rollAndPay(play, 4);
    play.move('roll', {}, 6);
    play.move('reward', { item: 'Food', relief: 'Hunger' });
    expect(play.state).toMatchObject({ tracks: { ...ZERO, Exhaustion: 1 }, items: { Food: 1 }, passed: 1 });
  });

  test('a failed quest', () => {
    const play = inQuest({ Exhaustion: 2 });
    rollAndPay(play, 2);
    rollAndPay(play, 3);
    play.move('relieve', { tracks: ['Exhaustion'] });
    play.move('giveUp');
    play.move('escape', { loved: 'Starvation', own: 'Exposure' });
    expect(play.state).toMatchObject({ tracks: { ...ZERO, Exhaustion: 3, Exposure: 1, Starvation: 1 }, passed: 0 });
  });

  test.each([
    [1, 1, 0, 'well'],
    [1, 1, 1, 'uncertain'],
    [2, 0, 0, 'uncertain'],
  ])('at home, (%i, %i, %i) after items is %s', (Sickness, Starvation, Deprivation, id) => {
    const play = onTheRoad({ Sickness, Starvation, Deprivation: Deprivation + 1, Clothes: 1, passed: 5 });
    expect(play.view().prognosis).toBe(id);
    play.move('goHome');
    play.move('epilogue', { cost: 'My boots' });
    expect(play.situation().ending).toMatchObject({ id, story: [{ label: 'The journey cost', text: 'My boots' }] });
  });
});

describe('a quest', () => {
  test('has its kind from a d6', () => {
    const kinds = [1, 2, 3, 4, 5, 6].map((face) => onTheRoad().move('setOut', {}, face).outcome);
    expect(kinds).toEqual(['A social trap', 'A task', 'An inner struggle'].flatMap((kind) => [kind, kind]));
  });

  test('is passed by a 6, at no cost', () => {
    const play = inQuest();
    play.move('roll', {}, 6);
    expect([stage(play), play.state.tracks]).toEqual(['reward', ZERO]);
  });

  test.each([
    [[4, 5], 'reward'],
    [[1, 5, 4], 'reward'],
    [[3, 5], 'quest'],
    [[3, 5, 1], 'price'],
  ])('after %j, each with its cost, stands at: %s', (faces, expected) => {
    const play = inQuest();
    for (const face of faces) rollAndPay(play, face);
    expect([stage(play), play.state.tracks.Exhaustion]).toEqual([expected, faces.length]);
  });

  test('relief uses no roll, and stops at 0', () => {
    const play = inQuest({ Hunger: 1 });
    expect(play.move('relieve', { tracks: ['Hunger', 'Hunger'] }).changes).toEqual(['Hunger 1 → 0']);
    expect(play.view().quest.rolls).toEqual([]);
    expect(refusal(play, 'relieve', { tracks: ['Hunger'] })).toBe('at-zero');
    expect(refusal(onTheRoad({ Hunger: 1 }), 'relieve', { tracks: ['Hunger'] })).toBe('out-of-turn');
  });

  test('the World overrules a pass, a failure and giving up, but gives no fourth roll', () => {
    const play = inQuest();
    play.move('roll', {}, 6);
    play.move('overrule', { to: 'quest' });
    expect(play.view()).toMatchObject({ stage: 'quest', quest: { progress: 1 } });
    play.move('giveUp');
    play.move('overrule', { to: 'quest' });
    rollAndPay(play, 1);
    rollAndPay(play, 1);
    expect(refusal(play, 'overrule', { to: 'quest' })).toBe('no-rolls');
    play.move('overrule', { to: 'reward' });
    expect(stage(play)).toBe('reward');
    play.move('overrule', { to: 'price' });
    expect(stage(play)).toBe('price');
  });

  test('a pass earns an item, relief or both, and never nothing', () => {
    const play = inQuest({ Hunger: 1 });
    play.move('roll', {}, 6);
    expect(refusal(play, 'reward')).toBe('no-reward');
    expect(refusal(play, 'reward', { relief: 'Exposure' })).toBe('at-zero');
    expect(play.move('reward', { relief: 'Hunger' }).changes).toEqual(['Quests passed 0 → 1', 'Hunger 1 → 0']);
  });

  test('the World may waive the Young Person’s part of the price, and a reflection follows', () => {
    const play = inQuest();
    play.move('giveUp');
    play.move('escape', { loved: 'Sickness' });
    expect(play.state.tracks).toEqual({ ...ZERO, Sickness: 1 });
    expect(refusal(play, 'setOut')).toBe('out-of-turn');
    expect(play.move('reflect', { thought: 'Her humming', answer: 'Snow' }).rows).toEqual([
      { label: 'Wren', text: 'Her humming' },
      { label: 'The World', text: 'Snow' },
    ]);
    play.correct('Sickness', 3);
    expect(play.situation().ending.story[0]).toMatchObject({ text: 'failed', hint: 'Her humming' });
  });
});

describe('extra dice', () => {
  test('a push buys two, of which the highest counts', () => {
    const told = inQuest({ Hunger: 3 }).move('roll', { push: 'Hunger' }, 1, 5, 2);
    expect(told).toMatchObject({ outcome: 'Progress, at a cost', changes: ['Hunger 3 → 4'] });
    expect(told.dice.map(({ marks }) => marks)).toEqual([['dropped'], undefined, ['dropped']]);
  });

  test('a push never goes to 5, nor on the loved one’s tracks', () => {
    expect(refusal(inQuest({ Hunger: 4 }), 'roll', { push: 'Hunger' })).toBe('too-far');
    expect(refusal(inQuest(), 'roll', { push: 'Sickness' })).toBe('bad-input');
  });

  test('thinking of them adds twice the track, combines with a push, and eases the track on a 6', () => {
    const play = inQuest({ Sickness: 2 });
    play.move('roll', { push: 'Hunger', think: 'Sickness' }, 1, 1, 1, 1, 1, 1, 6);
    expect(play.state.tracks).toEqual({ ...ZERO, Hunger: 1, Sickness: 1 });
  });

  test('on less than a 6 it raises one of their other tracks too, and it works once a quest', () => {
    const play = inQuest({ Sickness: 1 });
    expect(refusal(play, 'roll', { think: 'Starvation' })).toBe('no-worry');
    play.move('roll', { think: 'Sickness' }, 5, 1, 1);
    expect(refusal(play, 'pay', { own: 'Hunger' })).toBe('other-track');
    expect(refusal(play, 'pay', { own: 'Hunger', loved: 'Sickness' })).toBe('other-track');
    play.move('pay', { own: 'Hunger', loved: 'Starvation' });
    expect(play.state.tracks).toEqual({ ...ZERO, Hunger: 1, Sickness: 1, Starvation: 1 });
    expect(refusal(play, 'roll', { think: 'Sickness' })).toBe('once-a-quest');
    play.move('roll', {}, 1);
    expect(refusal(play, 'pay', { own: 'Hunger', loved: 'Sickness' })).toBe('own-cost');
  });
});

describe('endings', () => {
  test('a cost comes before its pass, which waits if the ending is lifted', () => {
    const play = inQuest({ Hunger: 3, Food: 2 });
    rollAndPay(play, 4, 'Hunger');
    rollAndPay(play, 4, 'Hunger');
    expect([play.situation().ending.id, play.state.passed]).toEqual(['collapse', 0]);
    play.correct('Hunger', 4);
    expect(stage(play)).toBe('reward');
  });

  test('at a collapse, the loved one finds the Young Person dying', () => {
    expect(onTheRoad({ Exposure: 5 }).situation().ending.text).toContain(
      'Nan, who is unlikely to last, finds Wren dying',
    );
  });

  test('the loved one dies at 3, whatever is in the bag', () => {
    const play = inQuest({ Sickness: 2, Medicine: 3 });
    play.move('giveUp');
    play.move('escape', { loved: 'Sickness' });
    expect(play.situation().ending.id).toBe('too-late');
  });

  test('when both fall together, both are told', () => {
    const play = inQuest({ Hunger: 4, Sickness: 1, Starvation: 2 });
    play.move('roll', { think: 'Sickness' }, 1, 2, 3);
    play.move('pay', { own: 'Hunger', loved: 'Starvation' });
    expect(play.situation().ending).toMatchObject({
      id: 'both-lost',
      text: expect.stringMatching(/Wren collapses.*Nan dies/),
    });
  });

  test('home takes five passes and an item, and they may press on', () => {
    expect(onTheRoad({ passed: 4, Food: 1 }).attempt('goHome').error.message).toBe('Home is 1 passed quest away.');
    expect(onTheRoad({ passed: 5 }).attempt('goHome').error.message).toMatch(/without an item/);
    expect(stage(inQuest({ passed: 5, Food: 1 }))).toBe('quest');
  });

  test('each item eases its own track by 1, never below 0', () => {
    const play = onTheRoad({ passed: 5, Sickness: 2, Starvation: 1, Deprivation: 2, Medicine: 1, Food: 3, Clothes: 2 });
    play.move('goHome');
    expect(play.state.tracks).toEqual({ ...ZERO, Sickness: 1 });
  });
});

describe('corrections', () => {
  test('at home, a track or a forgotten item changes the ending', () => {
    const play = onTheRoad({ passed: 5, Food: 1 });
    play.move('goHome');
    play.move('epilogue');
    play.correct('Sickness', 2);
    expect(play.situation().ending.id).toBe('uncertain');
    play.correct('Medicine', 1);
    expect(play.situation().ending.id).toBe('well');
  });

  test('at home, spare items are still there to ease a track', () => {
    const play = onTheRoad({ passed: 5, Medicine: 3 });
    play.move('goHome');
    play.move('epilogue');
    play.correct('Sickness', 2);
    expect([play.situation().ending.id, play.state.items.Medicine]).toEqual(['well', 1]);
  });

  test('a roll that is taken away takes its progress, its thought of them and its unpaid cost', () => {
    const play = inQuest({ Sickness: 1 });
    rollAndPay(play, 4);
    play.move('roll', { think: 'Sickness' }, 5, 1, 1);
    play.correct('rolls', 1);
    expect(play.view()).toMatchObject({ stage: 'quest', quest: { progress: 1, thoughtOfThem: false } });
    play.correct('rolls', 0);
    expect(play.view().quest.progress).toBe(0);
  });

  test('a quest that was given up stays failed, and one that reopens says so', () => {
    const play = inQuest();
    rollAndPay(play, 1);
    play.move('giveUp');
    play.correct('rolls', 0);
    expect(stage(play)).toBe('price');
    play.move('overrule', { to: 'quest' });
    play.move('roll', {}, 6);
    play.correct('rolls', 0);
    expect([stage(play), play.told[1].outcome]).toEqual(['quest', 'The quest goes on']);
  });

  test('a quest is judged afresh from its corrected rolls and progress', () => {
    const play = inQuest();
    play.correct('rolls', 3);
    expect(stage(play)).toBe('price');
    play.correct('rolls', 2);
    expect(stage(play)).toBe('quest');
    play.correct('progress', 2);
    expect(stage(play)).toBe('reward');
  });
});

test('the last roll of a quest with no timer has a whole sentence for it', () => {
  const play = onTheRoad();
  play.move('setOut', {}, 1);
  play.correct('rolls', 2);
  expect(play.situation().guidance.line).toBe('This is the last chance. What has Wren not dared to try?');
});
