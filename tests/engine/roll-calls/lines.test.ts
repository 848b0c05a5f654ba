import { expect, test } from 'vitest';
import { openCalling, PARTY, seatAll } from './support';

const table = await openCalling(undefined, ...PARTY);
await seatAll(table, { Ada: ['Torv', 'Will'], Ben: ['Ilse Marr'], Cy: [] });
const ALL = 'Torv, Ilse Marr, Will';

test.each([
  ['Dex save 15', 'Dex save against 15', ALL],
  ['dex save dc 15', 'Dex save against 15', ALL],
  ['DC15 DEX SAVING THROW', 'Dex save against 15', ALL],
  ['save dex vs. 15, torv and ilse', 'Dex save against 15', 'Torv, Ilse Marr'],
  ['PERCEPTION', 'Perception', ALL],
  ['perc check', 'Perception', ALL],
  ['Wisdom (Perception) check, DC 12', 'Perception against 12', ALL],
  ['stealth everyone', 'Stealth', ALL],
  ['sleight of hand 12 for marr', 'Sleight of hand against 12', 'Ilse Marr'],
  ['torv, ilse: dex 10', 'Dex against 10', 'Torv, Ilse Marr'],
  ['dex tor', 'Dex', 'Torv'],
  ['will save 12', 'Will save against 12', ALL],
  ['will save 12 will', 'Will save against 12', 'Will'],
  ['dex ada torv', 'Dex', 'Torv, Will'],
  ['dex cy', 'Dex', 'Cy'],
  ['2d6 8', '2d6 against 8', ALL],
  ['everyone make a dex save', 'Dex save', ALL],
  ['can I get a perception check from torv?', 'Perception', 'Torv'],
  ['luck except torv', 'Luck', 'Ilse Marr, Will'],
  ['everyone but ada dex 12', 'Dex against 12', 'Ilse Marr'],
  ['dex save vs the falling rocks, dc 13', 'Dex save vs the falling rocks against 13', ALL],
  ['wis save vs the ilse marr 13', 'Wis save vs the ilse marr against 13', ALL],
  ['save vs. poison 12 torv', 'Save vs poison against 12', 'Torv'],
  ['str or dex saving throw 12', 'Str save or Dex save against 12', ALL],
  ['dex save 15 secret dc', 'Dex save against 15, with a secret target', ALL],
  ['perception 12 secret dc torv', 'Perception against 12, with a secret target', 'Torv'],
  ['perception dc 12, secret dc, everyone', 'Perception against 12, with a secret target', ALL],
  ['dex save hidden target 15', 'Dex save against 15, with a secret target', ALL],
  ['dex save secret 15', 'Dex save against 15, with secret results', ALL],
  ['a secret DC 15 Perception check', 'Perception against 15, with secret results', ALL],
  ['perception, secret, dc 15', 'Perception against 15, with secret results', ALL],
  ['gm perception', 'Perception, with secret results', ALL],
  ['luck gm only', 'Luck, with secret results', ALL],
  ['dex save 15 secret', 'Dex save against 15, with secret results', ALL],
  ['blind lore', 'Lore, with secret results', ALL],
  ['init', 'Initiative', ALL],
])('/call %s calls for %s from %s', async (text, label, who) => {
  const { suggestions, problem } = await table.preview(`/call ${text}`);
  expect(problem).toBeUndefined();
  expect(suggestions[0].label).toBe(`Call for ${label}`);
  expect(suggestions[0].details.rows.map((row) => row.label).join(', ')).toBe(who);
});

test.each([
  ['dex save 15 trov', '“trov” is nobody here, and nothing that Dex save takes. Did you mean Torv?'],
  ['stealth isle', 'Did you mean Ilse Marr?'],
  ['lore secert', 'Did you mean secret?'],
  ['dex zed', 'You can call Torv, Ilse Marr, Will, Ada, Ben and Cy.'],
  ['dex 12 15', 'Give one target'],
  ['dex dc', 'Give one target'],
  ['dex except', 'Name those who are left out.'],
  ['dex save vs secert', 'Did you mean secret?'],
  ['dex or 2d6', 'Only stats can be joined'],
  ['torv', 'Say what to roll'],
  ['', 'Say what to roll'],
  ['initiative 12', 'Initiative has no target.'],
  ['initiative secret', 'initiative cannot be secret'],
  ['close', 'No call is open.'],
  ['dex '.repeat(500), 'too long'],
])('/call %s is refused: %s', async (text, problem) => {
  expect((await table.attempt('line', { text: `/call ${text}` })).error.message).toContain(problem);
  expect(await table.calls()).toEqual([]);
});

