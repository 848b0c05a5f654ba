import { describe, expect, test } from 'vitest';
import { commands } from '../../../engine/commands';
import { diceFrom } from '../../../engine/dice/source';
import { games } from '../../../engine/games';
import { offersOf } from '../../../engine/games/play';
import { storedGame } from '../../../engine/save/game-state';
import { headSlot } from '../../../engine/save/head';
import { encode } from '../../../engine/save/record';
import { seeded } from '../support/dice';
import { guessInput, valuesIn } from '../support/guess-input';
import { nextStep, randomGame, take } from '../support/random-play';
import { SEED, seeds } from '../support/seeds';
import { SHEET_COMMANDS } from '../support/sheets';
import { openTable } from '../support/table';

const OPEN_TO_SEATS = [
  'whisper',
  'askForPause',
  'answerCall',
  'followAnswer',
  ...['ask', 'cancelDice', 'changeCombatant', 'draft', 'giveDice', 'keepConcentration', 'line', 'move', 'passTurn'],
  ...SHEET_COMMANDS,
];

/** Every move that is tried at random in a few games, by each of its people. */
function* attempts(game) {
  for (const seed of seeds(15)) {
    const random = seeded(seed);
    for (const state of randomGame(game, seed, 40)) {
      const step = nextStep(game, state, offersOf(game, state), random);
      if (step.command === 'move') yield { state, step, seed };
    }
  }
}

describe.each(games)('$name', (game) => {
  test('a seat can make no move in another player’s name, and a stranger none that is on offer', () => {
    let made = 0;
    for (const { state, step, seed } of attempts(game)) {
      const parts = game.parts(state);
      const able = parts.filter(({ id }) => take(game, state, step, seed, { actor: id }).ok);
      made += able.length;
      for (const { id, name } of able) {
        const [first] = take(game, state, step, seed, { actor: id }).value.entries;
        // A hermit's player acts under the hermit's name, and random play may give another player that name too.
        const own = [name, state.hermit?.playedBy === Number(id) && state.hermit.name];
        const others = parts.filter((other) => other.id !== id && !own.includes(other.name)).map((other) => other.name);
        // A move of the whole table may name anyone.
        if (able.length < parts.length) expect(others, JSON.stringify(step)).not.toContain(first.who);
      }
      if (step.offered) expect(take(game, state, step, seed, { actor: 'stranger' }).ok).toBe(false);
    }
    expect(made).toBeGreaterThan(20);
  });

  test('every roll that is one player’s says whose, so that only their seat can give its faces', () => {
    let theirs = 0;
    for (const { state, step, seed } of attempts(game)) {
      const ours = diceFrom(seeded(seed));
      const roll = (batch) => {
        const named = game.parts(state).filter(({ name }) => name === batch.who);
        if (named.length > 0)
          expect(
            named.map(({ id }) => id),
            JSON.stringify(step),
          ).toContain(batch.person);
        theirs += named.length;
        return ours.roll(batch);
      };
      take(game, state, step, seed, { dice: { roll } });
    }
    expect(theirs).toBeGreaterThan(0);
  });

  test('a seat with several people may do what one of them may, and someone with no part adds nothing', async () => {
    const table = openTable();
    await table.start(game);
    await table.do('addPerson', { name: 'Squire' });
    const head = await table.head();
    const squire = head.board.people.at(-1).id;
    let made = 0;
    for (const { state, step, seed } of attempts(game)) {
      const parts = game.parts(state).map(({ id }) => id);
      if (!parts.some((actor) => take(game, state, step, seed, { actor }).ok)) continue;
      const stored = encode({ ...head, board: { ...head.board, game: storedGame(game, state) } });
      const may = async (people, as?) => {
        table.store.data[headSlot(head.id).key] = stored;
        return (await (await table.seat(people)).attempt(step.input.move, step.input.input, { as })).ok;
      };
      expect(await may([squire])).toBe(false);
      for (const person of parts) {
        const alone = await may([person]);
        const others = [squire, ...parts.filter((other) => other !== person)];
        expect(await may([...others, person], person)).toBe(alone);
        expect(await may(others, person)).toBe(false);
        if (alone) expect(await may([...others, person])).toBe(true);
        made += Number(alone);
      }
      if (made >= 20) break;
    }
    expect(made).toBeGreaterThanOrEqual(20);

    const seat = await table.seat(squire);
    for (const topic of Object.keys(game.drafts ?? {}).flatMap((name) => [name, `${name}/${squire}`])) {
      expect((await seat.send('draft', { topic })).error?.code, topic).toBe('host-only');
    }
  });

  test('a seat changes the row of a person whom it plays, and no other', async () => {
    const table = openTable();
    await table.start(game);
    const names = [...game.parts(await table.state()).map(({ name }) => name), 'Squire'];
    await table.do('joinFight', { entrants: names.map((name) => ({ name, party: true })) });
    const people = (await table.head()).board.people.map(({ id }) => id);
    for (const own of people) {
      const seat = await table.seat(own);
      for (const person of people) {
        const sent = await seat.send('changeCombatant', { person, change: { kind: 'damage', amount: '1' } });
        expect(sent.ok).toBe(person === own);
      }
    }
    expect((await table.head()).board.fight.order.map(({ damage }) => damage)).toEqual(names.map(() => 1));

    // Naming rows by their ids reaches no other, and being hidden does not take its own away.
    const ids = (await table.head()).board.fight.order.map(({ id }) => id);
    await table.do('changeCombatant', { ids, change: { kind: 'hide' } });
    const seat = await table.seat([people.at(-1), 'desk-gone']);
    await seat.send('changeCombatant', { ids, id: ids[0], change: { kind: 'temp', amount: '3' } });
    for (const change of [{ kind: 'reveal' }, { kind: 'rename', name: 'Boss' }])
      expect((await seat.send('changeCombatant', { change })).error.code).toBe('host-only');
    expect((await table.head()).board.fight.order.flatMap(({ name, temp }) => (temp ? name : []))).toEqual(['Squire']);
  });

  test('a seat can send no command of the host’s, and cannot choose its dice or its audience', async () => {
    const table = openTable();
    await table.start(game);
    const [state, random] = [await table.state(), seeded(SEED)];
    const lasting = async () => ({
      ...table.store.data,
      [`campaign:${id}:head`]: { ...(await table.head()), receipts: [] },
    });
    const { id, revision } = await table.head();
    const before = await lasting();
    for (const { id: person } of game.parts(state)) {
      const seat = await table.seat(person);
      for (const [name, { schema }] of Object.entries(commands).filter(([name]) => !OPEN_TO_SEATS.includes(name))) {
        const input = { ...guessInput(schema.options?.at(-1) ?? schema, valuesIn(state), random), revision };
        expect((await seat.send(name, input)).error?.code, name).toBe('host-only');
      }
      for (const more of [{ dice: { faces: [[6, 6]], typed: 'none' } }, { audience: 'gm' }, { revision }]) {
        for (const { move, input } of offersOf(game, state)) {
          expect((await seat.attempt(move, input, more)).error?.code).toBe('host-only');
        }
      }
    }
    expect(await lasting()).toEqual(before);
  });
});
