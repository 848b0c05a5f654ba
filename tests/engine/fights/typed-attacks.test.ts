import { expect, test } from 'vitest';
import { oddsOf } from '../../../engine/checks/odds';
import { headline } from '../../../engine/model/entry';
import { openFight } from '../support/attacks';
import { DRAKE, entrantOf, LURKER } from '../support/creatures';
import { previewOf } from '../support/preview';

const GOBLIN = {
  name: 'Goblin',
  text: '',
  sheet: {
    plain: true,
    fields: [
      { name: 'Hit points', type: 'meter', role: 'hit points', max: 9 },
      { name: 'Armour class', type: 'stat', role: 'defence', value: 13 },
      { name: 'Dex', type: 'stat', value: 2 },
      { name: 'Actions', type: 'list', rows: [{ name: 'Scimitar', type: 'roll', dice: 'd20+4; 1d6+2 slashing' }] },
    ],
  },
};
const FOES = [entrantOf(DRAKE), entrantOf(GOBLIN, { copies: 3 }), entrantOf(LURKER)];
const first = async (table, text) => (await previewOf(table, text)).suggestions[0];

test.each([undefined, 'fifth-edition'])('lines roll from rows, with the ruleset %s', async (shipped) => {
  const table = await openFight(shipped, FOES);
  for (const [text, title] of Object.entries({
    'drake bite': 'Marsh drake · Bite',
    'drake bite torv': 'Marsh drake · Bite · at Torv',
    'Marsh drake’s claw vs torv +2': 'Marsh drake · Claw · Bonus +2 · at Torv',
    'goblin 2 scimitar at ilse adv': 'Goblin 2 · Scimitar · Advantage · at Ilse',
    'goblin3 scim torv dis +1d4': 'Goblin 3 · Scimitar · Disadvantage · +1d4 · at Torv',
    'bite torv': 'Marsh drake · Bite · at Torv',
    'drake bog breath torv, ilse': 'Marsh drake · Bog breath · at Ilse and Torv',
    'drake croak goblins': 'Marsh drake · Croak · at Goblin 1, Goblin 2 and Goblin 3',
    'drake croak goblin 1, 3 and torv': 'Marsh drake · Croak · at Goblin 1, Goblin 3 and Torv',
    'drake croak party': 'Marsh drake · Croak · at Ilse and Torv',
    'drake sniff': 'Marsh drake · Sniff',
    'drake con 12': 'Marsh drake · Con',
    'drake con save dc 12': 'Marsh drake · Con save',
    'goblin 1 dex save 15': 'Goblin 1 · Dex',
    'ilse longsword goblin 2': 'Ilse · Longsword · at Goblin 2',
    'ilse longsword at the drake': 'Ilse · Longsword · at Marsh drake',
  })) {
    const { entries } = await table.do('line', { text, key: (await first(table, text)).key });
    const entry = (await table.entries())[entries[0]];
    expect([text, headline(entry), entry.audience]).toEqual([text, title, 'everyone']);
  }
});

test('the preview has the odds against the target, as the GM’s secret', async () => {
  const table = await openFight(undefined, FOES);
  const { label, details, tellsSecret } = await first(table, 'drake bite torv');
  const chances = oddsOf(details.prepared.check, details.prepared.values).value.map(({ chance }) =>
    Math.round(chance * 100),
  );
  expect([label, chances, tellsSecret]).toEqual(['Marsh drake: Bite, at Torv', [5, 60, 35], true]);
  expect((await first(table, 'lurker tail second torv')).label).toBe('Silt lurker: Tail, at Torv, Second, agile');
});

test('a bonus to damage alone comes before its kind, and one to an attack is no damage to its maker', async () => {
  const table = await openFight(undefined, FOES);
  expect((await first(table, 'drake bog breath +2')).input.roll).toBe('6d6+2 poison');
  expect((await first(table, 'drake bite -2')).label).toBe('Marsh drake: Bite, Bonus −2');
  expect((await first(table, 'drake croak +2')).problem).toBeDefined();
});

test('of namesakes the one who acts is meant, and a character acts without her name too', async () => {
  const table = await openFight(undefined, FOES);
  for (const _ of [1, 2]) await table.do('passTurn');
  expect((await first(table, 'goblin scimitar torv')).label).toBe('Goblin 2: Scimitar, at Torv');
  for (const _ of [1, 2, 3]) await table.do('passTurn');
  expect((await first(table, 'longsword goblin 3')).label).toBe('Ilse: Longsword, at Goblin 3');
});

test('a row’s own lines stay its own, and a slip rolls nothing', async () => {
  const table = await openFight('fifth-edition', FOES);
  for (const text of ['drake init 15', 'drake -5', 'drake prone', 'drake hp 20', 'drake +5', 'drake hide'])
    expect([text, (await first(table, text)).sort]).toEqual([text, 'Fight']);
  for (const [text, problem] of Object.entries({
    'drake bite goblin 5': '“goblin” is nobody in the fight',
    'drake bite tovr': '“tovr” is nobody in the fight',
    'drake bite torv, ilse': 'Bite has one target at a time.',
  }))
    await expect(table.do('line', { text })).rejects.toThrow(problem);
});

test('a foe’s meter is corrected and recharged by a line, which is the GM’s alone', async () => {
  const table = await openFight(undefined, FOES);
  const said = async (text) => {
    const { audience } = await first(table, text);
    const { entries } = await table.do('line', { text });
    const entry = (await table.entries())[entries[0]];
    return [headline(entry), entry.audience, audience];
  };
  expect(await said('drake legendary resistance -1')).toEqual(['Marsh drake: Legendary resistance 2 → 1', 'gm', 'gm']);
  expect(await said('drake bog breath = 0')).toEqual(['Marsh drake: Bog breath 1 → 0', 'gm', 'gm']);
  expect((await first(table, 'drake bog breath torv')).problem).toContain('none left');
  expect(await said('drake recharge')).toEqual(['Marsh drake · Recharge Bog breath', 'gm', 'gm']);
});
