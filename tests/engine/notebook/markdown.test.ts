import { describe, expect, test } from 'vitest';
import { isProse } from '../../../engine/desk/cards/text/is-prose';
import { namesFor } from '../../../engine/desk/cards/text/mentions';
import { cardsInProse } from '../../../engine/desk/cards/text/prose';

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
