import { within } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { CARD_LIMITS, cardId } from '../../engine/model/card';
import { openApp, openPlayersView } from './support/app';

/** Opens the first of these cards. */
async function openCards(first, ...others) {
  const app = await openApp();
  await app.table.do('addCards', {
    cards: [{ name: 'Abbey', ...first }, ...others].map((card) => ({ kind: 'note', ...card })),
  });
  await app.enter('Abbey');
  return app;
}
const face = (app, name = 'Abbey') => app.get('region', name);
const words = (app, name) => [...face(app, name).querySelectorAll('.prose')].map((part) => part.textContent).join('');

test.each([
  ['Ask [the cook](People/Old%20Eda.md).', 'Ask the cook.'],
  ['> [!warning]- Mind *the* step\n> It is wet.', 'Mind the stepIt is wet.'],
  ['> [!quote]\n> Amen.', 'QuoteAmen.'],
  ['> [!players] A title\n> Bells.', 'A titleBells.'],
  ['A ==marked== word', 'A marked word'],
  ['Cold[^b] and damp[^a].\n\n[^a]: Always.\n[^b]: Mostly.', 'Cold1 and damp2.2 Always.1 Mostly.'],
  ['Cold^[Mostly.]', 'Cold (Mostly.)'],
  ['The bell ^bell-1\n\n| a |\n| - |\n| b |\n^rooms', 'The bell ab'],
  ['Salt &amp; ash&nbsp;&#8212; 5 \\- 2', 'Salt & ash\u00a0— 5 - 2'],
  ['![[Maps/map.png|300]] ![The nave|300](nave.jpg)', 'Picture: map.png Picture: The nave'],
  ['\uFEFF# The nave {#the-nave}', 'The nave '],
  ['Kind %%for now%% <!-- truly -->', 'Kind for now truly'],
  ['<center><font color="red">Keep <u>out</u></font></center>', 'Keep out\n'],
  ['<aside>\nMind the *step*\n</aside>', 'Mind the step\n\n'],
  [
    '<img src="Maps/old%20map.png" width="300"> <img alt="The nave" src=\'n.png\'/>',
    'Picture: old map.png Picture: The nave',
  ],
  ['<a name="top"></a>See <a href="https://example.com">the map</a>', 'See ↗the map'],
  ['[^a]: Always.\n## The nave\n- Cold', '1 Always.The naveCold'],
  ['**Name:**Eda **Age: **40', 'Name:Eda Age: 40'],
  ['```ad-note\ntitle: Bells\nThey *ring*.\n```', 'BellsThey ring.'],
  ['> [!infobox]\n>  |\n> ---|---|\n> **Age** | [[Old|forty]] |', 'InfoboxAgeforty'],
  ['[[*a*](b.md)] and *c*', '[a] and c'],
  ['<img src=a.png onerror=go()> <b onclick=go()>', '<img src=a.png onerror=go()> <b onclick=go()>'],
  ['Stress [x][x][ ] and `%%` in code', 'Stress [x][x][ ] and %% in code'],
])('%j is drawn without its marks', async (secret, drawn) => {
  expect(words(await openCards({ secret }))).toBe(drawn);
});

test('words between two rules at the top of a file are shown, though they are no properties', async () => {
  const app = await openCards({ properties: 'Rain falls.\nMood: grim\n', secret: 'Bells.' });
  expect(words(app)).toBe('PropertiesRain falls.MoodgrimBells.');
});

test('properties are shown, with their links, and fill in the text that asks for them', async () => {
  const properties = 'status: **Dead**\nhome: "[[Mill]]"\nempty:\ntags: [npc, old]\n';
  const app = await openCards({ properties, secret: '`=this.file.name` is `= this.status`.' }, { name: 'Mill' });
  expect(words(app)).toBe('PropertiesstatusDeadhomeMilltagsnpc, oldAbbey is Dead.');
  await app.click(within(face(app)).getByRole('button', { name: 'Mill' }));
  expect(face(app, 'Mill')).toBeInTheDocument();
});

test.each([
  ['1d6 \\+ 20', ['1d6 + 20']],
  ['1d6&nbsp;+&nbsp;20', ['1d6 + 20']],
  ['10 + 1d6 gold, (1d6+2)x10 silver, level 3 - 2d4 rats', ['10 + 1d6', '(1d6+2) × 10', '2d4']],
  ['1d6 – 1 goats', ['1d6 - 1']],
  ['2d6*10 gold and 1d4*3 gems', ['2d6*10', '1d4*3']],
  ['4d6kh3 + 1d4 + 2', ['4d6kh3 + 1d4 + 2']],
  ['`dice:2d6+3|noform|avg|text(10)` (`2d6 + 3`) fire', ['2d6+3']],
  ['| Hit |\n| - |\n| `dice:2d6\\|noform` (`2d6`) |', ['2d6']],
  ['`dice:1d20+8|noform|text(+8)` to hit', ['1d20+8']],
])('a click rolls the whole of %j, and once', async (secret, formulas) => {
  const app = await openCards({ secret });
  const rolled = [];
  for (const button of face(app).querySelectorAll('.roll-in-text')) {
    await app.click(button);
    rolled.push((await app.table.entries()).at(-1).again.formula);
  }
  expect(rolled).toEqual(formulas);
});

