import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxOf, dragged, EDGES, FIRST_PLACE } from '../../engine/protocol/overlay-place';
import { siteOf } from '../../engine/protocol/site';
import { runs } from './support/seeds';

const view = fc.record({ width: fc.integer({ min: 50, max: 4000 }), height: fc.integer({ min: 50, max: 2500 }) });
const distance = fc.integer({ min: -5000, max: 5000 });
const drags = fc.array(fc.tuple(fc.constantFrom(...EDGES, 'move', 'size'), distance, distance, view));

test('no drags and no change of window put the overlay off screen or below its smallest size', () => {
  fc.assert(
    fc.property(drags, fc.boolean(), view, (steps, folded, last) => {
      const place = steps.reduce((before, step) => dragged(before, ...step), FIRST_PLACE);
      const { left, top, width, height } = boxOf({ ...place, folded }, last);
      expect(Math.min(left, top, last.width - left - width, last.height - top - height)).toBeGreaterThanOrEqual(0);
      expect(place.width).toBeGreaterThanOrEqual(320);
      expect(place.height).toBeGreaterThanOrEqual(300);
    }),
    runs(100),
  );
});

test('an overlay parked at a side stays there when the window grows', () => {
  const [small, large] = [1000, 1600].map((width) => ({ width, height: 800 }));
  expect(boxOf(dragged(FIRST_PLACE, 'move', -600, 0, small), large).left).toBe(4);
  expect(boxOf(dragged(FIRST_PLACE, 'move', 10, 0, small), large).left).toBe(1600 - 380 - 6);
});

test('a site is a scheme and a host, and only a web page has one', () => {
  expect(siteOf('http://192.168.1.5:30000/game?x#y')).toBe('http://192.168.1.5');
  expect(['chrome://version', 'file:///map.html', 'nonsense', undefined].map(siteOf)).toEqual(Array(4).fill(undefined));
});
