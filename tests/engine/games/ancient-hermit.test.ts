import { describe, expect, test } from 'vitest';
import { ancientHermit } from '../../../engine/games/ancient-hermit';
import { chanceOfGoodAdvice } from '../../../engine/games/ancient-hermit/odds';
import { statsFor } from '../../../engine/games/ancient-hermit/state';
import { offersOf } from '../../../engine/games/play';
import { begin } from '../support/play';

const [A, B, C, D, E] = [1, 2, 3, 4, 5];
const ALL = { all: true };
const ONE = { all: false };
const NO_VOTES = { votesFor: [], votesAgainst: [] };
const HEIR = { name: 'Fern', ...statsFor(0) };

function setupOf(gms = 'BCD', stats = {}) {
  return { player: 'A', hermit: { name: 'Moss', ...statsFor(2), ...stats }, gms: [...gms], setting: ['A crag'] };
}
const circleOf = (gms, stats) => begin(ancientHermit, setupOf(gms, stats));

/** Declares `roles`, which are given from the first baton round: B's, C's, and so on. */
function season(roles, { name = 'Spring', ...stats } = {}) {
  const play = circleOf('BCDEFGHIJKLM'.slice(0, roles.length), stats);
  if (name !== 'Spring') play.correct('season', name);
  for (const role of [...roles.slice(1), roles[0]]) play.move('declare', { role });
  return play;
}
const turn = (play) => play.situation().turn;
const step = (play) => play.view().step;
const holder = (play) => play.view().circle.find(({ hasBaton }) => hasBaton)?.name;
const stats = ({ state: { hermit } }) => [hermit.wisdom, hermit.teeth, hermit.remoteness];
const refusal = (play, ...move) => play.attempt(...move).error?.code;

test('an unnamed GM never gets a name that is in the circle', () => {
  const play = circleOf(['GM 1', 'GM 2']);
  play.move('leave', { id: B });
  expect(play.view().nextGm).toBe('GM 3');
});

describe('check figures', () => {
  test.each([
    [6, false],
    [7, true],
  ])('two rolls of Autumn 6 give search −2, and a d8 showing %i finds: %s', (face, found) => {
    const play = season(['nature', 'nature', 8], { name: 'Autumn' });
    play.move('nature', ALL, 6, 6);
    expect(play.state.season.searchModifier).toBe(-2);
    expect(play.move('search', ALL, face).outcome).toBe(found ? 'Found' : 'Lost');
    expect(step(play)).toBe(found ? 'visit' : 'end');
  });

  test('against Remoteness 4 a d4 never finds, a d6 1/3 and a d20 4/5', () => {
    const { dice } = circleOf().view();
    const finds = Object.fromEntries(dice.map((die) => [die.sides, die.finds]));
    expect(finds).toMatchObject({ 4: 0, 6: 1 / 3, 20: 4 / 5 });
  });

  test('Wisdom 8, a d12, two votes for and one against: good advice on 9 or less, 3/4', () => {
    const advice = (...faces) => {
      const play = season([12, 'nature', 'nature', 'nature']);
      play.move('nature', ALL, 2, 2, 2);
      play.move('search', ALL, 12);
      return play.move('visit', { votesFor: [C, D], votesAgainst: [E] }, ...faces);
    };
    expect(advice(9).outcome).toBe('Good advice');
    expect(advice(10, 1).outcome).toBe('A punch!');
    expect(chanceOfGoodAdvice(12, -1, 8)).toBe(3 / 4);
  });

  test.each([
    ['nature', ['nature', 'nature', 'nature']],
    ['search', [4, 6, 8]],
  ])('with the baton at B they declare C, D, B and resolve %s B, C, D', (move, roles) => {
    const play = circleOf();
    expect(holder(play)).toBe('B');
    expect(roles.map((role) => play.move('declare', { role }).who)).toEqual(['C', 'D', 'B']);
    expect(roles.map(() => play.move(move, ONE, 2).who)).toEqual(['B', 'C', 'D']);
  });

  test('the seventh Seeker may take any die, and the eighth any but that one', () => {
    const play = circleOf('BCDEFGHI');
    const free = () => play.view().dice.flatMap((die) => (die.free ? [die.sides] : []));
    for (const role of [4, 6, 8, 10, 12]) play.move('declare', { role });
    expect(play.attempt('declare', { role: 8 }).error.message).toBe('The d8 is taken this season. Take the d20.');
    play.move('declare', { role: 20 });
    expect(free()).toEqual([4, 6, 8, 10, 12, 20]);
    play.move('declare', { role: 8 });
    expect(free()).toEqual([4, 6, 10, 12, 20]);
  });

  test('Teeth 0 after one Force of Nature and 1 after the next: the hermit lives', () => {
    const play = season(['nature', 'nature'], { teeth: 1 });
    play.move('nature', ONE, 5);
    expect([play.state.hermit.teeth, step(play)]).toEqual([0, 'nature']);
    play.move('nature', ONE, 1);
    expect([play.state.hermit.teeth, step(play)]).toEqual([1, 'end']);
  });
});

