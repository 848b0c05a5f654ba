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
  `**Gellan**, ${GELLAN}\n\n**Ana**, ${ANA}`,
  `Name: Gellan\n${GELLAN}\n\n**Name:** Ana\n${ANA}`,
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

test.each([
  [`## Gellan\n### Public face\n${GELLAN}\n### Ledger\nIn debt.\n## Ana\n${ANA}`, ['Gellan', 'Ana']],
  [`## Monsters\n### Goblin\nIt bites.\n### Orc\nIt roars.\n## Ana\n${ANA}`, ['Goblin', 'Orc', 'Ana']],
  [`# Gellan\n## Early life\n${GELLAN}\n## His ledger\nIn debt.\n## In combat\nHe runs.`, ['Gellan']],
  [`## NPCs\n### Guard\nHe is bored.\n### Ana\n${ANA}\n### Guard\nShe is keen.`, ['Guard', 'Ana', 'Guard']],
  [`Name: Gellan\nRace: Human\nWants: gold\n\nName: Ana\nRace: Elf\nWants: peace`, ['Gellan', 'Ana']],
  [`## NPCs\n- Gellan\n  - Wants: gold\n- Ana\n  - Wants: peace`, ['Gellan', 'Ana']],
  [`## NPCs\nGellan: ${GELLAN}\nDr. Ana: ${ANA}`, ['Gellan', 'Dr. Ana']],
  [`## Gellan ![[gellan.png]]\n${GELLAN}\n## Ana #npc\n${ANA}`, ['Gellan', 'Ana']],
  [
    `# Prep\n## Barrow\n### Room 1: Well\nIt is dry.\n### Room 2: Pit\nIt is deep.\n## Ana\n${ANA}`,
    ['Barrow', 'Room 1: Well', 'Room 2: Pit', 'Ana'],
  ],
  ['Area 1: Entry\nDust lies thick.\nArea 2: Well\nIt is dry.', ['Area 1. Entry', 'Area 2. Well']],
  [
    'The Mill\nIt has stood empty since the flood took the\nmiller. Nobody goes there after dark.\nThe villagers say that lights are seen by Old\nTom, who drinks.\nThe Well\nIt is deep, and dry.',
    ['The Mill', 'The Well'],
  ],
])('a card is made for each name, and for nothing else: %#', (text, names) => {
  expect(isProse(text)).toBe(true);
  expect(cardsInProse(text).map(({ name }) => name)).toEqual(names);
});

test('as many named rows as a die has faces are a table, unless most are rooms', () => {
  const rows = (...names) => names.map((name, at) => `${at + 1}. **${name}.** ${GELLAN} ${ANA} ${ANA}`).join('\n');
  expect(isProse(rows('Cursed coin', 'Glass eye', 'Tin whistle', 'Red glove'))).toBe(false);
  expect(isProse(rows('Wolves', 'Old bridge', 'Ruined tower', 'Bandits'))).toBe(false);
  expect(isProse(rows('Entrance', 'Guard room', 'Kitchen', 'Ogre'))).toBe(true);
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
    expect(cardsInProse(text).slice(text === key ? 0 : 1)).toMatchObject(
      ROOMS.map((room, at) => ({ kind: 'place', name: `${at + 1}. ${room}`, secret: DUST })),
    );
  }
  expect(isProse(`d3 Rooms\n${key}`)).toBe(false);
});

test('a title is kept, and properties go with the first card', () => {
  const people = `## Gellan\n${GELLAN}\n## Ana\n${ANA}`;
  expect(named(`# Session 4: The bell\n${people}`)).toEqual(['note Session 4: The bell', 'note Gellan', 'note Ana']);
  expect(cut(`---\ntags: prep\n---\n${people}`)).toEqual([
    ['Gellan', `---\ntags: prep\n---\n${GELLAN}`],
    ['Ana', ANA],
  ]);
  expect(isProse(`[Session 4]\n${people}`)).toBe(true);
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
