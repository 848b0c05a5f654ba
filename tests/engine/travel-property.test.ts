import { expect, test } from 'vitest';
import { unwrap } from '../../engine/result';
import { seeded } from './support/dice';
import { importInto, listings, planFor, played, read, textOf } from './support/files';
import { seeds } from './support/seeds';
import { openTable } from './support/table';

const playOf = ({ head, entries, steps, records }) => ({ board: head.board, entries, steps, records });
const holdings = async (table, id) => playOf(unwrap(await read(await textOf(table, id))).campaigns[0]);

/** Beside each campaign, the test keeps its own list of the changes that made it. */
test.each(seeds(8))('two computers lose no play, in whatever order things are done (%i)', async (seed) => {
  const random = seeded(seed);
  const oneOf = (items) => items[random(items.length) - 1];
  const computers = [await played(), openTable()].map((table) => ({ table, pasts: new Map() }));
  computers[0].pasts.set((await computers[0].table.head()).id, ['start']);
  const files = [];
  const within = (earlier, later) => earlier.every((change, at) => later[at] === change);

  async function bringIn({ table, pasts }, { text, past }) {
    const plan = await planFor(table, text);
    const [{ kin, action, wanted, campaign }] = plan.campaigns;
    const mine = kin && pasts.get(kin.head.id);
    const known = (await listings(table)).map(({ id }) => id);
    expect(Boolean(kin)).toBe(known.some((id) => pasts.has(id)));
    if (kin) {
      const [behind, ahead] = [within(mine, past), within(past, mine)];
      expect(kin.answer).toBe(behind ? (ahead ? 'same' : 'continues') : ahead ? 'older' : 'both');
    }
    const old = kin && (await holdings(table, kin.head.id));
    unwrap(await importInto(table, text, { plan }));
    if (!wanted || action === 'revive') return;
    const { id } = (await listings(table)).find((listing) => !known.includes(listing.id));
    const arrived = action === 'update' ? kin.head.id : id;
    pasts.set(id, mine).set(arrived, past);
    expect(await holdings(table, arrived)).toEqual(playOf(campaign));
    if (action === 'update') expect(await holdings(table, id)).toEqual(old);
  }

  for (let turn = 0; turn < 100; turn++) {
    const computer = oneOf(computers);
    const { table, pasts } = computer;
    table.now += random(3) === 1 ? -5000 : 1000;
    const campaign = oneOf([undefined, ...pasts.keys()].slice(-3));
    const sort = random(10);
    if (sort <= 3 || !campaign) {
      if (files.length > 0) await bringIn(computer, oneOf(files.slice(-3)));
    } else if (sort <= 5) files.push({ text: await textOf(table, campaign), past: pasts.get(campaign) });
    else if (sort === 6) {
      const command = oneOf(['renameCampaign', 'deleteCampaign', 'restoreCampaign', 'openCampaign', 'repack']);
      await table.send(command, { campaign, name: `Name ${turn}` });
    } else {
      await table.send('openCampaign', { campaign });
      if ((await table.head()).id !== campaign) continue;
      const before = JSON.stringify(await holdings(table, campaign));
      const entry = 1 + random(3);
      const [command, input] = oneOf([
        ['note', { text: `Note ${turn}` }],
        ['move', { move: 'calm', input: {} }],
        ['addCards', { cards: [{ kind: 'place', name: `Place ${turn}` }] }],
        ['strike', { entry, struck: !(await table.entries())[entry].marks.struck }],
        ['undo'],
        ['redo'],
      ]);
      await table.attempt(...(sort === 7 && !before.includes('"revealed"') ? ['reveal', { entry }] : [command, input]));
      if (JSON.stringify(await holdings(table, campaign)) !== before)
        pasts.set(campaign, [...pasts.get(campaign), turn]);
    }
  }
  expect(computers[1].pasts.size).toBeGreaterThan(0);
});
