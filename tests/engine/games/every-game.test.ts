import { deepStrictEqual } from 'node:assert';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { diceFrom } from '../../../engine/dice/source';
import { findGame, games } from '../../../engine/games';
import { offersOf, situationOf, startGame } from '../../../engine/games/play';
import { unwrap } from '../../../engine/result';
import { storedGame } from '../../../engine/save/game-state';
import { headSlot } from '../../../engine/save/head';
import { encode } from '../../../engine/save/record';
import { copyOf, remembered } from '../../../engine/values';
import { seeded } from '../support/dice';
import { moment, nextStep, take } from '../support/random-play';
import { seeds } from '../support/seeds';
import { memoryStore, openTable } from '../support/table';

const RUNS = 300;
/** Most runs are short, to keep the test quick. Every fifth has time for the slowest ending. */
const mostSteps = (seed) => (seed % 5 === 0 ? 400 : 40);

const newCampaign = remembered(async (id) => {
  const table = openTable();
  await table.start(findGame(id));
  return { head: await table.head(), data: table.store.data };
});

/** Takes the same step from a save, through storage and the command runner, then undoes and redoes it. */
async function checkThroughStorage(game, before, step, seed, played) {
  const { head, data } = await newCampaign(game.id);
  const saved = {
    ...data,
    [headSlot(head.id).key]: encode({ ...head, board: { ...head.board, game: storedGame(game, before) } }),
  };
  const table = openTable({ store: memoryStore({ ...saved }), random: seeded(seed) });
  const stateNow = async () => (await table.head()).board.game.state;

  const result = await table.attempt(step.command, step.input);
  expect(result.ok).toBe(played.ok);
  if (!played.ok) return expect(table.store.data).toEqual(saved);
  deepStrictEqual(await stateNow(), copyOf(played.value.state));
  await table.do('undo');
  deepStrictEqual(await stateNow(), copyOf(before));
  await table.do('redo');
  deepStrictEqual(await stateNow(), copyOf(played.value.state));
}

/** A state with all that is read from it, worked out once however many steps it refuses. */
function arriveAt(game, state) {
  return { state, text: JSON.stringify(state), offers: offersOf(game, state), situation: situationOf(game, state) };
}

async function playOut(game, seed, endings) {
  const random = seeded(seed);
  let at = arriveAt(game, unwrap(startGame(game, game.example.setup, { ...moment, dice: diceFrom(random) })).state);
  const storedStep = random(20);
  for (let count = 1; count <= mostSteps(seed); count++) {
    const { state, text, offers } = at;
    const { ending } = at.situation;
    if (ending) endings.add(ending.id);
    if (!ending?.final && offers.length === 0) throw new Error(`No move is open in ${text}`);
    if (ending && random(2) === 1) break;

    const step = nextStep(game, state, offers, random);
    const diceSeed = random(2 ** 30);
    try {
      const played = take(game, state, step, diceSeed);
      if (JSON.stringify(state) !== text) throw new Error('The step changed the state that it was given.');
      if (count === storedStep) await checkThroughStorage(game, state, step, diceSeed, played);
      if (!played.ok && step.offered) throw new Error(`An offer was refused: ${played.error.message}`);
      if (!played.ok) continue;
      if (played.value.entries.length === 0) throw new Error('The step told nothing.');
      const next = arriveAt(game, v.parse(game.stateSchema, played.value.state));
      // While an ending is still to be found, a long run does not settle for one that has been.
      const seeking = mostSteps(seed) > mostSteps(1) && endings.size < game.endings.length;
      if (seeking && next.situation.ending?.final && endings.has(next.situation.ending.id)) continue;
      at = next;
      if (count % 5 === 0) checkScreens(game, at);
    } catch (cause) {
      throw new Error(`Seed ${seed}: ${JSON.stringify(step)} on ${text}`, { cause });
    }
  }
}

function checkScreens(game, { state, situation }) {
  game.view(state, moment);
  const words = JSON.stringify(situation);
  if (/undefined|NaN|\[object/.test(words)) throw new Error(`The situation is garbled: ${words}`);
  const ids = game.fields(state).map((field) => field.id);
  if (new Set(ids).size !== ids.length) throw new Error(`Two fields share an id: ${ids}`);
}

describe.each(games)('$name', (game) => {
  test('random games keep every invariant, and reach every ending between them', async () => {
    const endings = new Set();
    for (const seed of seeds(RUNS)) await playOut(game, seed, endings);
    expect([...endings].sort()).toEqual([...game.endings].sort());
  });
});

test('every game’s folder is listed on both sides, and has a page in the docs', () => {
  const folders = (path) => readdirSync(path, { withFileTypes: true }).flatMap((e) => (e.isDirectory() ? e.name : []));
  const ids = games.map((game) => game.id).sort();
  expect(folders('engine/games').sort()).toEqual(ids);
  expect(folders('components/games').sort()).toEqual(ids);
  expect(ids.filter((id) => !existsSync(`components/games/${id}/public.ts`))).toEqual([]);
  const list = readFileSync('components/games/index.ts', 'utf8');
  expect(ids.filter((id) => !list.includes(`import('./${id}')`) || !existsSync(`docs/games/${id}.md`))).toEqual([]);
});
