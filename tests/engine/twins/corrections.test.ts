import { describe, expect, test } from 'vitest';
import { games } from '../../../engine/games';
import { postingTable } from '../posting/posting-table';
import { seeded } from '../support/dice';
import { take } from '../support/random-play';
import { SEED, seeds } from '../support/seeds';
import { allThatPlayersGet, lookAlike, otherValue, secretiveGame, setState, twinOf } from '../support/twins';

/** A table with a chat and the rules on show, which `at` takes back to its start with any state. */
async function tableFor(game) {
  const table = postingTable();
  await table.start(game);
  await table.connect({ automatic: true });
  await table.do('setDisplay', { display: { rules: true } });
  const saved = { ...table.store.data };
  return async function at(state) {
    await table.store.remove(await table.store.getKeys());
    await table.store.set(saved);
    await setState(table, game, state);
    table.random = seeded(SEED);
    return table;
  };
}

/** What the players get after a correction, and once it is undone. */
async function corrected(table, field, value) {
  const { ok } = await table.attempt('correct', { field, value });
  const state = await table.state();
  const after = await allThatPlayersGet(table);
  if (ok) await table.do('undo');
  return { state, told: [after, await allThatPlayersGet(table)] };
}

/** Some fields exist only once another is at its most, or has one of its choices. */
function statesOpenedBy(game, state, { id, editor }) {
  const values = editor.options?.map(({ value }) => value) ?? [editor.max];
  return values.flatMap((value) => {
    const played = take(game, state, { command: 'correct', input: { field: id, value } }, SEED);
    return played.ok && game.fields(played.value.state).length > game.fields(state).length ? [played.value.state] : [];
  });
}

describe.each(games)('$name', (game) => {
  test('a correction of any field tells the players no more than their view does', async () => {
    const tables = [await tableFor(game), await tableFor(game)];
    const tried = new Set();
    let compared = 0;
    for (const seed of seeds(4)) {
      const random = seeded(seed);
      const states = [...secretiveGame(game, seed, 60)];
      for (const state of states) {
        const keyOf = ({ id, secret }) => `${id} ${secret}`;
        const fields = game.fields(state).filter((field) => !tried.has(keyOf(field)));
        if (fields.length === 0) continue;
        const { twin, secrets } = twinOf(game, state, random);
        const before = await allThatPlayersGet(await tables[0](state));
        for (const field of fields) {
          tried.add(keyOf(field));
          states.push(...statesOpenedBy(game, state, field));
          const value = otherValue(field, random);
          const twinValue = secrets.has(field.id) ? otherValue(field, random) : value;
          const one = await corrected(await tables[0](state), field.id, value);
          const other = await corrected(await tables[1](twin), field.id, twinValue);
          const what = `${field.of}: ${field.label} (${field.id}), from ${field.value} to ${value} or ${twinValue}`;
          if (lookAlike(game, state, one.state)) expect(one.told, what).toEqual([before, before]);
          // The rules may answer a secret in the open, as when wounds pass a hidden Health.
          if (!lookAlike(game, one.state, other.state)) continue;
          expect(other.told, what).toEqual(one.told);
          compared++;
        }
      }
    }
    expect(compared).toBeGreaterThan(tried.size * 0.8);
  });
});