describe('set-up', () => {
  test('X trades Teeth for Wisdom, and a table may type its own values', () => {
    expect([statsFor(0), statsFor(5)]).toEqual([
      { wisdom: 6, teeth: 10, remoteness: 4 },
      { wisdom: 11, teeth: 5, remoteness: 4 },
    ]);
    expect(stats(circleOf('B', { wisdom: 3, teeth: 32, remoteness: 0 }))).toEqual([3, 32, 0]);
  });

  test('takes one GM to a visitor and a dozen voters', () => {
    expect(() => circleOf('')).toThrow('at least one GM');
    expect(() => circleOf('BCDEFGHIJKLMNO')).toThrow('room for 13 GMs');
    expect(refusal(circleOf('BCDEFGHIJKLMN'), 'join', { name: 'O' })).toBe('circle-full');
  });
});

describe('nature', () => {
  // Each cell is what the face adds to Wisdom, Teeth, Remoteness and search.
  const TABLE = {
    Spring: ['0 1 0 0', '0 0 0 0', '0 0 0 0', '0 0 -1 0', '0 -1 0 0', '0 0 0 -1'],
    Summer: ['1 1 0 0', '0 1 0 0', '0 0 0 0', '0 0 -1 0', '0 0 0 1', '0 0 0 -1'],
    Autumn: ['0 1 0 0', '0 0 0 0', '0 0 0 0', '0 0 0 0', '0 0 0 0', '0 0 0 -1'],
    Winter: ['1 0 0 0', '1 -1 0 0', '0 0 0 0', '0 -1 0 0', '0 0 0 -1', '0 0 0 -2'],
  };
  const MUSHROOMS = { 'Autumn 3': [6, 6, 6, 5], 'Autumn 5': [4, 3] };

  test.each(Object.entries(TABLE))('%s’s column', (name, column) => {
    const cells = [1, 2, 3, 4, 5, 6].map((face) => {
      const play = season(['nature'], { name });
      play.move('nature', ALL, face, ...(MUSHROOMS[`${name} ${face}`] ?? []));
      const [wisdom, teeth, remoteness] = stats(play);
      return [wisdom - 8, teeth - 8, remoteness - 4, play.state.season.searchModifier].join(' ');
    });
    expect(cells).toEqual(column);
  });

  test('all of it is one entry, with a row for each GM and the sum of the changes', () => {
    const play = season(['nature', 'nature', 'nature'], { name: 'Winter' });
    const { rows, changes, outcome } = play.move('nature', ALL, 2, 4, 6);
    expect(play.told).toHaveLength(1);
    expect(outcome).toBe('A fickle Winter');
    expect(rows.map(({ label, die, hint }) => [label, die.face, hint])).toEqual([
      ['B', 2, 'Teeth −1, Wisdom +1'],
      ['C', 4, 'Teeth −1'],
      ['D', 6, 'Search −2'],
    ]);
    expect(changes).toEqual(['Teeth 8 → 6', 'Wisdom 8 → 9', 'Search +0 → −2']);
  });

  test('Remoteness stops at 0', () => {
    const play = season(['nature', 'nature'], { remoteness: 1 });
    play.move('nature', ALL, 4, 4);
    expect(play.state.hermit.remoteness).toBe(0);
    expect(refusal(play, 'lower')).toBe('cannot-lower');
  });

  test('the later mushrooms stand for every visit; gains go to real Wisdom; only stats outlast the season', () => {
    const play = season(['nature', 'nature', 'nature', 20, 12], { name: 'Autumn' });
    play.move('nature', ALL, 3, 6, 6, 6, 6, 5, 1, 2, 6);
    expect(play.view().wisdomNow).toBe(3);
    play.move('search', ALL, 20, 12);
    expect(play.move('visit', NO_VOTES, 4, 1).outcome).toBe('A punch!');
    expect(play.move('visit', NO_VOTES, 4, 1).outcome).toBe('A punch!');
    play.move('nextSeason');
    expect(play.view()).toMatchObject({ wisdomNow: 10, hermit: { teeth: 6 }, season: { searchModifier: 0 } });
  });

  test('each roll gives the setting one fact', () => {
    const play = season(['nature', 'nature']);
    play.move('nature', ONE, 5);
    expect(refusal(play, 'addFact', { text: 'Early', force: C })).toBe('no-roll');
    play.move('addFact', { text: 'Bears den here', force: B });
    expect(refusal(play, 'addFact', { text: 'Twice', force: B })).toBe('no-roll');
    play.move('removeFact', { id: play.state.setting[0].id });
    expect(play.state.setting.map(({ text }) => text)).toEqual(['Bears den here']);
  });
});

