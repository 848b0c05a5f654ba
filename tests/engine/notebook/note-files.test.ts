import { expect, test } from 'vitest';
import { filesOfCards, noteOfFile } from '../../../engine/desk/cards/text/note-file';

const cardOfFile = (file) => noteOfFile(file).card;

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

test.each([
  NOTE,
  'No newline at the end',
  '',
  '\n\n  indented\n\n',
  '---\n---\nBare',
  '---\n: [broken\n---\n',
  '---\nA rule, never closed',
  '---\nstatus: **Dead**\n---\n\uFEFF# Eda',
  '> [!players] At a glance\n> Tall.\n\nA spy.',
  '> [!players]\n> Tall.\n',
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

test.each([
  ['Player Characters', '', 'person'],
  ['Non-Player Characters/Saltmarsh', '', 'person'],
  ['03 - Side quests', '', 'thread'],
  ['Rules', 'type: NPC', 'person'],
  ['', 'tags: [ttrpg/location/city]', 'place'],
  ['Creating Characters', '', 'note'],
  ['Character/Classes/Fighter', '', 'note'],
  ['Characters', 'type: feat', 'note'],
  ['', 'tags: [character, feat]', 'note'],
  ['Areas of effect', '', 'note'],
])('a note in %j with %j is a %s', (folder, properties, kind) => {
  expect(cardOfFile({ path: `${folder}/A.md`, text: `---\n${properties}\n---\n` }).kind).toBe(kind);
});

test('a renamed note keeps its file’s name, ahead of a card that has taken its old one', () => {
  const renamed = { ...cardOfFile({ path: 'Masked man.md', text: 'Tall.' }), name: 'Orlok' };
  const made = { kind: 'note', name: 'Masked man', audience: 'gm', known: '', secret: '' };
  expect(filesOfCards([made, renamed]).map(({ path }) => path)).toEqual(['Masked man 2.md', 'Masked man.md']);
});
