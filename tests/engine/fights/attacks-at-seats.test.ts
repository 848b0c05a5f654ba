import { describe, expect, test } from 'vitest';
import { headline, outcomeWords } from '../../../engine/model/entry';
import { gmViewOf } from '../../../engine/model/entry-view';
import { discordMessage } from '../../../engine/posting/formats/discord';
import { foundryMessage } from '../../../engine/posting/formats/foundry';
import { plainLine } from '../../../engine/posting/formats/plain';
import { roll20Text } from '../../../engine/posting/formats/roll20';
import { messageOf } from '../../../engine/posting/parts';
import { openFight } from '../support/attacks';
import { DRAKE, entrantOf, LURKER } from '../support/creatures';
import { scripted } from '../support/dice';

const FOES = [entrantOf(DRAKE), entrantOf(LURKER, { hidden: true })];

async function seated(shipped?, foes = FOES) {
  const table = await openFight(shipped, foes);
  const person = await table.idOf('Ilse');
  const seat = await table.seat(person);
  const own = async () => (await seat.see()).seat.sheets[0];
  const { id: field } = await table.field('Ilse', 'Longsword');
  const swing = (more, ...faces) => {
    table.random = scripted(...faces);
    return seat.send('rollCheck', { person, field, ...more });
  };
  const follow = async (key, more) => seat.send('follow', { person, check: (await own()).check.id, key, ...more });
  return { table, person, seat, own, swing, follow };
}

describe('a seat', () => {
  test('aims by name and is told hit or miss, and only the GM is offered the damage', async () => {
    const { table, own, swing, follow } = await seated();
    // A number of its own is no way to make a hit.
    await swing({ targets: ['Marsh drake'], values: { target: 1 } }, 8);
    expect((await own()).check.result.outcome).toBe('Miss');
    await swing({ targets: ['Marsh drake'] }, 9, 4);
    expect((await own()).check).toMatchObject({
      result: { title: 'Longsword · at Marsh drake', outcome: 'Hit' },
      offers: [],
    });
    expect((await follow('damage whole')).error.code).toBe('offer-gone');
    await table.press(await table.latestCheck(), 'Marsh drake −8');
    expect((await table.row('Marsh drake')).damage).toBe(8);
  });

  test('types its target, and gives one afterwards only once', async () => {
    const { table, seat, own, follow } = await seated();
    table.random = scripted(3, 12, 4, 8, 1);
    await seat.send('line', { text: 'longsword drake adv' });
    expect((await own()).check.result.title).toBe('Longsword · Advantage · at Marsh drake');
    await seat.send('line', { text: 'longsword' });
    await follow('aim', { targets: ['Marsh drake'] });
    expect(outcomeWords((await own()).check.result)).toBe('Miss (15)');
    expect((await follow('aim', { targets: ['Torv'] })).error.code).toBe('offer-gone');
  });

  test('is refused alike whether or not a hidden row has that name or id', async () => {
    const [withLurker, without] = [await seated(), await seated(undefined, FOES.slice(0, 1))];
    const [id] = await withLurker.table.ids(['Silt lurker']);
    const refusals = async ({ seat, swing }) =>
      [
        await swing({ targets: ['Silt lurker'] }),
        await swing({ targets: [id] }),
        await swing({ row: id }),
        await swing({ creature: DRAKE }),
        await seat.send('line', { text: 'longsword lurker' }),
        await seat.send('editSheet', { row: id, edits: [{ do: 'add', field: 'stat:bogbreath', by: -1 }] }),
      ].map(({ error }) => `${error.code}: ${error.message}`);
    expect(await refusals(withLurker)).toEqual(await refusals(without));
  });

  test('names the targets of a save, which the GM rolls', async () => {
    const { table, swing } = await seated();
    await table.edit('Ilse', {
      do: 'put',
      field: { name: 'Flare', type: 'roll', dice: '2d6 radiant', save: 'Dex', dc: 13 },
    });
    await swing({ field: 'roll:flare', targets: ['Marsh drake'] }, 4, 5);
    expect((await table.row('Marsh drake')).damage).toBe(0);
    await table.press(await table.latestCheck(), 'Roll the saves', [], 2);
    expect([(await table.row('Marsh drake')).damage, await table.labelsOn(await table.latestCheck())]).toEqual([9, []]);
  });

  test('is offered no spend whose cost would tell a defence', async () => {
    const { table, own, swing } = await seated();
    await table.do('setRuleset', {
      text: `name: Luck\nchecks: { Blow: { roll: d20 + @stat, outcomes: [{ name: Hit, when: score >= @target }, { name: Miss }] } }
sheet: { Own: [{ name: Luck, type: meter, start: 50 }] }\nfights: { attack: Blow }
spends: { Close the gap: { cost: Luck -(@target - score), set: { score: "@target" } }, Nudge: { cost: Luck -1, set: { score: score + 9 } } }`,
    });
    await swing({ targets: ['Marsh drake'] }, 2, 1);
    expect((await own()).check.offers.map(({ label }) => label)).toEqual(['Nudge']);
    expect(await table.labelsOn(await table.latestCheck())).toContain('Close the gap: hit');
  });
});

