import { standingOf } from '../../../engine/desk/fights/rules/blows';
import { labelOf, pointsOf } from '../../../engine/model/fight';
import { scripted } from './dice';
import { openGame } from './sheets';

/** A creature that has only these fields, each a number or a list of kinds of damage. */
export function foe(name, hp, fields = {}, more = {}) {
  const held = Object.entries(fields).map(([name, value]) => ({
    name,
    value,
    type: typeof value === 'number' ? 'stat' : 'text',
  }));
  return { name, hp: String(hp), creature: { name, text: '', sheet: { plain: true, fields: held } }, ...more };
}

/** A running fight, with ways to name its rows. `before` is given the table while it has no fight yet. */
export async function fightOf(entrants, { shipped, before } = {}) {
  const table = await openGame('');
  if (shipped) await table.do('setRuleset', { shipped });
  await before?.(table);
  await table.do('joinFight', { entrants });
  const fight = async () => (await table.head()).board.fight;
  const row = async (name) => (await fight()).order.find((one) => labelOf(one) === name);
  const latest = async () => (await table.entries()).at(-1);
  const idsOf = (names) => Promise.all([names].flat().map(async (name) => (await row(name)).id));
  return Object.assign(table, {
    fight,
    row,
    latest,
    idsOf,
    points: async (name) => pointsOf(await row(name)),
    change: async (name, change) => table.do('changeCombatant', { id: (await row(name)).id, change }),
    /** Answers with the blow's id. */
    async deal(names, input, ...faces) {
      if (faces.length > 0) table.random = scripted(...faces);
      await table.do('dealBlow', {
        rows: await idsOf(names),
        ...(typeof input === 'string' ? { amount: input } : input),
      });
      return (await latest()).event.blow;
    },
    settle: async (blow, name, setting) =>
      table.do('settleBlow', {
        blow,
        row: (await row(name)).id,
        ...(typeof setting === 'string' ? { share: setting } : setting),
      }),
    standing: async (blow) => standingOf(await fight(), await table.cast(), blow),
  });
}
