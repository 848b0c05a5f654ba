import { fireEvent } from '@testing-library/dom';
import { describe, expect, test } from 'vitest';
import { whiteIron } from '../../engine/games/white-iron';
import { scripted } from '../engine/support/dice';
import { MOUNTED, STOCKED } from '../engine/support/white-iron';
import { openApp, openPlayersView, openSeat } from './support/app';

async function settingUp() {
  const app = await openApp();
  await app.table.do('createCampaign', { name: 'New', game: { id: whiteIron.id } });
  await app.settled();
  return app;
}

/** The example town, just home to a winter of one die a resource, and then after `moves`. */
async function home(from, ...moves) {
  const app = await openApp();
  await app.table.start(whiteIron, { ...whiteIron.example.setup, from: { merchantsWeek: 7, ...from } });
  await app.table.move('comeHome', MOUNTED, { dice: { faces: [[1, 1, 1]], typed: 'none' } });
  for (const move of moves) await app.table.move(move);
  await app.settled();
  return app;
}

async function rolling(app, button, ...faces) {
  app.table.random = scripted(...faces);
  await app.press(button);
}

const share = async (screen, amounts) => {
  for (const [name, amount] of Object.entries(amounts)) await screen.fill(name, amount);
};
const amounts = (screen) => screen.all('spinbutton').map(({ value }) => Number(value));
const households = async (app) => {
  const { characters, npcs } = await app.table.state();
  return characters.map(({ id, name }) => `${name}: ${npcs.flatMap((npc) => (npc.bond === id ? npc.name : []))}`);
};

test('a new GM plays two years to an ending from the screen alone', async () => {
  const app = await settingUp();
  await app.fill('Town', 'Skarvik');
  await app.keys('{Enter}');
  await app.fill('Player characters', 'Runa');
  await app.fill(/^Bonded NPCs/, 'Astrid, my sister, who wants a boat');
  const players = await openPlayersView(app);
  expect(players.text()).toContain('AstridMy sister, who wants a boat.');
  await rolling(app, 'Ride out from Skarvik', 3, 4);
  expect(await households(app)).toEqual(['Runa: Astrid,Bram,Cato']);

  await app.fill('Hexes', 4);
  expect(players.text()).toContain('4 hexes farther out, mounted?');
  await app.press('Ride 4 hexes');
  expect(players.text()).not.toContain('mounted?');
  await app.choose('Loot');
  await app.fill('Iron', 2300);
  await app.press('Find 2,300 iron');
  await app.press('Go home');
  await rolling(app, /^Mounted Spring/, 1, 1, 1);
  await rolling(app, 'Roll for Runa', 10);
  expect(app.latest().textContent).toContain('Food faces 1d100');
  await app.press('On to the split');
  await share(app, { Food: 100, Warmth: 100, Medicine: 50, Stash: 1000 });
  await app.press('Rest to Experience');
  await app.press('Split, and lose 50 Experience');
  await app.press('What did the Experience buy?');
  await app.fill('Runa spent it on', 'a season with the old archer');
  await app.press('Put it in the chronicle');
  await rolling(app, 'Face the winter', 9, 9, 50, 1, 1);
  expect(players.text()).toContain('Astrid, Bram and Cato are Weakened');
  await app.press('On to the Thawing');
  await app.click(app.all('radio').at(-1));
  await rolling(app, 'Start year 2', 3, 4);
  expect(app.latest().textContent).toContain('bound for');

  await app.press('Go home');
  await rolling(app, /^Through the gates/, 1, 1, 1);
  await app.press('To the split');
  await app.press('Split the iron');
  for (const name of ['Astrid', 'Bram']) await app.press(new RegExp(`^Raise ${name}`));
  await rolling(app, 'Face the winter', 1, 1, 1, 1, 1);
  await app.press('End the campaign');
  expect(players.text()).not.toContain('are cold');
  await app.press('End it here');
  expect(players.text()).toContain('The hearths of Skarvik are cold');
  await app.press('Chronicle');
  expect(app.get('region', 'Year 1').textContent).toContain('a season with the old archer');
});

