import { expect, test } from 'vitest';
import { cardsAt } from '../engine/support/cards';
import { giveSeats } from '../engine/support/seated';
import { openApp } from './support/app';

const copiesIn = async (app) =>
  (await cardsAt(app.table)).map(({ copies = [] }) => copies.map(({ to, known }) => `${to ?? 'all'}: ${known}`));

test('a card is shown to some from its buttons, says who has it, and is brought up to date and taken back', async () => {
  const app = await openApp();
  await giveSeats(app.table, 'Ada', 'Ben', 'Cy');
  await app.enter('/card Letter: At dusk. //');
  await app.fill('Roll or ask', 'show letter to ada');
  expect(app.get('region', 'What Enter will do')).toHaveTextContent('seen by you and Ada');
  await app.enter('letter');
  await app.press('Show to…');
  for (const name of ['Ada', 'Cy']) await app.click(app.get('checkbox', name));
  await app.press('Show only Ada and Cy');
  expect(app.get('list', 'Who has seen it')).toHaveTextContent('Being shown to Ada and Cy');

  await app.press('Put away');
  await app.enter('/card Letter: Alone. //');
  await app.press('Compare with the copy of Ada and Cy');
  expect(app.get('region', 'They have')).not.toHaveTextContent('Alone');
  await app.press('Give them the new version');
  expect(await copiesIn(app)).toEqual([['Ada,Cy: At dusk.\nAlone.']]);
  await app.press('Take back from Ada and Cy');
  expect(await copiesIn(app)).toEqual([[]]);
});

test('cards that an earlier release put away are given only once they have been read over', async () => {
  const app = await openApp();
  await giveSeats(app.table, 'Ada');
  const cards = ['Map', 'Reeve'].map((name) => ({ kind: 'note', name, audience: 'everyone', known: `A ${name}.` }));
  await app.table.do('addCards', { cards });
  await app.press('Notebook');
  await app.press('Not in What we know (2)');
  expect(app.text()).toContain('A Reeve.');
  await app.click(app.get('checkbox', 'Reeve'));
  await app.press('Add 1 card');
  expect(await copiesIn(app)).toEqual([['all: A Map.'], []]);
});
