import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { patched, patchFrom, patchSchema } from '../../engine/patch';
import { copyOf } from '../../engine/values';
import { runs } from './support/seeds';

const LONG = 'x'.repeat(100);

// Few keys and few values, so that two of them often have much in common. The two faces share half a character.
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, 'a', `${LONG}😀`, `${LONG}😁${LONG}`),
    fc.array(tie('json'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('is', 'fields', '__proto__'), tie('json')),
  ),
}));

test('a patch that has been stored or sent makes the same text, with its keys in the same order', () => {
  const property = fc.property(json, json, (one, other) => {
    const [before, after] = [one, other].map(copyOf);
    const patch = v.parse(v.nullable(patchSchema), copyOf(patchFrom(before, after) ?? null));
    expect(JSON.stringify(patched(before, patch))).toBe(JSON.stringify(after));
  });
  fc.assert(property, runs(3000));
});

const row = (id, more = {}) => ({ id, text: LONG, ...more });

test.each([
  ['a field that comes', row(1), row(1, { pinned: true })],
  ['a field that goes', row(1, { pinned: true }), row(1)],
  ['an item that changes', [row(1), row(2), row(3)], [row(1), row(2, { id: 7 }), row(3)]],
  ['an item that goes', [row(1), row(2), row(3)], [row(1), row(3)]],
  ['an item that comes at the end', [row(1), row(2)], [row(1), row(2), 3]],
  ['an item that pushes the last one out', [row(1), row(2), row(3)], [0, row(1), row(2)]],
  ['a word in a long text', `${LONG} old ${LONG}`, `${LONG} new ${LONG}`],
])('a patch for %s holds nothing else', (_, before, after) => {
  const patch = patchFrom(before, after);
  expect(patched(before, patch)).toEqual(after);
  expect(JSON.stringify(patch)).not.toContain('xx');
});
