import fc from 'fast-check';
import { expect, test } from 'vitest';
import { offersOf } from '../../../engine/games/play';
import { whiteIron } from '../../../engine/games/white-iron';
import { seeded } from '../support/dice';
import { publicFace, undoPublicStep, withDice } from '../support/public-face';
import { runs } from '../support/seeds';
import { openTable } from '../support/table';

const stateAt = async (table) => (await table.head()).board.game.state;
const secretsAt = async (table) => whiteIron.fields(await stateAt(table)).filter(({ secret }) => secret);

/** The secrets that a move would make public, in which twins must agree to have the same outcome. */
function disclosedBy({ move, input }, { time }) {
  if (move === 'predict') return input.check.success === false ? [] : [`${input.resource}.dice`];
  if (move === 'drain') return ['Food.dice', 'Warmth.dice', 'Medicine.dice'];
  const endsWinter = ['stay', 'travel'].includes(move) && time + (input.weeks ?? 1) >= 48;
  return move === 'comeHome' || endsWinter ? ['merchantsWeek'] : [];
}

async function openTwins(seed) {
  const twins = [1, 2].map((twin) => ({
    table: openTable({ random: seeded(seed + twin) }),
    dice: { open: seeded(seed), secret: seeded(seed + 10 * twin) },
  }));
  for (const { table } of twins) await table.start(whiteIron);
  return twins;
}

async function step(twins, [kind, choice]) {
  const [first, second] = twins.map(({ table }) => table);
  if (kind === 'undo') {
    for (const { table } of twins) await undoPublicStep(table);
  } else if (kind === 'tamper' || kind === 'tamper and undo') {
    const secrets = await secretsAt(second);
    if (secrets.length === 0) return;
    const { ok } = await second.attempt('correct', {
      field: secrets[choice % secrets.length].id,
      value: 2 + (choice % 5),
    });
    if (ok && kind === 'tamper and undo') await second.do('undo');
  } else {
    const state = await stateAt(first);
    const offers = offersOf(whiteIron, state).filter(({ move }) => move !== 'end');
    const { move, input } = offers[choice % offers.length];
    for (const { id, value } of await secretsAt(first)) {
      if (disclosedBy({ move, input }, state).includes(id)) await second.attempt('correct', { field: id, value });
    }
    for (const { table, dice } of twins) expect((await withDice(table, 'move', { move, input }, dice)).ok).toBe(true);
  }
}

test('towns that differ only in unrevealed secrets look the same to their players', { timeout: 60_000 }, async () => {
  const kinds = fc.constantFrom(...Array(7).fill('move'), 'undo', 'tamper', 'tamper and undo');
  const steps = fc.array(fc.tuple(kinds, fc.noBias(fc.nat(999))), { minLength: 40, maxLength: 40 });
  const differedIn = new Set();
  const property = fc.asyncProperty(fc.nat(), steps, async (seed, script) => {
    const twins = await openTwins(seed);
    const both = (read) => Promise.all(twins.map(({ table }) => read(table, whiteIron)));
    for (const next of script) {
      await step(twins, next);
      const [first, second] = await both(publicFace);
      expect(second).toEqual(first);
      const [one, other] = await both(stateAt);
      if (JSON.stringify(one) !== JSON.stringify(other)) differedIn.add(one.phase.name);
    }
  });
  await fc.assert(property, runs(10));
  expect([...differedIn].sort()).toEqual(['drain', 'merchants', 'prediction', 'road']);
});

test('revealing the year’s first entry tells the players the Merchants’ week', async () => {
  const table = openTable();
  await table.start(whiteIron, { ...whiteIron.example.setup, from: { merchantsWeek: 11 } });
  const journal = async () => JSON.stringify((await publicFace(table, whiteIron)).journal);
  expect(await journal()).not.toContain('autumn week 11');
  await table.do('reveal', { entry: 0 });
  expect(await journal()).toContain('autumn week 11');
});