describe('one of the party who has fallen', () => {
  async function fallen(shipped) {
    const game = await seated(shipped, FOES.slice(0, 1));
    const { table, seat, person, own } = game;
    await table.do('line', { text: 'ilse =0' });
    const offered = async () => {
      const { due = [] } = await own();
      expect(await table.due('Ilse')).toEqual(due);
      return due.map(({ label }) => label);
    };
    const roll = async (...faces) => {
      table.random = scripted(...faces);
      await seat.send('rollCheck', { person, ...(await own()).due[0].input });
    };
    const pass = async (turns) => {
      for (let count = 0; count < turns; count++) await table.do('passTurn');
    };
    return { table, offered, roll, pass };
  }

  test('is offered a death save once in each of her turns, until three have failed', async () => {
    const { table, offered, roll, pass } = await fallen('fifth-edition');
    expect(await offered()).toEqual([]);
    await pass(1);
    for (const face of [1, 9]) {
      expect(await offered()).toEqual(['Death save']);
      await roll(face);
      expect(await offered()).toEqual([]);
      await table.follow('Failures');
      await pass(3);
    }
    expect(await offered()).toEqual([]);
  });

  test('is knocked out under Four degrees, and offered a recovery check while she is dying', async () => {
    const { table, offered, roll, pass } = await fallen('four-degrees');
    await pass(1);
    expect(await offered()).toEqual(['Knocked out']);
    await roll();
    await table.follow('Dying 1');
    expect(await offered()).toEqual(['Recovery check']);
    await roll(12);
    await table.follow('Dying −1');
    await pass(3);
    expect(await offered()).toEqual([]);
  });
});

test('a hidden row’s roll is the GM’s, and a hidden target is named to the GM alone', async () => {
  const table = await openFight(undefined, FOES);
  expect((await table.act('Silt lurker', 'Mud cloud', { at: ['Torv'] }, 1, 1, 1, 1, 2)).audience).toBe('gm');
  table.random = scripted(2);
  await table.do('line', { text: 'lurker jaws torv' });
  expect(JSON.stringify(await table.project())).not.toMatch(/lurker|mud|jaws|save/i);
  const swing = await table.act('Ilse', 'Longsword', { at: ['Silt lurker'] }, 2);
  expect([headline(swing), swing.secret]).toEqual(['Ilse · Longsword', { changes: ['At Silt lurker'] }]);
});

test('a posted attack reads well, and no part of its entry has the defence', async () => {
  const table = await openFight();
  const bite = await table.act('Marsh drake', 'Bite', { at: ['Ilse'] }, 12, 4, 6, 3);
  const message = messageOf(bite, 'open');
  expect(plainLine(message)).toBe(
    '🎲 Marsh drake · Bite · at Ilse → Hit (19) (12 +7) | Damage: 14 piercing; Damage: 3 poison',
  );
  expect(roll20Text(message).replace(/\p{Cf}/gu, '')).toBe(
    'Marsh drake · Bite · at Ilse Result Hit (19) Dice 12 +7 Damage 14 piercing Damage 3 poison',
  );
  expect(discordMessage(message).embeds[0].fields.map(({ value }) => value)).toEqual(['14 piercing', '3 poison']);
  expect(foundryMessage(message, false).content).toContain('<td>14 piercing</td>');
  expect(JSON.stringify({ ...gmViewOf(bite), at: 0 })).not.toContain('18');
});
