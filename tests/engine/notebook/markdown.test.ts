import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { arrivalsAmong } from '../../../engine/desk/cards/text/arrivals';
import { isProse } from '../../../engine/desk/cards/text/is-prose';
import { namesFor } from '../../../engine/desk/cards/text/mentions';
import { cardOfFile, filesOfCards } from '../../../engine/desk/cards/text/note-file';
import { cardsInProse } from '../../../engine/desk/cards/text/prose';
import { unzipped, zipOfCards } from '../../../engine/desk/cards/text/vault';
import { CARD_KINDS } from '../../../engine/model/card';
import { runs } from '../support/seeds';

const NOTE = `---
tags:
  - npc # a comment
aliases: [Gell]
---
# Gellan

> [!warning]- Owes ![[map.png]]
Runs [[Places/The docks#Pier|the pier]].  ^block

%% later %%
`;

describe('Markdown files', () => {
  test.each([
    NOTE,
    'No newline at the end',
    '',
    '\n\n  indented\n\n',
    '---\n---\nBare',
    '---\n: [broken\n---\n',
    '---\nA rule, never closed',
  ])('a note goes out as it came in: %#', (text) => {
    const file = { path: 'World/Cast list/Gellan #1.md', text };
    expect(filesOfCards([cardOfFile(file)])).toEqual([file]);
  });

  test('a note is secret, takes its kind from its tags or folder, and reads the same with any line ends', () => {
    const card = cardOfFile({ path: 'Gellan.md', text: NOTE });
    expect(card).toMatchObject({ kind: 'person', name: 'Gellan', audience: 'gm', known: '' });
    for (const end of ['\r\n', '\r'])
      expect(cardOfFile({ path: 'Gellan.md', text: NOTE.replaceAll('\n', end) })).toEqual(card);
    expect(cardOfFile({ path: 'Locations/Docks.md', text: '' }).kind).toBe('place');
  });

  test('any cards come back from their zip, and no secret turns public', () => {
    const bits = ['---\n', '> [!players]\n', '> ', '>', '\n', 'a: b\n', 'word ', 'é', 'sidetable-known: true\n'];
    const text = fc.array(fc.constantFrom(...bits), { maxLength: 7 }).map((parts) => parts.join(''));
    const card = fc.record({
      kind: fc.constantFrom(...CARD_KINDS),
      name: fc.constantFrom('A', 'a', 'A 2', 'Who: "me"?', '../up', '.hidden', 'x.md', '12', '李'),
      audience: fc.constantFrom('gm', 'everyone'),
      closed: fc.constantFrom(true, undefined),
      known: text,
      secret: text,
    });
    const comeBack = (cards) => {
      const { notes } = unzipped('x.zip', zipOfCards(cards));
      expect(notes.map(([path, bytes]) => cardOfFile({ path, text: new TextDecoder().decode(bytes) }))).toMatchObject(
        cards,
      );
      expect(notes.filter(([path]) => path.split('/').includes('..'))).toEqual([]);
    };
    fc.assert(fc.property(fc.array(card, { maxLength: 5 }), comeBack), runs(300));
  });

  test('a second import knows what is the same, what has changed, and what cannot come in', () => {
    const read = (path, text) => cardOfFile({ path, text });
    const here = [read('A.md', 'one'), read('X/B.md', 'two')];
    const found = arrivalsAmong(here, [
      read('A.md', 'one'),
      read('Y/B.md', 'new'),
      read('X/B.md', '2'),
      read('C.md', 'x'.repeat(500_001)),
      read('D.md', 'caf\uFFFD'),
    ]);
    expect(found.map(({ isSame, namesake, fault }) => isSame ?? namesake?.secret ?? fault)).toEqual([
      true,
      undefined,
      'two',
      expect.stringMatching(/1 too many/),
      expect.stringMatching(/not UTF-8/),
    ]);
  });
});

describe('pasted text', () => {
  const [gellan, docks] = ['A councillor, and a smuggler on the side.', 'Fog hides the piers. There are 2d4 idlers.'];
  test.each([
    `## Gellan\n${gellan}\n\n## The docks\n${docks}`,
    `Gellan\n======\n${gellan}\n\nThe docks\n---\n${docks}`,
    `**Gellan**\n${gellan}\n**The docks:**\n${docks}`,
    `Gellan\r\n${gellan}\r\n\r\nThe docks\r\n\r\n${docks}\r\n`,
    `Gellan:\n${gellan}\nThe docks:\n${docks}`,
    `Gellan: ${gellan}\n\nThe docks: ${docks}`,
    `**Gellan** ${gellan}\n**The docks:** ${docks}`,
  ])('is one card a heading: %#', (text) => {
    expect(isProse(text)).toBe(true);
    expect(cardsInProse(text).map(({ name, secret }) => [name, secret])).toEqual([
      ['Gellan', gellan],
      ['The docks', docks],
    ]);
  });

  test('keeps what comes before the first heading, and takes kinds from the headings above', () => {
    const text =
      'Open in the rain. Then run.\n# NPCs\n## Ana\n- tall\n- rude\n# Hooks\n## The ledger\nLost.\n# Place: Roost\n```\n# no heading\n```';
    expect(isProse(text)).toBe(true);
    expect(cardsInProse(text).map(({ kind, name }) => `${kind} ${name}`)).toEqual([
      'note Open in the rain',
      'person Ana',
      'thread The ledger',
      'place Roost',
    ]);
  });

  test.each([
    'd6 Weather\n1-3 Drizzle\n4-5 Fog\n6 A storm for 1d4 hours',
    'Goblin\nOrc\nTroll',
    'Rumours\nThe mill is haunted.\nThe mayor is broke.\nWolves are back.\nThe well is dry.',
    'The mill is haunted.\nThe mayor is broke.\nWolves are back.',
    '## Rumours\n1. The mill is haunted. Nobody goes there.\n2. The mayor is broke.',
    '## Loot\n- A ring\n- A rope\n- A key\n- A map',
    '## Loot\n- A ring\n- A rope\n- A key',
    '| d4 | Loot |\n|--|--|\n| 1-2 | Ring |\n| 3-4 | Rope |',
    'Roll,Result\n1,A ring.\n2,A rope.',
    '{"name": "Loot",\n"results": []}',
  ])('is left to the tables: %#', (text) => expect(isProse(text)).toBe(false));
});

test('a person is mentioned by any part of their name that is theirs alone', () => {
  const all = ['Captain Gellan Primewater', 'Ana Primewater'].map((name, id) => ({ id, kind: 'person', name }));
  expect(namesFor(all[0], all)).toEqual(['captain gellan primewater', 'gellan']);
  expect(namesFor({ kind: 'place', name: 'The Salt Docks' }, all)).toEqual(['salt docks']);
});