describe('searches and visits', () => {
  test('finders arrive from the highest down, and a rising Remoteness turns none back', () => {
    const play = season([6, 20, 8, 4]);
    expect(play.view().chanceOfAnyFind).toBeCloseTo(1 - (2 / 3) * (1 / 5) * (1 / 2));
    expect(play.move('search', ALL, 5, 9, 7, 4).outcome).toBe('3 of 4 arrive');
    expect([1, 1, 1].map((face) => play.move('visit', NO_VOTES, face).who)).toEqual(['C', 'D', 'B']);
    expect([stats(play), step(play)]).toEqual([[8, 8, 7], 'end']);
    expect(refusal(play, 'lower')).toBe('cannot-lower');
  });

  test('those who tie play out who goes first, until one is left', () => {
    const play = season([6, 8, 10, 12]);
    play.move('search', ALL, 6, 6, 6, 5);
    expect(play.situation().next).toBe('B, C and D arrive together, and play out who goes first.');
    expect(refusal(play, 'visit', NO_VOTES)).toBe('out-of-turn');
    expect(refusal(play, 'goFirst', { seeker: E })).toBe('not-at-the-door');
    for (const seeker of [D, B]) {
      play.move('goFirst', { seeker });
      expect(play.view().visitor.id).toBe(seeker);
      play.move('visit', NO_VOTES, 1);
    }
    expect([step(play), turn(play)]).toEqual(['visit', 'C']);
  });

  test('Forces and lost Seekers vote once each; finders and the hermit never do', () => {
    const play = season([20, 12, 4, 'nature']);
    play.move('nature', ALL, 2);
    play.move('search', ALL, 20, 12, 1);
    play.move('visit', NO_VOTES, 1);
    expect(play.view().voters.map(({ name }) => name)).toEqual(['D', 'E']);
    for (const votesFor of [[A], [B], [C], [D, D], [E]]) {
      expect(refusal(play, 'visit', { votesFor, votesAgainst: [E] })).toBe('bad-vote');
    }
  });

  test('the search modifier is no part of the advice, and a punch costs 1d4 Teeth and teaches 1 Wisdom', () => {
    const play = season([20, 'nature']);
    play.move('nature', ALL, 6);
    play.move('search', ALL, 20);
    expect(play.move('visit', NO_VOTES, 9, 3).changes).toEqual([
      'Bad advice: 9 is above Wisdom 8',
      'Teeth 8 → 5',
      'Wisdom 8 → 9',
    ]);
  });

  test.each([
    ['nobody found the hermit', 4, 'search'],
    ['nobody searched', 'nature', 'nature'],
  ])('Remoteness may be lowered once when %s', (_, role, move) => {
    const play = season([role]);
    play.move(move, ALL, 2);
    play.move('lower');
    expect(play.state.hermit.remoteness).toBe(3);
    expect(refusal(play, 'lower')).toBe('cannot-lower');
  });
});

