import { describe, expect, test } from 'vitest';
import { severityOf } from '../../../engine/games/sherpa/wounds';
import { ANN, BO, party, side, THUG } from '../support/sherpa';

function wounded(who, points, kind = 'damage', options = {}) {
  const play = party({}, options);
  play.move('wound', { who, points, kind });
  return play;
}

describe('wounds', () => {
  test('are none, light, moderate or severe', () => {
    expect([0, 1, 2, 3, 4, 5].map(severityOf)).toEqual(['none', 'light', 'light', 'moderate', 'moderate', 'severe']);
    expect(wounded(ANN, 0).told[0].outcome).toBe('Unhurt');
  });

  test('Health 8 is conscious at 8 points, and stun adds to damage', () => {
    const play = wounded(ANN, 8);
    expect(play.card(ANN).status).toBe('standing');
    expect(play.move('wound', { who: ANN, points: 1, kind: 'stun' }).outcome).toBe('Unconscious');
    expect(play.refusal('act', { actor: side(ANN, 'Agility') })).toBe('out-of-action');
  });

  test('Health 2 is out at 3, and rolls for death at 4 of damage but never of stun', () => {
    expect(wounded(BO, 3).view()).toMatchObject({ stage: 'playing', cards: [{}, { status: 'unconscious' }, {}] });
    expect(wounded(BO, 4).view().stage).toBe('deathRoll');
    expect(wounded(BO, 9, 'stun').view().stage).toBe('playing');
  });

  test('each token takes 3 off that wound alone, and may undo what it caused', () => {
    const play = wounded(BO, 1);
    play.move('wound', { who: BO, points: 4 });
    expect(play.move('soak').outcome).toBe('Standing');
    expect(play.view().stage).toBe('playing');
    play.move('soak');
    expect(play.card(BO)).toMatchObject({ damage: 1, luck: 1 });
    expect(play.refusal('soak')).toBe('no-soak');
  });

  test('luck is too late once play has moved on', () => {
    const play = wounded(THUG, 4);
    play.move('soak');
    expect(play.view().gmLuck).toBe(2);
    play.move('act', { actor: side(ANN, 'Agility') }, 1);
    expect(play.refusal('soak')).toBe('no-soak');
  });

  test('two characters who are wounded in a row can both spend luck, even across a death roll', () => {
    const play = wounded(ANN, 3);
    play.move('wound', { who: BO, points: 7 });
    expect(play.move('soak', { who: BO }).who).toBe('Bo');
    play.move('deathRoll', {}, 1);
    expect(play.refusal('soak', { who: BO })).toBe('no-soak');
    expect(play.move('soak', { who: ANN }).who).toBe('Ann');
    expect(play.card(ANN)).toMatchObject({ damage: 0, luck: 2 });
  });

  test('a token turns death into a wound', () => {
    const play = wounded(ANN, 'death');
    expect(play.card(ANN).status).toBe('dead');
    play.move('soak');
    expect(play.card(ANN)).toMatchObject({ status: 'unconscious', damage: 13 });
  });
});

describe('the death roll', () => {
  test('is against Health, without a penalty, and comes again with new damage only', () => {
    const play = party();
    play.move('penalise', { who: BO, penalty: 1 });
    play.move('wound', { who: BO, points: 4 });
    expect(play.refusal('act', { actor: side(ANN, 'Agility') })).toBe('out-of-turn');
    expect(play.move('deathRoll', {}, 2).outcome).toBe('Lives');
    expect(play.refusal('soak')).toBe('no-soak');
    play.move('wound', { who: BO, points: 1, kind: 'stun' });
    play.move('wound', { who: BO, points: 2 });
    play.move('soak');
    expect(play.view().stage).toBe('playing');
    play.move('wound', { who: BO, points: 1 });
    expect(play.move('deathRoll', {}, 3).outcome).toBe('Dies');
  });

  test('takes luck, and with tokens only must be bought', () => {
    const play = wounded(BO, 20);
    expect(play.view().dying.rolls.map(({ chance }) => chance)).toEqual([0.2, 0.5, 0.8, 1]);
    expect(play.move('deathRoll', { luck: 1 }, 5).outcome).toBe('Lives');
    const bought = (luck) => wounded(BO, 20, 'damage', { diceless: 'only', luck: 10 }).move('deathRoll', { luck });
    expect([bought(2).outcome, bought(3).outcome]).toEqual(['Dies', 'Lives']);
  });

  test('follows corrections, as the party’s fall does', () => {
    const play = wounded(ANN, 'death');
    play.correct('2.damage', 4);
    expect(play.situation().turn).toBe('Bo');
    play.move('deathRoll', {}, 10);
    expect(play.situation().ending.id).toBe('fallen');
    play.correct('2.dead', false);
    expect(play.view().stage).toBe('playing');
  });
});

describe('healing', () => {
  test('Health 8 with 4 points heals as soon as Health 4 with 2', () => {
    const play = wounded(ANN, 4);
    play.correct('2.Health', 4);
    play.move('wound', { who: BO, points: 2 });
    const left = () => [play.card(ANN).damage, play.card(BO).damage];
    play.move('heal', { share: 'quarter' });
    expect(left()).toEqual([2, 1]);
    play.move('heal', { share: 'quarter' });
    expect(left()).toEqual([0, 0]);
  });

  test('rounds up, takes stun first, wakes at Health, and lifts a penalty with the last pebble', () => {
    const play = wounded(THUG, 6);
    play.move('wound', { who: THUG, points: 2, kind: 'stun' });
    play.move('penalise', { who: THUG, penalty: 2 });
    expect(play.move('heal', { who: THUG, share: 'quarter' }).changes).toContain('Thug wakes');
    expect(play.card(THUG)).toMatchObject({ damage: 6, stun: 0, penalty: 2 });
    play.move('heal', { who: THUG, share: 'half' });
    expect(play.card(THUG).damage).toBe(3);
    play.move('heal', { who: THUG, share: 'all' });
    expect(play.card(THUG)).toMatchObject({ damage: 0, penalty: 0 });
  });
});

test.each([
  ['luck', (play) => play.move('soak', { who: ANN })],
  ['a correction', (play) => play.correct(`${ANN}.damage`, 0)],
])('a penalty goes with the last pebble when %s takes it', (_, mend) => {
  const play = wounded(ANN, 3);
  play.move('penalise', { who: ANN, penalty: 2 });
  mend(play);
  expect(play.card(ANN).penalty).toBe(0);
});

test('a correction says that it made a call lapse, or lifted an ending', () => {
  const play = party();
  play.move('call', { actor: side(BO, 'Profession') });
  play.correct(`${BO}.stun`, 3);
  expect(play.told[1].title).toBe('The call lapses: Bo rolls');
  for (const who of [ANN, BO]) play.correct(`${who}.dead`, true);
  play.correct(`${ANN}.dead`, false);
  expect(play.told[1].title).toBe('The ending is lifted');
});
