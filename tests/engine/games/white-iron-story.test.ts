import { describe, expect, test } from 'vitest';
import { offersOf } from '../../../engine/games/play';
import { whiteIron } from '../../../engine/games/white-iron';
import { readNames, readPeople } from '../../../engine/games/white-iron/roster';
import { BOARD_BUDGET } from '../../../engine/model/campaign';
import { range } from '../../../engine/values';
import { MOUNTED, NOTHING, STOCKED, town } from '../support/white-iron';

const ride = (play, heading) => play.move('travel', { hexes: 2, heading, ...MOUNTED });

describe('a party at 0 hexes', () => {
  test('that rode back in spring and stays 30 weeks is in time, with the downtime that is left', () => {
    const play = town();
    ride(play, 'out');
    ride(play, 'back');
    play.move('stay', { weeks: 30 });
    expect(play.view().waysHome[0]).toMatchObject({ chance: 1, aWeekLater: 1 });
    expect(play.move('comeHome', MOUNTED, 1, 1, 1).outcome).toBe('In time');
    expect(play.view()).toMatchObject({ downtime: 95, winter: { purse: { canBuy: true } } });
  });

  test('that stays to the end of winter is home, and not away', () => {
    const play = town();
    play.move('stay', { weeks: 48 }, 1, 1, 1);
    expect(play.view()).toMatchObject({ stage: 'prediction', downtime: 0, thisYear: { return: 'in time' } });
  });

  test('that rode back after the Merchants is late, and waiting there costs it nothing more', () => {
    const play = town({ season: 'Autumn', week: 7, hexes: 2 });
    ride(play, 'back');
    play.move('stay', { weeks: 2 });
    const [{ chance, aWeekLater }] = play.view().waysHome;
    expect([chance * 36, aWeekLater * 36].map(Math.round)).toEqual([10, 10]);
    expect(play.move('comeHome', MOUNTED, 1, 1, 1).outcome).toBe('Too late');
    play.move('meetMerchants');
    play.move('split', NOTHING);
    play.move('drain', {}, ...Array(8).fill(1));
    play.spring();
    play.move('stay', { weeks: 40 });
    expect(play.view().waysHome[0].chance).toBe(1);
  });
});

test('a late party is not led to predict what it cannot buy', () => {
  const late = (options) => {
    const play = town({ season: 'Winter', hexes: 1 }, { options });
    play.move('comeHome', MOUNTED, 1, 1, 1);
    return { next: play.situation().next, offers: offersOf(whiteIron, play.state).map(({ move }) => move) };
  };
  expect(late({})).toEqual({ next: expect.stringContaining('nothing to predict'), offers: ['meetMerchants'] });
  expect(late({ lateBuysNothing: false }).offers).toContain('predict');
});

test.each([
  ['Astrid, my sister, who wants a boat', 'Astrid', 'my sister, who wants a boat'],
  ['Astrid, Runa’s sister', 'Astrid', 'Runa’s sister'],
  ['astrid, my sister', 'astrid', 'my sister'],
  ['Old Bram. He keeps goats, and hates them.', 'Old Bram', 'He keeps goats, and hates them.'],
  ['Dr. Hild is the only midwife, and my teacher', 'Dr. Hild', 'Dr. Hild is the only midwife, and my teacher'],
  ['Bram keeps goats', 'Bram', 'Bram keeps goats'],
  ['Old man Gorm, who sings', 'Old man Gorm', 'who sings'],
  ['Cato, nine: fearless; follows me everywhere', 'Cato', 'nine: fearless; follows me everywhere'],
  ['Gorm the Old (sings, digs graves)', 'Gorm the Old', '(sings, digs graves)'],
])('the line %j is one NPC', (line, name, description) => {
  expect(readPeople(line)).toEqual([{ name, description, tie: '', wish: '' }]);
});

test.each([
  [{ Food: 400, Warmth: 400, Medicine: 400 }, 'No shortage 95%'],
  [{ Food: 601, Warmth: 601, Medicine: 100 }, 'One shortage 72%'],
  [{ Stash: 1 }, 'Three shortages 100%'],
])('the headline of the split %j is its likeliest outcome', (shares, headline) => {
  const play = town();
  play.home(Object.values(shares).reduce((one, other) => one + other));
  for (const move of ['propose', 'split']) expect(play.move(move, { ...NOTHING, ...shares }).outcome).toBe(headline);
});