test('a campaign under way changes its party, and winters away from home', async () => {
  const app = await settingUp();
  await app.fill('Player characters', 'Runa');
  await app.click(app.get('switch', 'Already under way'));
  await app.choose('Winter');
  await share(app, { Year: 7, Week: 11, 'Hexes from home': 3, Iron: 400 });
  await app.press('Peek at the Merchants’ week');
  await app.choose('12');
  expect(JSON.stringify(await app.table.project())).not.toContain('merchantsWeek');
  await app.press('Astrid, Surviving, Well');
  await app.choose('Weakened for good');
  await app.press('Done');
  await app.press(/^Ride out/);
  await app.press('Party');
  await app.press('Join the party');
  await app.press('Add an NPC for Torvald');
  await app.press('Add to the town');
  expect(await households(app)).toEqual(['Runa: Astrid,Bram,Cato', 'Torvald: Dagny,Eskil,Freya,Gorm']);
  await app.press('Torvald leaves the party');
  await app.press('Close');
  await app.press('Gorm, Surviving, Well');
  await app.press('Take Gorm out of the story');
  await app.tick('On foot');
  await app.choose('Back');
  expect(app.text()).toContain('Winter would end with the party away');
  await app.press('Walk 1 hex');
  expect(app.latest().textContent).toContain('The Merchants came in autumn week 12');
  expect(app.get('button', 'Astrid, Surviving, Weakened for good')).toBeTruthy();
});

test('a late party goes straight on to the split', async () => {
  const app = await home({ season: 'Winter', hexes: 1, iron: 50 });
  expect(app.find('button', /^Roll for/)).toBeNull();
  await app.press('On to the split');
  expect(app.find('spinbutton', 'Food')).toBeNull();
});

test('Tell players gives the number, and is no correction', async () => {
  const app = await home({});
  await app.press('Peek at Food’s drain dice');
  await app.press('Tell players Food’s drain dice');
  expect((await app.table.entries()).at(-1)).toMatchObject({ kind: 'move', outcome: 'Food faces 1d100' });
});

test('the GM’s roll against a hidden DC keeps it hidden', async () => {
  const app = await home({});
  await app.fill('DC', 23);
  await app.press('Keep the next result secret');
  await app.press('Call DC');
  await app.table.do('changeSettings', { screenShared: true });
  await app.settled();
  expect(app.find('spinbutton', 'DC')).toBeNull();
  await app.press('Roll for Runa');
  const projection = await app.table.project();
  expect(projection.results[0].title).toBe('Assesses Food');
  expect(JSON.stringify(projection)).not.toMatch(/DC 23|"dc":23/);
});

describe('the split', () => {
  test.each([
    [300, 300],
    [0, 900],
  ])('Safest stocks draws on the old Stash, with %i iron and %i of it', async (iron, stash) => {
    const app = await home({ iron, stash }, 'meetMerchants');
    await app.press('Safest stocks');
    expect(amounts(app)).toEqual([...Array(3).fill((iron + stash) / 3), 0, 0]);
  });

  test('keeps a typed amount that is too much, and says so, while a slider stops at what is left', async () => {
    const app = await home({ iron: 300 }, 'meetMerchants');
    await share(app, { Food: 250, Warmth: 170 });
    expect(amounts(app)).toEqual([250, 170, 0, 0, 0]);
    expect(app.get('button', '120 too much').disabled).toBe(true);
    fireEvent.input(app.get('slider', 'Warmth slider'), { target: { value: 160 } });
    await app.settled();
    expect(amounts(app)).toEqual([250, 50, 0, 0, 0]);
  });

  test('comes back with an undo, and not with the next year', async () => {
    const app = await home({ iron: 303 }, 'meetMerchants');
    await share(app, STOCKED);
    await app.press('Split the iron');
    await app.press(/^Undo/);
    expect(amounts(app)).toEqual([101, 101, 101, 0, 0]);
    await app.press('Split the iron');
    for (const move of ['drain', 'endDowntime', 'thaw']) await app.table.move(move, { destination: '' });
    await app.table.move('loot', { iron: 303 });
    await app.table.move('comeHome', MOUNTED);
    await app.table.move('meetMerchants');
    await app.settled();
    expect(amounts(app)).toEqual([0, 0, 0, 0, 0]);
  });
});

