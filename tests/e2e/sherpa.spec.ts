import { toCampaign } from './support/campaign.js';
import { expect, inspect, test } from './support/index.js';
import {
  button,
  choose,
  ending,
  field,
  latest,
  number,
  openNewCampaign,
  press,
  rollWith,
  startExample,
  tick,
} from './support/play.js';
import { seatsTest } from './support/seats.js';

const group = (surface, name) => surface.getByRole('group', { name, exact: true });

async function shows(panel, told) {
  await expect(latest(panel)).toContainText(told);
  await expect(group(panel, 'Sherpa')).toHaveAttribute('aria-disabled', 'false');
}

async function inView(...locators) {
  for (const locator of locators) await expect(locator).toBeInViewport({ ratio: 1 });
}

test('a party is built, fights with no scrolling at 360 by 600, and has its cards printed', async ({ sidetable }) => {
  const panel = await sidetable.open('sidepanel.html');
  await openNewCampaign(panel);
  await press(panel, 'Set up Sherpa');
  await choose(panel, 'Stopwatch, hundredths');
  await field(panel, 'Name').fill('Mara');
  await number(panel, 'Profession').fill('8');
  await press(panel, 'Suggest Gifts');
  await press(panel, 'Lands on their feet (a reroll an hour)');
  await panel.getByText('Rules for the Gift').click();
  await inspect(panel, 'set-up');
  await press(panel, 'Set out');
  await shows(panel, 'Setting out: Mara');

  // The watch's last digit is the number.
  await press(panel, 'Stop the watch Mara · 80%');
  await shows(panel, 'Mara · Profession');
  const face = Number((await panel.getByRole('img', { name: /last stopped at/ }).textContent()).at(-1)) || 10;
  await expect(latest(panel)).toContainText(face === 8 ? 'Success' : ` by ${Math.abs(face - 8)}`);

  await press(panel, /^Fight/);
  await field(panel, 'Name').fill('Bandit');
  await press(panel, 'Bring them in');
  // The watch's numbers are not scripted, and no number ends a contest.
  await choose(panel, /^Contest/);
  await press(panel, 'Ready');
  await press(panel, /^Stop the watch Mara v Bandit/);
  await expect(button(panel, 'Stop the watch')).toBeFocused();
  await panel.keyboard.press('Enter');
  await shows(panel, 'against Bandit');
  await press(panel, 'Against Bandit');
  await choose(panel, /^Fight/);
  await press(panel, 'Ready');
  await press(panel, /^Real dice/);
  await rollWith(panel, /^Stop the watch Mara/, '5', '5');
  await shows(panel, 'in a fight with Bandit');
  const offers = ['Wound Bandit', 'Reroll Mara', 'Fights Bandit', /^Stop the watch Mara.*72%/];
  await inView(
    ...offers.map((name) => button(panel, name)),
    panel.getByRole('complementary', { name: 'Guidance' }),
    latest(panel).getByText(/^Mara wins/),
  );
  await inspect(panel, 'fight');
  await rollWith(panel, /^Stop the watch Mara/, '0', '2');
  await shows(panel, 'That ends the fight');
  await inView(
    button(panel, 'Stop the watch Mara · 80%'),
    button(panel, 'Wound Bandit'),
    latest(panel).getByText(/^Mara wins/),
  );
  await press(panel, 'Wound Bandit');
  await press(panel, '6 severe out cold');
  await shows(panel, 'Unconscious');

  for (let count = 0; count < 9; count++)
    await toCampaign(panel, 'move', { move: 'addNpc', input: { name: 'Guard', level: 4 } });
  await expect(group(panel, 'Who acts').getByRole('radio')).toHaveCount(11);
  await inView(group(panel, 'Modifier'));

  await press(panel, 'The end');
  await press(panel, 'Won at a price');
  await expect(ending(panel)).toContainText('Mara came through');
  await panel.getByRole('link', { name: 'Print the cards' }).click();
  const paper = await sidetable.pageNamed('print.html');
  await expect(group(paper, 'Mara')).toContainText('Lands on their feet');
  await paper.emulateMedia({ media: 'print' });
  await expect(button(paper, 'Print')).toBeHidden();
  const { width, height } = await group(paper, 'The GM’s aid').boundingBox();
  expect([width, height].map((pixels) => Math.round((pixels / 96) * 25.4))).toEqual([85, 55]);
});

seatsTest('a player answers a call that has a secret modifier', async ({ sidetable, seats }) => {
  const panel = await sidetable.open('sidepanel.html');
  await startExample(panel, 'Sherpa');
  await seats.open(panel);
  const phone = await seats.join('Ada', 'Odile');
  // All that the player's page ever holds, however briefly.
  await phone.evaluate(() => {
    window.held = new Set();
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => window.held.add(document.body.outerHTML)).observe(document.body, everything);
  });

  await tick(panel, 'Secret');
  await press(panel, 'Peek at the secret modifier');
  await choose(panel, '−2 difficult');
  await press(panel, 'Ask Odile');
  await expect(phone.getByRole('region', { name: 'The GM’s call' })).toContainText('keeps the modifier secret');
  await expect(phone.getByText('Your turn')).toBeVisible();
  await choose(phone, 'Agility 6');
  await press(phone, 'Raise Luck to spend');
  await expect(number(panel, 'Luck to spend')).toHaveValue('1');
  await inspect(phone, 'seat-asked');
  await press(phone, 'Stop the watch Odile');

  await expect(latest(phone)).toContainText(/Odile · Agility.*(Success|Failure)/);
  await expect(group(phone, 'Odile’s card').getByRole('img', { name: '2 luck tokens' })).toBeVisible();
  await press(latest(panel), 'Peek at the secret part');
  await expect(latest(panel)).toContainText('Agility 6, modifier −2, luck +3');
  const held = await phone.evaluate(() => [...window.held].join());
  expect(held).toContain('Odile · Agility');
  expect(held).not.toMatch(/−2|difficult|Margin|Score|last stopped/);
});
