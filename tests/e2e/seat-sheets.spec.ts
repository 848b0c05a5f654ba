import { toCampaign } from './support/campaign.js';
import { expect, inspect, resize } from './support/index.js';
import { button, choose, enter, field, latest, openMenu, press, prompt, results, sheet } from './support/play.js';
import { seatsTest as test } from './support/seats.js';

const SMALL = { width: 360, height: 600 };
const WEEK = 7 * 24 * 60 * 60 * 1000;

const meter = (page, name) => page.getByRole('toolbar', { name: new RegExp(`^${name},`) });
const party = (page) => page.getByRole('region', { name: 'Party' });
const stat = (page, name) =>
  page.getByRole('region', { name: 'Me' }).getByRole('button', { name: new RegExp(`^${name}`) });

test('three players make scoundrels at once, and play a score with a push, a resistance and the crew', async ({
  sidetable,
  seats,
}) => {
  test.slow();
  const gm = await sidetable.open('sidepanel.html', { height: 720 });
  await toCampaign(gm, 'createCampaign', { name: 'The Dimmer job', ruleset: { shipped: 'forged-in-the-dark' } });
  await seats.open(gm);
  const names = ['Vesper', 'Bricks', 'Quill'];
  const phones = [];
  for (const player of ['Ada', 'Ben', 'Cy']) phones.push(await seats.join(player, undefined, { viewport: SMALL }));
  const [vesper, bricks, quill] = phones;
  const everyone = (act) => Promise.all(phones.map((phone, place) => act(phone, names[place])));

  await everyone(async (phone, name) => {
    await field(phone, 'Name').fill(name);
    for (const action of ['Prowl', 'Finesse', 'Study', 'Sway', 'Wreck']) await stat(phone, action).click();
  });
  await inspect(vesper, 'seat-making');
  await everyone((phone, name) => press(phone, `Make ${name}`));
  await everyone((phone, name) => expect(phone.getByRole('heading', { level: 1 })).toHaveText(name));

  await press(quill, 'Your characters');
  await press(quill, 'Make another');
  await field(sheet(quill), 'Name').fill('The Lamplighters');
  await choose(quill, /^Shared/);
  await press(quill, 'Make The Lamplighters');
  await expect(quill.getByRole('heading', { level: 1 })).toHaveText('The Lamplighters');
  await enter(gm, '/scene The counting house');

  await stat(vesper, 'Prowl').click();
  await choose(vesper, 'Desperate');
  await vesper.getByRole('checkbox', { name: /^Push Stress/ }).check();
  await expect(sheet(vesper)).toContainText(/Critical\s*7%/);
  await inspect(vesper, 'seat-rolling');
  await press(sheet(vesper), /^Roll/);
  for (const screen of [gm, ...phones]) {
    const roll = results(screen).filter({ hasText: /Vesper.*Prowl/ });
    await expect(roll).toContainText(/Critical|Success|At a cost|Failure/);
    await expect(roll.locator('.die')).toHaveCount(3);
  }
  await expect(meter(vesper, 'Stress')).toHaveAccessibleName('Stress, 2 of 9');
  for (const part of [latest(vesper), meter(vesper, 'Stress')]) await expect(part).toBeInViewport({ ratio: 0.99 });
  await inspect(vesper, 'seat-rolled');

  // The dice are not scripted, and only a best die under six costs stress. So Bricks resists until one does.
  const cost = button(latest(bricks), /^Stress \+\d/);
  for (let resisted = 1; !(await cost.isVisible()); resisted++) {
    await enter(bricks, 'prowess');
    await expect(prompt(bricks).locator('xpath=ancestor::form')).toHaveAttribute('aria-busy', 'false');
    await expect(results(bricks).filter({ hasText: 'Prowess' })).toHaveCount(Math.min(resisted, 8));
  }
  const stress = Number(/\d/.exec(await cost.textContent()));
  await expect(latest(bricks)).toContainText(`for ${stress} stress`);
  await cost.click();
  await expect(meter(bricks, 'Stress')).toHaveAccessibleName(`Stress, ${stress} of 9`);

  await press(bricks, 'Show The Lamplighters');
  await press(bricks, 'Heat 3');
  await expect(meter(quill, 'Heat')).toHaveAccessibleName('Heat, 3 of 9');
  await enter(vesper, 'heat +2');
  await expect(meter(bricks, 'Heat')).toHaveAccessibleName('Heat, 5 of 9');
  await inspect(quill, 'seat-crew');

  await press(quill, 'Table');
  const players = await sidetable.open('players.html', { width: 1280, height: 720 });
  for (const screen of [quill, players, gm]) {
    for (const line of [/Vesper.*2\/9/, new RegExp(`Bricks.*${stress}/9`), /Lamplighters.*5\/9/])
      await expect(party(screen).getByRole('listitem').filter({ hasText: line })).toHaveCount(1);
  }
  await inspect(quill, 'seat-party');
  await press(party(quill), /^Vesper/);
  await expect(sheet(quill)).toContainText('Stress');
  await expect(sheet(quill)).not.toContainText('Prowl');
  if (!process.env.SHOTS) return;
  await resize(vesper, { width: 1280, height: 720 });
  await expect(party(vesper)).toBeVisible();
  await vesper.screenshot({ path: `${process.env.SHOTS}/seat-sheet-wide.png`, animations: 'disabled' });
  await players.screenshot({ path: `${process.env.SHOTS}/players-party.png`, animations: 'disabled' });
});

test('with no ruleset, three typed lines give a player a meter and two rolls, which are there next week', async ({
  sidetable,
  seats,
}) => {
  let gm = await sidetable.open('sidepanel.html', { height: 720 });
  await seats.open(gm);
  const ada = await seats.join('Ada', undefined, { viewport: SMALL });
  await prompt(ada).fill('Stress 2/9');
  await expect(prompt(ada)).toHaveAccessibleDescription(/Ada/);
  await inspect(ada, 'seat-typing');
  for (const line of ['Stress 2/9', 'Dex +3', 'Longsword d20+7; 1d8+4']) await enter(ada, line);
  await expect(stat(ada, 'Longsword')).toBeVisible();
  await press(ada, 'Stress 4');
  await expect(button(ada, /^Take back: Stress 2 → 4/)).toBeVisible();
  await inspect(ada, 'seat-typed');

  await openMenu(gm, 'Invite players');
  await press(gm, 'Close the table');
  await expect(ada.getByText('The table is closed.')).toBeVisible();
  await sidetable.restart();
  const weekOn = (ahead) => {
    const { now } = Date;
    Date.now = () => now() + ahead;
  };
  await ada.addInitScript(weekOn, WEEK);
  await sidetable.context.addInitScript(weekOn, WEEK);
  gm = await sidetable.open('sidepanel.html', { height: 720 });
  await (await sidetable.worker()).evaluate(weekOn, WEEK);
  await seats.open(gm);
  await ada.reload();
  await expect(meter(ada, 'Stress')).toHaveAccessibleName('Stress, 4 of 9');
  for (const [roll, dice] of [
    ['Dex', /\+ ?3/],
    ['Longsword', /d20\+7; 1d8\+4/],
  ]) {
    await stat(ada, roll).click();
    await press(sheet(ada), /^Roll/);
    await expect(latest(gm)).toContainText(new RegExp(`Ada.*${roll}`));
    await expect(latest(ada)).toContainText(dice);
  }
});
