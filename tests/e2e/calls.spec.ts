import { openHead, toCampaign } from './support/campaign.js';
import { expect, inspect } from './support/index.js';
import {
  button,
  choose,
  enter,
  enterAll,
  field,
  latest,
  number,
  openMenu,
  press,
  prompt,
  results,
  rollWith,
  sheet,
  typeDice,
} from './support/play.js';
import { awkwardParts, seatsTest as test } from './support/seats.js';

const SMALL = { width: 360, height: 600 };
const needs = (seat) => seat.getByRole('region', { name: 'For you' });
const roll = (seat) => button(needs(seat), /^Roll/);
const bar = (gm) => gm.getByRole('region', { name: /^Call for/ });

test('four seats answer one call at once, and initiative is called into a fight', async ({ sidetable, seats }) => {
  test.slow();
  const gm = await sidetable.open('sidepanel.html', SMALL);
  await toCampaign(gm, 'createCampaign', { name: 'The ash pit', ruleset: { shipped: 'fifth-edition' } });
  await enterAll(gm, '/character Ilse: Dexterity 18', '/character Torv: Dexterity 12', '/character Wynn: Dexterity 8');
  await toCampaign(gm, 'addPerson', { name: 'Moth' });
  await seats.open(gm);
  const phones = [];
  for (const [player, part] of Object.entries({ Ada: 'Ilse', Ben: 'Torv', Cy: 'Moth', Dee: 'Wynn' }))
    phones.push(await seats.join(player, part, { viewport: SMALL }));
  const [ada, ben, cy, dee] = phones;
  const torv = (await openHead(gm)).board.people.find(({ name }) => name === 'Torv');
  await toCampaign(gm, 'setOwnDice', { person: torv.id, own: true });
  await openMenu(gm, 'Players’ view');
  const players = await sidetable.pageNamed('players.html');
  const entry = (screen) => results(screen).filter({ hasText: 'Dex save' });

  await test.step('each seat has its own button, on every tab', async () => {
    await prompt(gm).fill('/call dex save dc 15');
    await expect(gm.getByRole('region', { name: 'What Enter will do' })).toContainText(
      /Ilse\s*d20\+4.*Moth\s*gives the bonus/,
    );
    await inspect(gm, 'call-preview');
    await prompt(gm).press('Enter');
    await expect(roll(ada)).toHaveAccessibleName(/^Roll Dex save d20\+4/);
    await expect(roll(ada)).toHaveAccessibleDescription(/Against 15.*Success\s*50%/);
    await inspect(ada, 'call-seat');
    await press(dee, 'Story');
    await expect(roll(dee)).toBeInViewport({ ratio: 1 });
    await number(needs(cy), 'Your bonus').fill('30');
    await expect(roll(cy)).toHaveAccessibleName(/d20\+30/);
    await press(cy, 'Choices for Dex save');
    expect(await needs(cy).evaluate(awkwardParts)).toEqual([]);
    await inspect(cy, 'call-no-sheet');
  });

  await test.step('three answer at once, one with real dice, and the fourth not at all', async () => {
    await sidetable.stopWorker();
    await enter(gm, 'd4');
    await Promise.all([roll(ada).dblclick(), roll(cy).click(), rollWith(needs(ben), /^Roll Dex save/, '3')]);
    for (const screen of [gm, players, ...phones]) {
      await expect(entry(screen)).toHaveCount(1);
      await expect(entry(screen)).toContainText(
        /1 to roll.*Ilse.*(Success|Failure).*Torv.*Failure \(4\).*Wynn.*has not rolled.*Moth.*Success/,
      );
    }
    await expect(bar(gm)).toContainText('Waiting for Wynn');
    await inspect(gm, 'call-host');
    await inspect(players, 'call-players');
    await press(bar(gm), 'Close the call');
    await expect(entry(dee)).toContainText(/Wynn.*did not roll/);
    await expect(roll(dee)).toHaveCount(0);

    await press(gm, 'Correct a result');
    await inspect(gm, 'call-answers');
    await field(sheet(gm), 'Wynn’s total').fill('16');
    await gm.keyboard.press('Enter');
    await expect(entry(dee)).toContainText(/Wynn.*Success \(16\)/);
    await gm.keyboard.press('Escape');
  });

  await test.step('a press on a sheet calls for a roll with secret results', async () => {
    await enter(gm, 'ilse');
    await press(gm, /^Perception/);
    await inspect(gm, 'call-from-sheet');
    await press(gm, 'Call for this roll');
    await number(sheet(gm), 'DC or AC').fill('4711');
    await choose(sheet(gm), 'The results');
    await inspect(gm, 'call-new');
    await press(gm, 'Call for the roll');
    await expect(roll(ben)).toHaveAccessibleDescription('Only the GM sees the result');
    await roll(ben).click();
    await expect(latest(ben)).toContainText('Rolled in secret: Torv');
    await expect(latest(gm)).toContainText(/Torv.*Failure.*Against 4,711/);
    await inspect(gm, 'call-secret');
    await expect(latest(ben)).not.toContainText(/Failure|711/);
  });

  await test.step('the popup rolls for the rest', async () => {
    const popup = await sidetable.openPopup(gm);
    await expect(bar(popup)).toContainText('Waiting for Ilse, Wynn and Moth');
    await inspect(popup, 'call-popup');
    await press(popup, 'Roll the rest');
    await expect(latest(ada)).toContainText('4 rolled');
    await popup.close();
    await gm.bringToFront();
  });

  await test.step('initiative sets the order', async () => {
    await enterAll(gm, '/call initiative', '/fight Ogre 25 hp59');
    await number(needs(cy), 'Your bonus').fill('40');
    await Promise.all([roll(cy).click(), roll(ada).click(), rollWith(needs(ben), /^Roll Initiative/, '1')]);
    await expect(bar(gm)).toContainText('Waiting for Wynn');
    await inspect(gm, 'call-initiative');
    await press(gm, 'Real dice');
    await press(bar(gm), 'Roll the rest');
    await typeDice(gm, '1');
    await expect(bar(gm)).toHaveCount(0);
    expect((await openHead(gm)).board.fight.order.map(({ name }) => name)).toEqual([
      'Moth',
      'Ogre',
      'Ilse',
      'Torv',
      'Wynn',
    ]);
    await expect(needs(cy)).toContainText('Your turn');
  });
});
