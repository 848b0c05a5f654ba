import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutInlinePictures } from '../../../engine/desk/cards/text/inline-pictures';
import { aliasesIn, propertiesIn } from '../../../engine/desk/cards/text/properties';
import { runs } from '../support/seeds';

test.each([
  ['status: **Dead**', ['**Dead**']],
  ['status: *missing*', ['*missing*']],
  ['status: !important', ['!important']],
  ['motto: Ours: always', ['Ours: always']],
  ['home: [[North/Inn]]', ['[[North/Inn]]']],
  ['home: [[Inn]], [[Docks]]', ['[[Inn]], [[Docks]]']],
  ['home:\n  - "[[Inn]]"\n  - [[Docks]]', ['[[Inn]]', '[[Docks]]']],
  ['tags: [npc, "a, b"]', ['npc', 'a, b']],
  ['tags: [#npc, #dead]', ['#npc', '#dead']],
  ['tags:\n- npc\n- **dead**', ['npc', '**dead**']],
  ['tags:\n\t- npc', ['npc']],
  ['stats:\n  hp: 12\n  saves: [1, 2]', ['hp: 12', 'saves: 1, 2']],
  ['about: >\n  Two\n  lines', ['Two lines']],
  ['level: 010', ['010']],
  ['"born in": "Year \\"9\\""', ['Year "9"']],
  ['empty:', []],
])('the property %j is read as its author meant, and so are its neighbours', (written, values) => {
  expect(propertiesIn(`first: 1\n${written}\nlast: 2\n`)).toEqual([
    { key: 'first', values: ['1'] },
    { key: /^"?([^":]+)/.exec(written)[1], values },
    { key: 'last', values: ['2'] },
  ]);
});

test('no properties make the reader throw', () => {
  const marks = fc.constantFrom(...'a: |- |\n|  |[|]|{|}|*|&|!|"|\'|#|? |>|,|%|---|\t|<<: '.split('|'));
  fc.assert(
    fc.property(fc.array(marks, { maxLength: 30 }), (parts) => {
      expect(propertiesIn(`key: ${parts.join('')}`)[0].key).toBe('key');
    }),
    runs(500),
  );
  for (const mark of ['[', '[ ', '{a: ', '- ', '? ', '&a [*a, ', '\n a:']) {
    for (const count of [900, 2400, 4900, 100_000])
      expect(propertiesIn(`key:\n ${mark.repeat(count)}`)).toHaveLength(1);
  }
});

test('aliases are a list, or a line with commas', () => {
  expect(aliasesIn('Aliases:\n  - Crow\n  - "Eda, the Bold"\n')).toEqual(['Crow', 'Eda, the Bold']);
  expect(aliasesIn('alias: Crow, Rook\n')).toEqual(['Crow, Rook', 'Crow', 'Rook']);
  expect(aliasesIn('aliases: []\n')).toBeUndefined();
});

test('pictures that are written into a text are taken out and counted, and other pictures stay', () => {
  const data = `data:image/png;base64,${'iVBO'.repeat(3_000_000)}==`;
  const text = `A ![][image1] B ![map](${data}) C ![](map.png) ![][web]<img src="${data}" width="9">\n\n[image1]: <${data}>\n`;
  expect(withoutInlinePictures(text)).toEqual({ text: 'A  B  C ![](map.png) ![][web]\n\n', pictures: 3 });
});
