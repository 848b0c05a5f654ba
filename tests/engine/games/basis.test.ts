import { expect, test } from 'vitest';
import { basisOf } from '../../../engine/games/basis';
import { hardRoadAhead as game } from '../../../engine/games/hard-road-ahead';
import { askKey } from '../../../engine/model/ask';
import { canonicalJson } from '../../../engine/values';
import { begin } from '../support/play';

const reversed = (value) =>
  JSON.parse(JSON.stringify(value), (_, each) =>
    each?.constructor === Object ? Object.fromEntries(Object.entries(each).reverse()) : each,
  );

test('a basis depends on the values that a move is made against, and not on the order of their keys', () => {
  const { state } = begin(game);
  const view = game.playersView(state);
  const basis = (move, seen) => basisOf(game, { move, input: {} }, seen);
  expect(basis('setOut', { view: reversed(view) })).toBe(basis('setOut', { view }));
  expect(basis('setOut', { view, state: reversed(state) })).toBe(basis('setOut', { view, state }));
  expect(basis('setOut', { view, state: { ...state, passed: 1 } })).not.toBe(basis('setOut', { view, state }));

  const scene = { text: 'A ford.', timer: 'the daylight' };
  const ofScene = (scene) => basis('setScene', { view: { ...view, quest: { scene } } });
  expect(ofScene(reversed(scene))).toBe(ofScene(scene));
  expect(ofScene({ ...scene, text: 'A bridge.' })).not.toBe(ofScene(scene));
});

test('canonical JSON sorts keys at every depth, and keeps the order of lists', () => {
  expect(canonicalJson({ b: [2, { z: null, y: undefined, x: 1 }, 1], a: '' })).toBe(
    '{"a":"","b":[2,{"x":1,"z":null},1]}',
  );
});

test('an ask has one key, whatever the order of its own', () => {
  const ask = { kind: 'dice', formula: '2d6', dialect: 'roll20' };
  expect(askKey(reversed(ask))).toBe(askKey(ask));
  expect(askKey({ ...ask, formula: '3d6' })).not.toBe(askKey(ask));
});
