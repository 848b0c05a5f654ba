import { describe, expect, test } from 'vitest';
import { whiteIron } from '../../../engine/games/white-iron';
import { openTable } from '../support/table';
import { MOUNTED, NOTHING, STOCKED, town } from '../support/white-iron';

const fates = (play) => play.state.npcs.slice(0, 5).map(({ condition, wellBeing }) => `${condition} ${wellBeing}`);

function afterSplit(shares, from) {
  const play = town(from);
  play.home(Object.values(shares).reduce((one, other) => one + other));
  play.move('split', { ...NOTHING, ...shares });
  return play;
}

describe('a correction of this year’s', () => {
  test('Stash changes what next year can draw on', () => {
    const play = afterSplit({ Stash: 300 });
    play.correct('annal0.Stash', 120);
    expect(play.view().stash).toBe(120);
  });

  test('Experience changes the pool, and gives or takes back the level', () => {
    const play = afterSplit({ Experience: 300 }, { experience: 500 });
    const after = (share) => {
      play.correct('annal0.Experience', share);
      return [play.view().level, play.view().experience, play.view().thisYear.levelGained];
    };
    expect([100, 700, 500, 400].map(after)).toEqual([
      [1, 600, undefined],
      [2, 0, 2],
      [2, 0, 2],
      [1, 900, undefined],
    ]);
  });

  test('Experience takes back a level that the split itself bought', () => {
    const play = afterSplit({ Experience: 1200 });
    play.correct('annal0.Experience', 120);
    expect(play.view()).toMatchObject({ level: 1, experience: 120 });
  });

  test('drain takes back the toll of a shortage that never was, the dead included', () => {
    const play = town();
    play.winter(1, 1, 1, 1);
    play.spring();
    const before = play.state.npcs;
    play.winter(1, 1, 1, 2);
    expect(play.state.annal.died).toEqual(['Astrid', 'Bram']);
    play.correct('annal1.Food.drain', 50);
    expect(play.state.npcs).toEqual(before);
    expect(play.view().thisYear).toMatchObject({ fate: 'holds', died: [], weakened: [] });
  });

  test('stock takes a greater toll of those who were drawn, and draws only the rest', () => {
    const play = town();
    play.winter(1, 1, 1, 1);
    play.correct('annal0.Warmth', 99, 2);
    expect(fates(play)).toEqual(['Weakened 0', 'Weakened 0', 'Weakened 0', 'Well 1', 'Weakened 0']);
    expect(play.view().thisYear.weakened).toEqual(['Astrid', 'Bram', 'Cato', 'Eskil']);
  });

  test('drain that is corrected and then put back strikes the same people, with no new draw', () => {
    const play = town();
    play.winter(1, 2, 2, 2);
    const { npcs, annal } = play.state;
    play.correct('annal0.Food.drain', 50);
    play.correct('annal0.Food.drain', annal.drain.Food.total);
    expect(play.state).toMatchObject({ npcs, annal });
    expect(play.told.flatMap(({ changes = [] }) => changes).join()).not.toContain('Taken back');
  });

  test('drain leaves an NPC whose condition the GM has corrected since', () => {
    const play = town();
    play.winter(1, 1, 1, 1);
    play.correct(`${play.npc('Bram').id}.condition`, 'Dead');
    play.correct('annal0.Food.drain', 50);
    expect(fates(play).slice(0, 3)).toEqual(['Well 1', 'Dead 0', 'Well 1']);
  });
});

test('a past year, or a winter whose draw was not kept, says that only the chronicle changes', () => {
  const play = town();
  play.winter(1, 1, 1, 1);
  play.state.toll = undefined;
  expect(play.reach('annal0.Food.drain')).toMatch(/^Only the chronicle changes/);
  play.spring();
  for (const field of ['Stash', 'Experience', 'Food']) {
    expect(play.reach(`annal0.${field}`)).toMatch(/^Only the chronicle changes/);
  }
});

describe('the homecoming', () => {
  test('of a party that is corrected to 0 hexes in winter is in winter', () => {
    const play = town({ hexes: 3 });
    play.move('stay', { weeks: 38 });
    play.correct('hexes', 0);
    expect(play.move('comeHome', MOUNTED, 1, 1, 1).outcome).toBe('Too late');
  });

  test('moves with a date that is corrected just after it, there and back', () => {
    const play = town({ season: 'Autumn', week: 8, hexes: 1 });
    play.move('travel', { hexes: 1, heading: 'back', ...MOUNTED });
    play.correct('season', 'Spring');
    play.correct('season', 'Autumn');
    expect(play.move('comeHome', MOUNTED, 1, 1, 1).outcome).toBe('Too late');
  });

  test('of a party that waited at the gates is still in time when its date is corrected', () => {
    const play = town({ iron: 303 });
    play.move('stay', { weeks: 34 });
    play.home();
    play.correct('week', 12);
    expect(play.attempt('split', STOCKED).ok).toBe(true);
  });
});

test('a corrected year leaves the Weakened as many winters', () => {
  const play = town();
  play.winter(1, 1, 1, 1);
  play.correct('year', 5);
  expect(play.npc('Astrid')).toMatchObject({ condition: 'Weakened', until: 6 });
});

test('a year’s names are read as a list, in which a known name may hold a comma', () => {
  const play = town();
  play.winter(1, 1, 1, 1);
  play.correct(`${play.npc('Astrid').id}.name`, 'Astrid, the Younger');
  play.correct('annal0.weakened', 'Astrid, the Younger, Bram and Dagny');
  expect(play.state.annal.weakened).toEqual(['Astrid, the Younger', 'Bram', 'Dagny']);
});

test('what a character bought follows their corrected name', () => {
  const play = afterSplit({ Experience: 300 });
  play.move('spend', { character: play.character('Runa'), text: 'A bow' });
  play.correct(`${play.character('Runa')}.name`, 'Rúna');
  expect(play.view().thisYear.spentOn).toMatchObject([{ name: 'Rúna' }]);
});

test('a correction that draws an NPC waits for real dice, and one undo takes all of it back', async () => {
  const table = openTable();
  await table.start(whiteIron, { ...whiteIron.example.setup, from: { iron: 1803 } });
  await table.move('comeHome', MOUNTED);
  await table.move('meetMerchants');
  await table.move('split', { ...NOTHING, Food: 601, Warmth: 601, Medicine: 601 });
  await table.move('drain');
  const before = await table.state();
  let { held } = await table.do('correct', { field: 'annal0.Food', value: 0, dice: { faces: [], typed: 'all' } });
  expect(await table.state()).toEqual(before);
  for (const face of [1, 1, 1]) ({ held } = await table.do('giveDice', { held, faces: [face] }));
  expect((await table.state()).annal.weakened).toEqual(['Astrid', 'Bram', 'Cato']);
  await table.do('undo');
  expect(await table.state()).toEqual(before);
});
