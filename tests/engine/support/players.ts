import { pass } from './room';

export const MINUTE = 60_000;

export async function waitFor(what, holds, most = 30 * MINUTE) {
  for (const started = Date.now(); !holds(); await pass(Math.max(50, (Date.now() - started) / 10))) {
    if (Date.now() - started > most) throw new Error(`It never came about that ${what}.`);
  }
}

/** Someone who joins a room however long that takes, and then treats their device as people do. */
export async function sitDown(room, name, part = undefined, options = {}) {
  const player = {
    name,
    page: room.load(options),
    /** One for each time that the page was loaded. */
    machines: [],
    get isSeated() {
      return player.page.view.status === 'seated';
    },
    lock: (how) => player.page.machine.sleep(how),
    unlock() {
      player.page.machine.wake();
      player.page.guest.wake();
    },
    reload() {
      player.page.guest.close();
      player.page.machine.cut();
      player.page = room.load(player.page);
      player.machines.push(player.page.machine);
    },
  };
  const { page } = player;
  player.machines.push(page.machine);
  await waitFor(`${name} could ask to join`, () => page.view.lobby);
  page.guest.ask(name, part);
  await waitFor(`the host heard ${name} ask`, () => room.status.waiting.some(({ device }) => device === page.device));
  await room.change('admit', { device: page.device });
  await waitFor(`${name} sat down`, () => player.isSeated);
  return player;
}
