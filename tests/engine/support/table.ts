import { runCommand } from '../../../engine/commands/run-command';
import { findGame } from '../../../engine/games';
import { basisOf } from '../../../engine/games/basis';
import { campaignListSlot } from '../../../engine/save/campaign-list';
import { headSlot } from '../../../engine/save/head';
import { readEntries } from '../../../engine/save/journal';
import { Reader } from '../../../engine/save/transaction';
import { project, readRecords } from '../../../engine/views/projection';
import { seeded } from './dice';
import { bundled } from './packs';

export function memoryStore(data = {}) {
  return {
    data,
    writes: [],
    async get(keys) {
      return Object.fromEntries(keys.filter((key) => key in data).map((key) => [key, data[key]]));
    },
    async set(items) {
      this.writes.push(Object.keys(items));
      Object.assign(data, items);
    },
    getKeys: async () => Object.keys(data),
    async remove(keys) {
      for (const key of keys) delete data[key];
    },
  };
}

/** The whole engine on a store in memory, driven by commands as a surface drives it. */
export function openTable({ store = memoryStore(), random = seeded(1) } = {}) {
  let sent = Object.keys(store.data).length * 1e6;
  const table = {
    store,
    random,
    bundled,
    now: Date.UTC(2026, 0, 10, 19),
    read: (slot) => new Reader(store).read(slot),
    head: async () => table.read(headSlot((await table.read(campaignListSlot)).open)),
    entries: async () => readEntries(new Reader(store), await table.head(), 0, Number.POSITIVE_INFINITY),
    run: (message, actor) => runCommand(message, table, actor),
    send: (command, input, sender = `c${sent++}`) => table.run({ command, sender, number: 0, input }),
    state: async () => (await table.head()).board.game?.state,
    /** What an onlooker sees of the open campaign, or a seat. */
    project: async (seat) => project(await readRecords(new Reader(store), await table.head(), table.now), seat),
    /** A seat that plays this person, or each of several. */
    seat: async (person, name = `Player ${person}`) =>
      openSeat(table, {
        id: `seat-${[person ?? 'watching'].flat().join('-')}`,
        campaign: (await table.head()).id,
        name,
        people: [person ?? []].flat().map(String),
      }),
    /** Sends to the open campaign at its present revision, and answers with the Result. */
    async attempt(command, input = {}, sender = undefined) {
      const { id: campaign, revision } = await table.head();
      return table.send(command, { campaign, revision, ...input }, sender);
    },
    async do(command, input = {}) {
      const result = await table.attempt(command, input);
      if (!result.ok) throw new Error(`${command} was refused: ${result.error.message}`);
      return result.value;
    },
    move: (move, input = {}, manner = {}) => table.do('move', { move, input, ...manner }),
    start: (game, setup = game.example.setup) =>
      table.do('createCampaign', { name: game.example.name, game: { id: game.id, setup } }),
  };
  return table;
}

/** A player at `table`, who knows only their projection. */
function openSeat(table, actor) {
  let sent = 0;
  const seat = {
    actor,
    see: () => table.project(actor),
    send: (command, input = {}, number = ++sent) => table.run({ command, sender: 'seat', number, input }, actor),
    /** A move as it would be sent from the screen of this moment. */
    async prepare(move, input = {}) {
      const { game } = await seat.see();
      return { move, input, basis: basisOf(findGame(game.id), { move, input }, { view: game.view }) };
    },
    attempt: async (move, input = {}, more = {}) =>
      seat.send('move', { ...(await seat.prepare(move, input)), ...more }),
    async move(move, input = {}, more = {}) {
      const result = await seat.attempt(move, input, more);
      if (!result.ok) throw new Error(`${actor.name}’s ${move} was refused: ${result.error.message}`);
      return result.value;
    },
  };
  return seat;
}