test.each([
  ['[[South/Inn]]', 'South/Inn', 'south'],
  ['[the inn](../North/Inn.md)', 'the inn', 'north'],
  ['[[Inn]]', 'Inn', 'south'],
])('%s leads where it does in the vault', async (secret, label, where) => {
  const inns = ['North', 'South'].map((folder) => ({ name: 'Inn', folder, secret: folder.toLowerCase() }));
  const app = await openCards({ folder: 'South', secret }, ...inns);
  await app.click(within(face(app)).getByRole('button', { name: label }));
  expect(words(app, 'Inn')).toBe(where);
});

test.each(['Old Eda', 'Eda'])('the link [[%s]] finds a card by its alias, and after its rename', async (name) => {
  const cook = { name: 'Eda', secret: 'Cooks.', properties: 'aliases: [Old Eda]\n', aliases: ['Old Eda'] };
  const app = await openCards({ secret: `[[${name}]]` }, cook);
  await app.table.do('editCard', { id: cardId(0, 1), change: { name: 'The cook' } });
  await app.settled();
  await app.click(within(face(app)).getByRole('button', { name }));
  expect(face(app, 'The cook')).toHaveTextContent('Cooks.');
});

test('a link to a table follows its rename', async () => {
  const app = await openCards({ secret: '[[Gems]]' });
  const table = { name: 'Gems', formula: '1d1', rows: [{ ranges: [[1, 1]], text: 'A ruby' }] };
  const { ids } = await app.table.do('addTables', { tables: [table] });
  await app.table.do('saveTable', { id: ids[0], table: { ...table, name: 'Jewels' } });
  await app.settled();
  await app.press('Roll Gems');
  expect(JSON.stringify((await app.table.entries()).at(-1))).toContain('A ruby');
});

const ROOMS = Array.from({ length: 900 }, (_, room) => `## Room ${room}\nDust *${room}*. ^r${room}`).join('\n\n');

test('a long card has parts, and a link to a heading or a block turns to its part', async () => {
  const app = await openCards(
    { secret: '[[Crypt#Room 899|last]]' },
    { name: 'Crypt', secret: `${ROOMS}\n\n[[#^r0|top]]` },
  );
  await app.press('last');
  expect(words(app, 'Crypt')).toContain('Dust 899.');
  expect(words(app, 'Crypt')).not.toContain('Dust 0.');
  await app.press('top');
  expect(words(app, 'Crypt')).toContain('Dust 0.');
  await app.press('Next part');
  expect(words(app, 'Crypt')).toContain('Part 2 of');
});

test('an embed shows the part of the note that it names, and goes no deeper', async () => {
  const app = await openCards(
    { secret: '![[Crypt#Room 7]]\n\n![[Crypt#^r9]] ![[Abbey]]' },
    { name: 'Crypt', secret: ROOMS },
  );
  await app.settled();
  expect(face(app)).toHaveTextContent(/Room 7Dust 7\..*Dust 9\./);
  expect(face(app)).not.toHaveTextContent(/Dust 8|Room 9/);
});

const WIDE = `${'|a'.repeat(500)}\n${'|-'.repeat(500)}\n${'|b\n'.repeat(1000)}`;
const filled = (part, length) => part.repeat(length / part.length);

test.each([
  WIDE,
  '|a',
  '- a\n',
  '*a* ',
  'd6 ',
  '[[a]]',
  '![[Abbey]]',
  '![a](https://a.test/a.png)',
  '> [!a]-\n\n',
  '[^a]: b\n',
  '>',
  '|a\n|-\n\n',
])('no card draws more than a few thousand elements, for the GM or the players: %#', async (part) => {
  const head = part === '|a' ? '|a\n|-\n' : '';
  const known = head + filled(part, CARD_LIMITS.shownText - 10);
  const secret = head + filled(part, 60_000);
  const properties = Array.from({ length: 300 }, (_, key) => `k${key}: [${filled('d6, ', 80)}]\n`).join('');
  const app = await openCards({ known, secret, properties });
  const players = await openPlayersView(app);
  await app.table.do('editCard', { id: cardId(0), change: { shown: true } });
  await app.settled();
  expect(face(app).querySelectorAll('*').length).toBeLessThan(4000);
  expect(players.get('list', 'Cards').querySelectorAll('*').length).toBeLessThan(2000);
});

test('a shared screen keeps back what the end of a long text hides, even where only its start is drawn', async () => {
  const known = `Old.\n\n> Zq feeds here.\n${'> More.\n'.repeat(900)}> [!secret]`;
  const app = await openCards({ known, audience: 'everyone' });
  await app.table.do('changeSettings', { screenShared: true });
  await app.press('Back to Play');
  await app.fill('Roll or ask', 'Abbey');
  await app.click(within(app.get('region', 'What Enter will do')).getByRole('button', { name: /^Peek/ }));
  expect(app.get('region', 'What Enter will do')).toHaveTextContent('Old.');
  expect(app.text()).not.toContain('Zq');
});
