import { describe, expect, test } from 'vitest';
import { importCreatures } from '../../../engine/creatures';
import {
  correctedTo,
  FIGHT_NUMBERS,
  numberOn,
  readAgain,
  withCorrections,
  withNumber,
} from '../../../engine/creatures/corrections';
import { arrivalsAt } from '../../../engine/desk/cards/arrivals';
import { readCardList } from '../../../engine/desk/cards/boxes';
import { cardFor } from '../../../engine/desk/cards/creature-arrivals';
import { batchesOf, planOf } from '../../../engine/desk/cards/import-plan';
import { filesOfCards, noteOfFile } from '../../../engine/desk/cards/text/note-file';
import { cardOfCreature, creatureOfCard } from '../../../engine/model/card';
import { creatureSchema, statsOf } from '../../../engine/model/creature';
import { NO_RULESET } from '../../../engine/rulesets/lookup';
import { Reader } from '../../../engine/save/transaction';
import { check } from '../../../engine/schemas';
import { edited } from '../../../engine/sheets/edits';
import { cardsAt } from '../support/cards';
import { DRAKE, LURKER } from '../support/creatures';
import { importInto, textOf } from '../support/files';
import { HAG } from '../support/stat-blocks';
import { openTable } from '../support/table';

const listAt = async (table) => readCardList(new Reader(table.store), (await table.head()).id);

test('a card keeps a creature whole, and the list alone tells which cards do', async () => {
  const table = openTable();
  await table.do('addCards', { cards: [cardOfCreature(LURKER), { kind: 'place', name: 'The weir' }] });
  expect((await cardsAt(table)).map(creatureOfCard)).toEqual([LURKER, undefined]);
  expect((await listAt(table)).map(({ isCreature }) => isCreature)).toEqual([true, undefined]);
});

test('giving a card stats is a step that undoes', async () => {
  const table = openTable();
  await table.do('addCards', { cards: [{ kind: 'person', name: DRAKE.name, secret: DRAKE.text }] });
  const [{ id }] = await listAt(table);
  await table.do('editCard', { id, change: { stats: statsOf(DRAKE) } });
  expect((await cardsAt(table)).map(creatureOfCard)).toEqual([DRAKE]);
  await table.do('undo');
  expect((await cardsAt(table))[0].stats).toBeUndefined();
  expect((await listAt(table))[0].isCreature).toBeUndefined();
});

test('a backup carries a card’s stats, and its listing still tells of them', async () => {
  const desktop = openTable();
  const laptop = openTable();
  await desktop.do('addCards', { cards: [cardOfCreature({ ...LURKER, corrected: ['stat:will'] })] });
  await laptop.do('openCampaign', { campaign: (await importInto(laptop, await textOf(desktop))).value.open });
  expect((await cardsAt(laptop)).map(creatureOfCard)).toEqual([{ ...LURKER, corrected: ['stat:will'] }]);
  expect(await listAt(laptop)).toMatchObject([{ isCreature: true }]);
});

test('a card with a long name and a long text still gives a creature that a fight takes', () => {
  const creature = creatureOfCard({ name: '🐉'.repeat(90), secret: 'mud '.repeat(20_000), stats: statsOf(DRAKE) });
  expect(check(creatureSchema, creature).ok).toBe(true);
  expect(creature.name).toBe(`${'🐉'.repeat(39)}…`);
});

const [DEFENCE, POINTS] = FIGHT_NUMBERS;
const numbers = ({ stats }) => stats && FIGHT_NUMBERS.map((which) => numberOn(stats.sheet, which));
const corrected = (stats, which, typed) => correctedTo(stats, withNumber(stats.sheet, which, typed));
const cardOfFile = (text, path = 'Bog Hag.md') => noteOfFile({ path, text }).card;

async function bringIn(table, text) {
  const notes = [noteOfFile({ path: 'Bestiary/Bog Hag.md', text })];
  const plan = planOf(await arrivalsAt(new Reader(table.store), (await table.head()).id, notes), {});
  for (const { cards } of batchesOf(plan)) await table.do('addCards', { cards });
  return cardsAt(table);
}