test('telling the players gives them the number, of the dice or of a GM-only drain', () => {
  const play = town({ iron: 303 });
  play.move('comeHome', MOUNTED, 2, 1, 1);
  expect(play.move('tellDice', { resource: 'Food' }).outcome).toBe('Food faces 2d100');
  expect(play.view().winter.purse.forecast.Food).toBe(2);
  play.moment.secret = true;
  expect(play.refusal('tellDice', { resource: 'Warmth' })).toBe('masked');
  play.move('meetMerchants');
  play.move('split', STOCKED);
  play.move('drain', {}, 10, 20, 5, 6);
  play.moment.secret = false;
  expect(play.move('tellDrain').rows[0].text).toBe('101 − 30 = 71: lasts');
  expect(play.view().thisYear.drain.Food.total).toBe(30);
});

test('the chronicle of a hundred wordy years leaves half the board free, and keeps the latest whole', () => {
  const play = town();
  const text = 'A long tale. '.repeat(150).trim();
  for (const year of range(1, 100)) {
    play.winter(0);
    if (year % 5 === 0) for (const { id } of play.state.characters) play.move('spend', { character: id, text });
    play.spring(year % 10 === 0 ? text : 'the coast');
  }
  expect(JSON.stringify(play.state).length).toBeLessThan(BOARD_BUDGET / 2);
  const { pastYears, yearsLeftOut } = play.view();
  expect(pastYears.length + yearsLeftOut).toBe(100);
  expect(pastYears.length).toBeGreaterThan(40);
  expect(yearsLeftOut).toBeGreaterThan(0);
  expect(pastYears.at(-1).spentOn.map((said) => said.text)).toEqual([text, text, text]);
});

test('every step has guidance, and ten years open on ten different prompts', () => {
  const play = town();
  const lines = [];
  const steps = [
    () => play.move('comeHome', MOUNTED, 1, 1, 1),
    () => play.move('loot', { iron: 303 }) && play.move('meetMerchants'),
    () => play.move('split', STOCKED),
    () => play.move('drain', {}, 1, 1, 1),
    () => play.move('endDowntime'),
    () => play.spring(),
  ];
  for (const step of range(1, 10).flatMap(() => steps)) {
    const { line, more } = play.situation().guidance;
    expect(line.length).toBeLessThan(125);
    lines.push(more[0].text);
    step();
  }
  expect(new Set(lines).size).toBe(60);
});

test.each([
  ['Old Tom, Blacksmith', [['Old Tom', 'Blacksmith']]],
  ['tom, innkeeper', [['tom', 'innkeeper']]],
  ['Mara, Village Elder and Midwife', [['Mara', 'Village Elder and Midwife']]],
  ['Ulf, My Brother', [['Ulf', 'My Brother']]],
  ['Tom Ash, Jr.', [['Tom Ash, Jr.', '']]],
  [
    'Tom, Fishmonger, Mara, Baker',
    [
      ['Tom', 'Fishmonger'],
      ['Mara', 'Baker'],
    ],
  ],
  [
    'Old Tom, Blacksmith\nMara, Eel Tickler',
    [
      ['Old Tom', 'Blacksmith'],
      ['Mara', 'Eel Tickler'],
    ],
  ],
  [
    'Old Tom, Ann Smith',
    [
      ['Old Tom', ''],
      ['Ann Smith', ''],
    ],
  ],
  [
    'Bo, Mother Agnes',
    [
      ['Bo', ''],
      ['Mother Agnes', ''],
    ],
  ],
  [
    'Baker, Miller',
    [
      ['Baker', ''],
      ['Miller', ''],
    ],
  ],
])('in %j a trade or a tie says who someone is, and is nobody’s name', (text, people) => {
  expect(readPeople(text).map(({ name, description }) => [name, description])).toEqual(people);
});

test.each([
  ['Runa, Fighter\nTorvald, Dwarf Cleric', ['Runa, Fighter', 'Torvald, Dwarf Cleric']],
  ['Runa (elf, ranger), Wren; Torvald, and Saga', ['Runa (elf, ranger)', 'Wren', 'Torvald', 'Saga']],
])('the party %j has one character for each name', (text, names) => {
  expect(readNames(text)).toEqual(names);
});
