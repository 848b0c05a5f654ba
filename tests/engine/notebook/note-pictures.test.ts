import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesOfPictures } from '../../../engine/desk/cards/text/gallery';
import { filesOfCards, noteOfFile } from '../../../engine/desk/cards/text/note-file';
import { finderAmong, usesIn } from '../../../engine/desk/cards/text/note-pictures';
import { runs } from '../support/seeds';

const usesOf = (file, paths) => usesIn(noteOfFile(file), finderAmong(paths.map((path) => ({ path }))));

const ID = '0f'.repeat(16);
const FILES = [
  ...['map.png', 'North/map.png', 'Maps/map.png', 'Maps/Old/map.png', 'North/key.png', 'A/key.png'],
  ...['attachments/my map.png', 'Art/Café.JPG', 'Art/orc.png', 'Art/Orc.png', 'Art/plan (2) [old].png', 'Art/100%.png'],
  ...['Art/a_b & c.png', `North/Inn ${ID}/Untitled 1.png`],
];

test.each([
  ['![[map.png]]', 'map.png'],
  ['![[Maps/map.png|300]]', 'Maps/map.png'],
  ['| ![[Old/map.png\\|300]] |', 'Maps/Old/map.png'],
  ['![[key.png#outline]]', 'North/key.png'],
  ['![](map.png)', 'North/map.png'],
  ['![](/map.png)', 'map.png'],
  ['![](../attachments/my%20map.png "A map")', 'attachments/my map.png'],
  ['![](<attachments/my map.png>)', 'attachments/my map.png'],
  ['![200](my map.png)', 'attachments/my map.png'],
  ['![](..\\attachments\\my%2520map.png?raw=true)', 'attachments/my map.png'],
  ['![](file:///C:/Users/Me/Vault/Maps/map.png)', 'Maps/map.png'],
  ['![][one]\n\n[one]: ../Maps/map.png "A map"', 'Maps/map.png'],
  ['<img width=200 src="../Art/a_b &amp; c.png">', 'Art/a_b & c.png'],
  ['![](a\\_b%20&%20c.png)', 'Art/a_b & c.png'],
  ['![[cafe\u0301.jpg]]', 'Art/Café.JPG'],
  ['![[Orc.png]]', 'Art/Orc.png'],
  ['![[orc.png]]', 'Art/orc.png'],
  ['![[plan (2) [old].png]]', 'Art/plan (2) [old].png'],
  ['![](plan%20(2)%20%5Bold%5D.png)', 'Art/plan (2) [old].png'],
  ['![[100%.png]]', 'Art/100%.png'],
  [`![Untitled](Inn%20${ID}/Untitled%201.png)`, `North/Inn ${ID}/Untitled 1.png`],
  [`# Inn\n\nCover: Inn%20${ID}/Untitled%201.png\n`, `North/Inn ${ID}/Untitled 1.png`],
  ['---\nimage: Maps/map.png\n---\n', 'Maps/map.png'],
  ["---\ncover: '[[my map.png]]'\n---\n", 'attachments/my map.png'],
  ['---\nart:\n  - "my map.png"\n---\n', 'attachments/my map.png'],
  ['---\nart: [none, my map.png]\n---\n', 'attachments/my map.png'],
  ['```leaflet\nimage: [[Maps/map.png]]\n```', 'Maps/map.png'],
  ['![[South/map.png]] ', 'map.png'],
  ['![[South/key.png]]', undefined],
])('%j in North/Inn is %s', (text, path) => {
  expect(usesOf({ path: 'North/Inn.md', text }, FILES).map(({ file }) => file?.path)).toEqual([path]);
});

test('a property of Notion’s may hold several', () => {
  const uses = usesOf({ path: 'Inn.md', text: 'Art: Maps/map.png, A/key.png, Art/orc.png\n' }, FILES);
  expect(uses.map(({ file }) => file.path)).toEqual(['Maps/map.png', 'A/key.png', 'Art/orc.png']);
});