test.each([
  ['is a stat block', HAG, ['15', '52', '+2']],
  ['has a code block', 'She lives here.\n\n```statblock\nname: Hag\nac: 14\nhp: 30\n```\n', ['14', '30', '']],
  ['has properties', '---\nhp: 9\nac: 12\nmodifier: 3\n---\nA newt.', ['12', '9', '+3']],
  ['only mentions numbers', 'The cellar door is stout. It has AC 15 and 20 hp, and the key is lost.', undefined],
  ['holds two creatures', `${HAG}\n\n${HAG.replace('Bog', 'Sea')}`, undefined],
])('a note that %s', (_, text, expected) => {
  const card = cardOfFile(text);
  expect(numbers(card)).toEqual(expected);
  expect(filesOfCards([card])).toEqual([{ path: 'Bog Hag.md', text }]);
});

test('a changed file gives its new numbers, and leaves those that were corrected here', async () => {
  const table = openTable();
  const [{ id, stats }] = await bringIn(table, HAG);
  await table.do('editCard', { id, change: { stats: corrected(stats, POINTS, '70') } });
  const cards = await bringIn(table, HAG.replace('Class 15', 'Class 17').replace('Points 52', 'Points 60'));
  expect(cards.map(numbers)).toEqual([['17', '70', '+2']]);
});

describe('a card’s file', () => {
  const read = cardOfFile(HAG);
  const mended = { ...read, stats: corrected(read.stats, POINTS, '4d8+2') };
  const [{ text: saved }] = filesOfCards([mended]);

  test.each([
    ['corrected', mended],
    ['not in its text', cardOfCreature(LURKER)],
    ['all that it has', { ...cardOfCreature(DRAKE), secret: '' }],
    ['on a card with a public part', { ...cardOfCreature(DRAKE), kind: 'person', known: 'Scales --> <b>' }],
  ])('brings back stats that are %s', (_, card) => {
    const { known, secret, stats } = noteOfFile(filesOfCards([card])[0]).card;
    expect({ known, secret, stats }).toEqual({ known: card.known, secret: card.secret, stats: card.stats });
  });

  test('that is edited elsewhere gives the edit and the correction', () => {
    expect(numbers(cardOfFile(saved.replace('Class 15', 'Class 19')))).toEqual(['19', '4d8+2', '+2']);
    expect(cardOfFile(`${saved}\nShe fears bells.`).stats).toEqual(mended.stats);
  });

  test('whose stats are cut short is refused', () => {
    expect(() => cardOfFile(saved.slice(0, -40))).toThrow(/Its creature is damaged.*cut short/);
  });
});

test('corrections to rows outlast another reading, and a removed one stays away', () => {
  const edits = [
    { do: 'shape', field: 'list:actions/roll:bite', change: { dice: 'd20+9; 3d10' } },
    { do: 'remove', field: 'list:actions/roll:claw' },
    { do: 'put', in: 'list:actions', field: { name: 'Spit', dice: 'd20+1; 1d4' } },
  ];
  const kept = correctedTo(statsOf(DRAKE), edited(NO_RULESET, DRAKE.sheet, edits));
  const fresh = { sheet: withNumber(DRAKE.sheet, DEFENCE, '20') };
  expect(withCorrections(fresh, kept).sheet).toEqual(withNumber(kept.sheet, DEFENCE, '20'));
});

test('reading an edited text again changes only what the edit did', () => {
  const { stats } = cardOfFile(HAG);
  const kept = corrected(corrected(stats, POINTS, '70'), DEFENCE, '11');
  const after = cardOfFile(HAG.replace('Class 15', 'Class 17')).stats;
  expect(numbers({ stats: readAgain(kept, stats.sheet, after.sheet) })).toEqual(['17', '70', '+2']);
});

test('a pasted creature is the one on a card only if nothing says otherwise', () => {
  const read = (text) => importCreatures(text).value.creatures[0];
  const first = read('Ogre AC 11 HP 59');
  const card = { ...cardOfCreature(first), stats: corrected(statsOf(first), POINTS, '70') };
  expect(cardFor(first, [card])).toEqual({ same: card });
  expect(cardFor(read('Ogre AC 11 HP 40'), [card])).toEqual({ namesake: card });
});