describe('the season’s end and succession', () => {
  const quietSeason = (play) => {
    while (step(play) === 'declare') play.move('declare', { role: 'nature' });
    while (step(play) === 'nature') play.move('nature', ONE, play.state.season.name === 'Autumn' ? 2 : 3);
  };

  test('the baton goes right, past the hermit, as the seasons go round', () => {
    const play = circleOf();
    const seen = [1, 2, 3, 4].map(() => {
      quietSeason(play);
      play.move('nextSeason');
      return `${play.state.season.name} ${play.view().season.year} ${holder(play)}`;
    });
    expect(seen).toEqual(['Summer 1 C', 'Autumn 1 D', 'Winter 1 B', 'Spring 2 C']);
  });

  test('a toothless hermit hears every visitor, then vanishes, and the baton makes the next', () => {
    const play = season([20, 12, 4], { teeth: 2, name: 'Summer' });
    play.move('search', ALL, 20, 12, 1);
    play.move('visit', { ...NO_VOTES, question: 'Why?', answer: 'Go away.' }, 20, 4);
    expect(play.situation().ending).toBeUndefined();
    play.move('visit', NO_VOTES, 1);
    expect(play.situation()).toMatchObject({ turn: 'B', ending: { id: 'vanished' } });
    expect(refusal(play, 'nextSeason')).toBe('out-of-turn');
    play.move('succeed', HEIR);
    expect(play.view()).toMatchObject({
      hermit: { ...HEIR, playedBy: B, seasons: 1 },
      season: { name: 'Spring' },
      queue: [{ name: 'D' }, { name: 'A' }, { name: 'C' }],
      setting: [{ text: 'A crag' }],
      legends: [{ name: 'Moss', player: 'A', fate: 'vanished', seasons: 1, goodAdvice: 1, badAdvice: 1 }],
    });
    expect(play.state.legends[0].sayings).toEqual([{ question: 'Why?', answer: 'Go away.', good: false }]);
  });

  test('the hermit may retire only at a season’s end', () => {
    const play = circleOf('B');
    expect(refusal(play, 'retire')).toBe('out-of-turn');
    quietSeason(play);
    play.move('retire');
    expect(play.situation().ending.id).toBe('retired');
    play.move('succeed', HEIR);
    expect([holder(play), play.state.legends[0].fate]).toEqual(['A', 'retired']);
  });

  test('correcting Teeth ends the game at the season’s end, and lifts that ending', () => {
    const play = circleOf();
    play.correct('teeth', 0);
    expect(step(play)).toBe('declare');
    quietSeason(play);
    expect(step(play)).toBe('legend');
    play.correct('teeth', 1);
    expect(step(play)).toBe('end');
    play.correct('teeth', -2);
    expect(play.told.map(({ outcome }) => outcome)).toContain('Gone into myth');
  });
});

describe('people and corrections', () => {
  test('a joiner declares if there is still time, and otherwise only votes', () => {
    const play = circleOf('B');
    play.move('join', { name: 'C' });
    expect(turn(play)).toBe('C');
    for (const role of [4, 20]) play.move('declare', { role });
    play.move('join', { name: 'D' });
    play.move('search', ALL, 20, 1);
    expect(play.view().voters.map(({ name }) => name)).toEqual(['C', 'D']);
  });

  test('a holder who leaves passes the baton right, and takes their Seeker along', () => {
    const play = season([20, 4, 6]);
    play.move('search', ALL, 20, 1, 1);
    play.move('leave', { id: B });
    expect([holder(play), step(play)]).toEqual(['C', 'end']);
  });

  test('a hermit who leaves retires, and with no GM play waits for one', () => {
    const play = circleOf('B');
    play.move('leave', { id: A });
    expect(play.situation().ending.id).toBe('retired');
    play.move('succeed', HEIR);
    expect(step(play)).toBe('waiting');
    expect(offersOf(ancientHermit, play.state).map(({ move }) => move)).toEqual(['join']);
    play.move('join', { name: 'Z' });
    expect([step(play), holder(play), turn(play)]).toEqual(['declare', 'Z', 'Z']);
  });

  test('an empty circle can be filled again', () => {
    const play = circleOf('B');
    for (const id of [B, A]) play.move('leave', { id });
    expect(refusal(play, 'succeed', HEIR)).toBe('no-gm');
    play.move('join', { name: 'Z' });
    expect(play.move('succeed', HEIR).who).toBe('Z');
  });

  test('the order follows a corrected baton or seat', () => {
    const play = circleOf();
    play.correct('baton', C);
    expect(turn(play)).toBe('D');
    play.correct(`${B}.seat`, 4);
    expect(play.view().queue.map(({ name }) => name)).toEqual(['D', 'B', 'C']);
  });

  test('a corrected role or search reopens its step', () => {
    const play = season([6, 8]);
    play.correct(`${C}.role`, 'nature');
    play.move('nature', ALL, 2);
    play.move('search', ALL, 4);
    play.correct(`${B}.total`, 5);
    expect([step(play), turn(play)]).toEqual(['visit', 'B']);
    play.correct('mushrooms', 2);
    expect(play.move('visit', NO_VOTES, 3, 1).outcome).toBe('A punch!');
  });
});