test.each([
  '![](https://example.com/map.png)',
  '<img src="//example.com/map.png">',
  '---\nimage: https://example.com/map.png\n---\n',
  'See [[Inn]] or [it](Inn.md), and then draw map.png again.',
  '![[map.png.md]]',
])('%j uses no file', (text) => expect(usesOf({ path: 'Inn.md', text }, FILES)).toEqual([]));

test.each([
  ['![[map.png]]', 'everyone'],
  ['- **![A map](map.png)**', 'everyone'],
  ['[![](map.png)](https://example.com)', 'everyone'],
  ['<img src="map.png" width="9">', 'everyone'],
  ['%% ![[map.png]] %%', 'gm'],
  ['<!--\n\n![[map.png]]', 'gm'],
  ['> [!secret]\n> ![[map.png]]', 'gm'],
  ['[!secret] ![[map.png]]', 'gm'],
  ['<details>\n\n![[map.png]]\n\n</details>', 'gm'],
  ['<img hidden src="map.png">', 'gm'],
  ['A ^[![[map.png]]]', 'gm'],
  ['`![[map.png]]`', 'gm'],
  ['![](x) [[map.png]]', 'gm'],
  ['![[Maps/map.png]] %% ![[map.png]] %%', 'gm'],
])('in the public part, %j is for %s', (known, audience) => {
  const text = `> [!players]\n${known.replace(/^/gm, '> ')}\n`;
  expect(usesOf({ path: 'Inn.md', text }, FILES).find(({ file }) => file.path === 'map.png').audience).toBe(audience);
});

test('any cards come back from an export with their words, and with each picture, its name and its audience', () => {
  const names = ['map.png', 'Map.png', 'map.webp', 'my map.jpg', 'nul.png', 'a:b?.png', '李.png', ''];
  const bits = names.flatMap((name) => [`![[${name}|9]]`, `![](Art/${encodeURI(name)})`, `<img src="${name}">`]);
  const text = fc
    .array(fc.constantFrom(...bits, '![[Attachments/map.webp]]', '\n', '\n\n', '%%', 'word ', '> '), { maxLength: 5 })
    .map((parts) => parts.join(''));
  const picture = fc.record({
    hash: fc.constantFrom(...'abcd').map((digit) => digit.repeat(64)),
    name: fc.constantFrom(...names),
    audience: fc.constantFrom('gm', 'everyone'),
  });
  const card = fc.record({
    kind: fc.constant('note'),
    name: fc.constant('A'),
    audience: fc.constant('gm'),
    folder: fc.constantFrom('', 'Lore', 'Lore/Old', 'Attachments'),
    known: text,
    secret: text,
    properties: fc.constantFrom(undefined, 'image: my map.jpg\n', 'art: ["[[map.png]]", nul.png]\n'),
    pictures: fc.uniqueArray(picture, { selector: ({ hash }) => hash }),
  });
  const comeBack = (cards) => {
    const files = filesOfPictures(cards, new Set(cards.flatMap(({ pictures }) => pictures.map(({ hash }) => hash))));
    const hashes = new Map([...files].map(([hash, file]) => [`Attachments/${file}`, hash]));
    expect(new Set([...hashes.keys()].map((path) => path.toLowerCase())).size).toBe(files.size);
    expect([...files.values()].filter((file) => /[:?]|^nul\.|^\./i.test(file))).toEqual([]);
    for (const [place, file] of filesOfCards(cards, files).entries()) {
      const pictures = usesOf(file, [...hashes.keys()]).flatMap(({ file, name, audience }) =>
        file ? { hash: hashes.get(file.path), name, audience } : [],
      );
      const { name, known, secret, properties } = noteOfFile(file).card;
      expect({ ...cards[place], name, known, secret, properties, pictures }).toEqual({ ...cards[place] });
    }
  };
  fc.assert(fc.property(fc.array(card, { maxLength: 3 }), comeBack), runs(300));
});
