import { openHead, toCampaign } from './support/campaign.js';
import { expect, inspect, resize, test } from './support/index.js';
import { button, enter, latest, press, prompt, results, typeDice } from './support/play.js';
import { seatsTest } from './support/seats.js';

const heightOf = async (entry) => (await entry.boundingBox()).height;

test('the latest result is a small card, earlier ones are lines, and changes fold away', async ({ sidetable }) => {
  const app = await sidetable.open('sidepanel.html');
  await resize(app, { width: 360, height: 900 });
  const lines = [
    'npc',
    '/note The mayor did it',
    'd20+7; 1d8+4',
    '/counter Gold 100',
    'gold +15',
    'Is the clerk awake?',
  ];
  for (const [place, line] of lines.entries()) {
    await enter(app, line);
    await expect(results(app)).toHaveCount(place + 1);
  }
  expect(await heightOf(latest(app))).toBeLessThan(115);
  await inspect(app, 'results-question');

  await enter(app, '4d6kh3 # Strength');
  await enter(app, 'gold +5');
  await expect(latest(app)).toContainText('115 → 120');
  const heights = await Promise.all((await results(app).all()).map(heightOf));
  expect(heights).toEqual([24, expect.any(Number), 24, 1, 1, 24, 24, 24]);
  expect(heights[1]).toBeLessThan(110);
  await inspect(app, 'results');

  await press(app, '2 changes');
  expect(await heightOf(results(app).nth(3))).toBe(24);
  const npc = results(app).last();
  await press(npc, 'Show in full');
  await expect(button(npc, 'Keep')).toBeVisible();
  await results(app).nth(2).hover();
  await inspect(app, 'results-opened');

  // A player's roll may arrive at any moment, and must not close what the GM is doing with an entry.
  await press(latest(app), 'More for this entry');
  await enter(await sidetable.open('popup.html'), 'd20');
  await expect(results(app)).toHaveCount(9);
  await app.bringToFront();
  await expect(button(app, 'Copy')).toBeVisible();
  await inspect(app, 'results-menu');
});

test('sixty pins leave the popup’s result in view, and each can be reached', async ({ sidetable }) => {
  const app = await sidetable.open('sidepanel.html');
  for (let pin = 1; pin <= 57; pin++) {
    await prompt(app).fill(`d20+${pin} Attack ${pin}`);
    await press(app, `Pin Attack ${pin}`);
  }
  await expect(button(app, 'Attack 57')).toBeAttached();
  const popup = await sidetable.openPopup(await sidetable.visit());
  await press(popup, 'Attack 57');
  await expect(latest(popup)).toContainText('d20+57');
  await expect(latest(popup)).toBeInViewport({ ratio: 1 });
  await inspect(popup, 'popup-pins');
  await enter(popup, 'npc');
  await expect(button(latest(popup), 'Keep')).toBeInViewport();
  await expect(button(popup, 'Side panel')).toBeInViewport({ ratio: 1 });
  await inspect(popup, 'popup-pins-npc');
});

const FORD = `
name: The Ford
solo: true
checks:
  Action:
    roll: { action: d6 + @stat, a: d10, b: d10 }
    outcomes:
      - { name: Strong hit, when: action > a and action > b, tone: good }
      - { name: Weak hit, when: action > a or action > b, tone: mixed }
      - { name: Miss, tone: bad }
    flags: [{ name: Match, when: a = b }]
sheet:
  Stats:
    - { name: Edge, start: 3 }
    - { name: Momentum, type: meter, max: 10, start: 9 }
    - { name: Supply, type: meter, max: 5, start: 5 }
moves:
  Wade:
    check: Action
    stats: [Edge]
    outcomes:
      Miss:
        text: ${'The river takes its toll, and you must say what it is. '.repeat(5)}
        offers: [Momentum -1, Supply -1, Toll, Wade]
      Strong hit: { text: You are across., offers: [Momentum +1] }
spends:
  Burn momentum: { cost: Momentum = 2, set: { action: "@momentum" } }
tables:
  Toll: [A boot, An hour]
`;

seatsTest(
  'a check says what it means everywhere, and its player chooses what follows',
  async ({ sidetable, seats }) => {
    const panel = await sidetable.open('sidepanel.html');
    await resize(panel, { width: 360, height: 600 });
    await toCampaign(panel, 'setRuleset', { text: FORD });
    await toCampaign(panel, 'createCharacter', { name: 'Kaya' });
    await seats.open(panel);
    const ada = await seats.join('Ada', 'Kaya', { viewport: { width: 360, height: 600 } });
    const person = (await openHead(panel)).board.people[0].id;
    await press(panel, 'Real dice');
    await expect(button(panel, 'Real dice')).toHaveAttribute('aria-pressed', 'true');
    await toCampaign(panel, 'rollCheck', { person, move: 'Wade' });
    await typeDice(panel, '2 8 8');
    await press(panel, 'Real dice');

    const popup = await sidetable.open('popup.html');
    const players = await sidetable.open('players.html');
    for (const [name, surface] of Object.entries({ panel, popup, ada, players })) {
      await surface.bringToFront();
      await expect(latest(surface)).toContainText(/Kaya · Wade.*Miss 5 Match.*\+3.*The river takes its toll/);
      if (surface === players) await expect(button(players, 'Supply −1')).toHaveCount(0);
      else await expect(button(latest(surface), 'Wade')).toBeInViewport({ ratio: 1 });
      await inspect(surface, `check-${name}`);
    }

    for (const line of ['d20', 'd12']) await enter(panel, line);
    await expect(latest(ada)).toContainText('d12');
    await expect(button(ada, /^Burn momentum: strong hit/)).toBeInViewport({ ratio: 1 });
    await inspect(ada, 'check-held');
    await press(ada, /^Burn momentum/);
    await expect(latest(ada)).toContainText(/Strong hit 9.*You are across/);
    await press(ada, 'Momentum +1');
    await expect(latest(panel)).toContainText('Momentum 2 → 3');
    await expect(button(panel, 'Momentum +1')).toBeDisabled();
    await inspect(panel, 'check-taken');
    await press(ada, 'Put it away');
    await expect(button(ada, 'Momentum +1')).toHaveCount(0);
    expect(await heightOf(latest(ada))).toBeLessThan(50);
  },
);
