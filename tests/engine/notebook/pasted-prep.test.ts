import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isProse } from '../../../engine/desk/cards/text/is-prose';
import { cardsInProse } from '../../../engine/desk/cards/text/prose';
import { runs } from '../support/seeds';

const cut = (text) => cardsInProse(text).map(({ name, secret }) => [name, secret]);
const named = (text) => cardsInProse(text).map(({ kind, name }) => `${kind} ${name}`);
const GELLAN = 'A councillor, and a smuggler on the side.';
const ANA = 'She keeps the light, and sees every boat.';

test.each([
  ['## ', '', '### Secret\nIn debt.', '### Secret\nA spy.'],
  ['## ', '', '### His ledger\nIn debt.', '### Her brother\nA spy.\n#### Where he is\nAt sea.'],
  ['## ', '', '## Leverage\nIn debt.', '## Leverage\nA spy.'],
  ['## ', '', '**Wants:** gold.\n**Drinks:** rum.', '**Wants:** peace.'],
  ['**', '**', '**Secret**\nIn debt.', '**Secret:** a spy.'],
  ['', '', 'Secret\nIn debt.', 'Wants\nPeace.'],
  ['', '', 'AC 12, HP 22', 'HP 9'],
  ['**', '**', '**AC 12, HP 22**', '**HP** 9'],
])('a section stays with its parent: %#', (opening, closing, his, hers) => {
  const text = `${opening}Gellan${closing}\n${GELLAN}\n${his}\n\n${opening}Ana${closing}\n${ANA}\n${hers}`;
  const cards = [
    ['Gellan', `${GELLAN}\n${his}`],
    ['Ana', `${ANA}\n${hers}`],
  ];
  expect(isProse(text)).toBe(true);
  expect(cut(text)).toEqual(cards);
  expect(cut(`# Session 12\n\n${text}`.replace(/^(?=Gellan|Ana)/gm, '## '))).toEqual(cards);
});

test.each([
  `**Gellan**\n${GELLAN}\n\n**Ana**\n${ANA}`,
  `**Gellan** ${GELLAN}\n\n**Ana.** ${ANA}`,
  `**Gellan** \\- ${GELLAN}\n**Ana:** ${ANA}`,
  `- **Gellan** — ${GELLAN}\n- **Ana**: ${ANA}`,
  `Gellan: ${GELLAN}\nAna: ${ANA}`,
  `### **Gellan** {#gellan}\n\n${GELLAN}\n\n### [[People/Ana|Ana]]\n${ANA}`,
])('names under one heading are a card each: %#', (names) => {
  const text = `## NPCs\n${names}`;
  expect(isProse(text)).toBe(true);
  expect(named(text)).toEqual(['person Gellan', 'person Ana']);
  expect(cut(text).map(([, secret]) => secret)).toEqual([GELLAN, ANA]);
});

test('so are names under a title, but not the sides of one person', () => {
  expect(named(`# Saltmarsh\nA port.\n\n**Gellan**\n${GELLAN}\n\n**Ana**\n${ANA}`)).toEqual([
    'note Saltmarsh',
    'note Gellan',
    'note Ana',
  ]);
  expect(named(`# Gellan\n${GELLAN}\n**Wants:** gold.\n**Secret:** in debt.\n**Drinks:** rum.`)).toEqual([
    'note Gellan',
  ]);
  expect(named(`# Gellan\n${GELLAN}\n## Secret\nIn debt.`)).toEqual(['note Gellan']);
});

const ROOMS = ['Entry hall', 'Guard room', 'Shrine'];
const DUST = 'Dust lies thick. Two goblins sleep here.';

test.each([
  (room, at) => `${at}. ${room}\n${DUST}\n`,
  (room, at) => `${at}. ${room}\n\n${DUST}\n`,
  (room, at) => `${at}. ${room}. ${DUST}`,
  (room, at) => `${at}) ${room}: ${DUST}`,
  (room, at) => `${at}. **${room}.** ${DUST}`,
  (room, at) => `**${at}\\. ${room}**\n${DUST}`,
])('numbered rooms are places, and no table: %#', (write) => {
  const key = ROOMS.map((room, at) => write(room, at + 1)).join('\n');
  for (const text of [key, `# The barrow\n\n${key}`]) {
    expect(isProse(text)).toBe(true);
    expect(cardsInProse(text)).toMatchObject(
      ROOMS.map((room, at) => ({ kind: 'place', name: `${at + 1}. ${room}`, secret: DUST })),
    );
  }
  expect(isProse(`d3 Rooms\n${key}`)).toBe(false);
});

test('a name loses the marks and escapes of an export', () => {
  expect(named('## **Salt \\& Ash \\- 1\\.** {#salt}\nAn inn.\n## Eda &amp; *sons*\nCoopers.')).toEqual([
    'note Salt & Ash - 1.',
    'note Eda & sons',
  ]);
});

test('however prep is cut, each of its sentences is on one card', () => {
  const heads = [
    '# Session 1',
    '## NPCs',
    '## Ana',
    '### Secret',
    '**Bo**',
    '**Cy:** ',
    '- Di: ',
    '1. Hall: ',
    'Eda',
    'AC 1, HP 2',
    '> ',
    '```',
    '---',
    '',
  ];
  const prep = fc.array(fc.constantFrom(...heads), { maxLength: 14 });
  const keepsAll = (parts) => {
    const text = parts
      .map((head, at) => `${head}${head.endsWith(' ') ? '' : '\n'}It is word${at}x, they say.`)
      .join('\n');
    const kept = cardsInProse(text)
      .map(({ secret }) => secret)
      .join('\n');
    expect(kept.match(/word\d+x/g)?.sort() ?? []).toEqual(parts.map((_, at) => `word${at}x`).sort());
  };
  fc.assert(fc.property(prep, keepsAll), runs(500));
});