describe('a correction after the searches', () => {
  function searched(...faces) {
    const play = season([6, 8, 10]);
    play.move('search', ALL, ...faces);
    return play;
  }
  const arrivals = (play) => play.view().stillToVisit.map(({ name }) => name);

  test.each([
    ['remoteness', 2, ['C', 'B']],
    ['remoteness', 5, []],
    ['search', 2, ['C', 'B']],
    ['search', -1, []],
  ])('of %s to %i judges them again', (field, value, found) => {
    const play = searched(3, 5, 1);
    play.correct(field, value);
    expect(arrivals(play)).toEqual(found);
    expect(play.told[1].title).toBe('Who arrives');
  });

  test('leaves a search that the host has ruled on', () => {
    const play = searched(3, 5, 1);
    play.correct(`${D}.found`, true);
    play.correct('remoteness', 5);
    expect(arrivals(play)).toEqual(['D']);
  });

  test('leaves them once a visitor has been heard, and says so first', () => {
    const play = searched(3, 5, 1);
    play.move('visit', NO_VOTES, 1);
    expect(play.reach('remoteness')).toContain('This season’s searches stand');
    play.correct('remoteness', 0);
    expect(step(play)).toBe('end');
  });

  test('keeps the words and votes of a visit that it holds up', () => {
    const play = searched(3, 5, 1);
    play.move('ask', { text: 'Why?' });
    play.move('vote', { ballots: [{ voter: D, vote: 'for' }] });
    play.correct(`${B}.total`, 6);
    play.move('visit', NO_VOTES, 1);
    expect(play.view()).toMatchObject({ visitor: { name: 'C', question: 'Why?' }, voters: [{ vote: 'for' }] });
  });
});

test('counts agree with their verbs', () => {
  const outcome = (...faces) => season([6, 8]).move('search', ALL, ...faces).outcome;
  expect([outcome(1, 1), outcome(1, 8), outcome(6, 8)]).toEqual(['Both get lost', '1 of 2 arrives', '2 of 2 arrive']);
  const play = season([6, 8, 10]);
  play.move('search', ALL, 6, 1, 1);
  expect(play.move('vote', { ballots: [{ voter: C, vote: 'for' }] }).changes).toEqual(['1 of 2 has voted']);
});

test('the odds of a die that is being taken say that nature comes first', () => {
  const play = circleOf();
  expect(play.situation().choices[1].hint).toBe('Before nature and the votes');
  expect(offersOf(ancientHermit, play.state).at(-1).odds).toBe('Finds 80% before nature');
});

test('a retired hermit’s player is remembered by their corrected name', () => {
  const play = season([4]);
  play.move('search', ALL, 1);
  play.move('retire');
  play.correct(`${A}.name`, 'Ada');
  expect(play.view().passing.player).toBe('Ada');
});

describe('a dozen rolls at once', () => {
  test('of nature take a row for each face', () => {
    const { rows } = season(Array(12).fill('nature')).move('nature', ALL, 5, 1, 5, 1, 1, 2, 2, 2, 2, 2, 2, 5);
    expect(rows.map(({ label, text, die }) => [label, text, die.face])).toEqual([
      ['B, D, M', 'A hungry bear', 5],
      ['C, E, F', 'Tender shoots', 1],
      ['G, H, I, J, K, L', 'A dawn chorus', 2],
    ]);
  });

  test('of the search take a line for those who arrive, and one for the lost', () => {
    const told = season([4, 6, 8, 10, 12, 20]).move('search', ALL, 1, 5, 8, 8, 12, 7);
    expect(told).toMatchObject({
      rows: [],
      changes: ['Arriving: F (12), then D (8) and E (8), then G (7), then C (5)', 'Lost: B (1)'],
    });
  });
});