describe('seats', () => {
  test('write their people at once, and one whom the GM has named too is not doubled', async () => {
    const app = await settingUp();
    const [one, other] = [await openSeat(app, '1000000001'), await openSeat(app, '1000000002')];
    await app.fill('Player characters', 'Wren, Ada');
    await one.fill('Character’s name', 'Ada');
    await other.press('Suggest NPC 2');
    await one.fill('NPC 1’s name', 'Bram');
    await one.fill('About NPC 1', 'My uncle, who keeps goats, and wants fifty.');
    expect(one.get('button', 'Suggest NPC 1').disabled).toBe(true);
    await app.press(/^Ride out/);
    expect(await households(app)).toEqual(['Wren: Astrid,Cato,Dagny', 'Ada: Bram,Eskil,Freya', 'Runa: Gorm,Hild,Ivar']);
    expect(one.get('region', 'Your people').textContent).toContain('My uncle, who keeps goats, and wants fifty.');
    expect(other.get('region', 'Your people').textContent).toMatch(/Hild.*Longs to/);
    await other.press('Write about Gorm');
    await other.fill('About NPC', 'He sings.');
    await other.press('Tell the table');
    expect(app.latest().textContent).toContain('He sings.');
  });

  test('predict, split, choose who thrives and suggest a destination', async () => {
    const app = await home({ iron: 403, stash: 1000 });
    await app.table.move('leave', { id: 9 });
    const [runa, torvald] = [await openSeat(app, 1), await openSeat(app, 5)];
    expect(runa.get('button', 'Waiting for the GM’s DC').disabled).toBe(true);
    await app.press('Call DC');
    await runa.choose(/^Warmth/);
    expect(torvald.text()).toContain('Runa looks at Warmth 55%');
    await runa.fill('Modifier', 9);
    app.table.random = scripted(6);
    await runa.press('Assess Warmth');
    expect(app.latest().textContent).toContain('6 +9 = 15 against DC 15');
    await app.press('To the split');

    for (const [seat, name] of [
      [runa, 'Food'],
      [torvald, 'Warmth'],
    ]) {
      fireEvent.input(seat.get('slider', `${name} slider`), { target: { value: 110 } });
    }
    await runa.settled();
    await share(app, { Medicine: 110 });
    await torvald.press('Rest to Experience');
    expect([app, runa, torvald].map(amounts)).toEqual(Array(3).fill([110, 110, 110, 73, 0]));
    await runa.press('Agree to this split');
    expect(app.text()).toContain('Runa agrees to this split');
    await torvald.press('Agree to this split');
    for (const [seat, name] of [
      [torvald, 'Dagny'],
      [runa, 'Cato'],
      [torvald, 'Freya'],
      [runa, 'Bram'],
    ]) {
      await seat.press(new RegExp(`^Raise ${name}`));
    }
    await runa.fill('Runa spent it on', 'A bow');
    await runa.press('Put it in the chronicle');
    await rolling(app, 'Face the winter', 1, 1, 1);
    await app.press('On to the Thawing');
    await torvald.fill('Where would you go this year?', 'the sea');
    await app.choose('the sea Torvald');
    await rolling(app, 'Start year 2', 1, 1);
    const { annal, pastYears } = await app.table.state();
    expect(annal.destination).toBe('the sea');
    expect(pastYears[0]).toMatchObject({ thrived: ['Dagny', 'Cato', 'Freya', 'Bram'], spentOn: [{ text: 'A bow' }] });
  });

  test('join in mid-campaign', async () => {
    const app = await home({});
    const seat = await openSeat(app, '1000000003');
    await seat.fill('NPC 3’s name', 'Odd');
    await seat.press('Join the party');
    expect((await households(app)).at(-1)).toBe('Solveig: Jorun,Ketil,Odd');
    expect(seat.get('region', 'Your people').textContent).toContain('Odd');
  });
});