test('the preview gives each one’s dice and who sees what, and never offers to show a secret target', async () => {
  const { suggestions } = await table.preview('/call dex save 15 adv +2');
  expect(suggestions[0].details.rows.map(({ text }) => text)).toEqual(['2d20kh1+3', '2d20kh1+7', '2d20kh1+1']);
  expect(suggestions.map(({ hint, audience }) => [hint, audience])).toEqual([
    ['Everyone sees the target and the results.', 'everyone'],
    ['Everyone sees each roll and who passed. Only you see the target.', 'everyone'],
    ['Everyone sees the call and who has rolled. Only you see the results.', 'gm'],
  ]);
  expect((await table.preview('/call dex +1d4')).suggestions[0].details.rows[0].text).toBe('d20+1+1d4');
  const secret = (await table.preview('/call dex save 15 secret')).suggestions;
  expect(secret.map(({ input, seenBy }) => [input.secret, seenBy])).toEqual([
    ['results', 'everyone, but for its results'],
    ['target', undefined],
  ]);
  expect((await table.preview('/call passive perception')).warning).toContain('Did you mean Perception?');
  const masked = await table.preview('/call dex save 15', 'gm');
  expect(masked.suggestions.map(({ input }) => input.secret)).toEqual(['results']);
  expect((await table.preview('/call percepton')).warning).toBe('No sheet has Percepton. Did you mean Perception?');
});

test('with no party and no seats there is nobody to call', async () => {
  expect((await (await openCalling()).preview('/call dex')).problem).toMatch(/^There is nobody to call/);
});

const PERCENTILE = `name: Dread
checks:
  Skill:
    roll: d100
    outcomes: [{ name: Hard, when: score <= @stat / 2, tone: good }, { name: Made, when: score <= @stat, tone: good }, { name: Failed, tone: bad }]
`;

test.each([
  ['fifth-edition', 'Dexterity 16', 'dex save 15', [12], 'Success (15)', [12], 'Success (15)', 3],
  ['fifth-edition', 'Dexterity 16', 'stealth 15 dis', [19, 4], 'Failure (7)', [12, 13], 'Success (15)', 3],
  ['four-degrees', 'Reflex +7', 'dex save 15', [18], 'Critical success (25)', [2], 'Critical failure (5)', 3],
  ['forged-in-the-dark', 'Prowl 2', 'prowl desperate', [6, 6], 'Critical (6)', [4], 'At a cost (4)', 1],
  ['two-dice', 'Bold +2', 'bold', [4, 4], 'Strong hit (10)', [3, 3], 'Weak hit (7)', 1],
  ['fate', 'Notice +3', 'notice vs good', [2, 2, 2, 2], 'Tie (Good (+3))', [1, 2, 2, 2], 'Failure (Average (+1))', 2],
  [
    'fate',
    'Notice +3',
    'notice at Great (+4)',
    [2, 2, 2, 3],
    'Tie (Great (+4))',
    [2, 2, 2, 2],
    'Failure (Fair (+2))',
    2,
  ],
  ['fifth-edition', 'Dexterity 16', 'Athletics or Acrobatics 14', [11], 'Success (14)', [11], 'Failure (13)', 2],
  ['forged-in-the-dark', 'Finesse 2', 'prowl/finesse', [2, 6], 'Success (6)', [4], 'At a cost (4)', 1],
  [undefined, 'Climb +4, Jump +1', 'jump or climb or swim 14', [10], 'Success (14)', [10], 'Failure (12)', 2],
  ['four-degrees', 'Reflex +7', 'basic reflex save dc 15', [8], 'Success (15)', [11], 'Failure (14)', 3],
  ['ironsworn', 'Edge 3', 'face danger edge', [4, 6, 9], 'Weak hit (7)', [1, 5, 5], 'Miss (3), Match', 2],
  ['starforged', 'Wits 2', 'wits', [6, 1, 2], 'Strong hit (8)', [6, 1, 9], 'Weak hit (7)', 1],
  ['motif', 'Brawn +1', 'brawn', [3, 3], 'Yes (4)', [1, 3], 'No (2)', 1],
  ['24xx', 'Climbing 1', 'climbing', [7], 'Success (7)', [3], 'Setback (3)', 0],
  ['24xx', 'Climbing 1', 'luck', [5], 'All clear (5)', [1], 'Trouble (1)', 0],
  [PERCENTILE, 'Spot 60', 'spot', [30], 'Hard (30)', [30], 'Made (30)', 40],
  [undefined, 'Luck 2d6+1', 'luck 8', [3, 4], 'Success (8)', [1, 2], 'Failure (5)', 2],
])('under %s, a sheet with %s and a player with none answer /call %s', async (ruleset, fields, text, ...rest) => {
  const [faces, result, otherFaces, otherResult, stat] = rest;
  const game = await openCalling(ruleset, `/character Ash: ${fields}`);
  await game.do('addPerson', { name: 'Bo' });
  const { Ada, Ben } = await seatAll(game, { Ada: ['Ash'], Ben: ['Bo'] });
  await game.type(`/call ${text}`);
  expect((await Ada.roll(faces)).error).toBeUndefined();
  expect((await Ben.roll(otherFaces, { values: { stat } })).error).toBeUndefined();
  expect((await game.words()).slice(2)).toEqual([`Ash: ${result}`, `Bo: ${otherResult}`]);
});
