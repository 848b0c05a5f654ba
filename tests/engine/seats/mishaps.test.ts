import { expect, test, vi } from 'vitest';
import { range } from '../../../engine/values';
import { seeded } from '../support/dice';
import { MINUTE, waitFor } from '../support/players';
import { openRoom, pass } from '../support/room';
import { seeds } from '../support/seeds';

const WEEK = 7 * 24 * 60 * MINUTE;

test.each(seeds(4))('whatever befalls two tabs and their host, each press is answered truly, seed %i', async (seed) => {
  const random = seeded(seed);
  const oneOf = (all) => all[random(all.length) - 1];
  const room = await openRoom();
  const first = await room.join('Ada');
  const campaigns = [room.status.campaign];
  await room.table.do('createCampaign', { name: 'Another' });
  campaigns.push((await room.table.head()).id);
  let campaign = campaigns[0];

  /** By the label of each roll, whether each tab that answered for it said that it was done. */
  const said = new Map();
  const listen = (page) => {
    page.guest.orders.listener = {
      changed() {},
      answered: ({ order }, { ok }) => said.get(/press \d+\./.exec(order.input.ask.formula)[0]).push(ok),
    };
    return page;
  };
  const tabs = [first, room.load(first)].map(listen);
  const reload = (at) => {
    // Half of them get no last word out.
    if (random(2) === 1) tabs[at].machine.cut();
    tabs[at].guest.close();
    tabs[at].machine.cut();
    tabs[at] = listen(room.load(first));
  };
  const wake = ({ machine, guest }) => {
    machine.wake();
    guest.wake();
  };
  const open = async (next = campaign) => {
    if (room.machine.isCut) await room.startWorker();
    await room.open({ campaign: next, bring: campaign });
    campaign = next;
  };
  const press = () => {
    const page = oneOf(tabs);
    if (!page.view.table) return;
    const label = `press ${said.size}.`;
    said.set(label, []);
    page.roll(`1d6 ${label}`);
  };
  const mishaps = [
    ...range(1, 6).map(() => press),
    () => reload(random(2) - 1),
    () => oneOf(tabs).machine.sleep(),
    () => wake(oneOf(tabs)),
    () => wake(oneOf(tabs)),
    () => room.stopWorker(),
    () => open(),
    () => open(oneOf(campaigns)),
    () => room.machine.isCut || room.change('close'),
    () => Object.assign(room.machine, { latency: oneOf([5, 600]) }),
    () => pass(2 * MINUTE),
    () => random(4) === 1 && vi.setSystemTime(Date.now() + WEEK),
  ];
  for (const _ of range(1, 120)) {
    await oneOf(mishaps)();
    await pass(oneOf([1, 12, 30, 150, 700, 4000]));
  }
  await open();
  for (const tab of tabs) wake(tab);
  await waitFor('no press waited', () => tabs.every(({ guest }) => !guest.orders.pending));
  await pass(1000);

  const landed = [];
  for (const id of campaigns) {
    await room.table.do('openCampaign', { campaign: id });
    landed.push(...(await room.table.entries()).map(({ title }) => /press \d+\./.exec(title)[0]));
  }
  expect(landed.length).toBeGreaterThan(0);
  expect(new Set(landed).size).toBe(landed.length);
  for (const [label, answers] of said) expect(new Set(answers), label).toEqual(new Set([landed.includes(label)]));
});
