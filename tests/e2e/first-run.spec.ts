import { expect, inspect, resize } from './support/index.js';
import { button, field, latest, press, prompt, reach, results } from './support/play.js';
import { seatsTest as test, unfoldRelays } from './support/seats.js';

test.use({ launch: { keepWelcome: true } });

test('the first-run page rolls in one click and starts a game in two', async ({ sidetable: { welcome } }) => {
  await resize(welcome, { width: 1200, height: 760 });
  await expect(prompt(welcome)).toBeFocused();
  await press(welcome, 'Is the gate guarded?');
  await expect(latest(welcome)).toContainText(/Yes|No/);
  await inspect(welcome, 'welcome');
  await press(welcome, 'Choose a game to play');
  await press(welcome, 'Play the example of Holiday Anomalies Division');
  await expect(button(welcome, 'Roll for Holly')).toBeInViewport();
});

test('it invites in two clicks, and a player joins and plays by keyboard alone', async ({
  sidetable: { welcome },
  seats,
}) => {
  await press(welcome, 'Invite players');
  // A GM could keep the public relays. A test never does.
  await unfoldRelays(welcome);
  await field(welcome, 'Relays').fill(seats.relay);
  await expect(field(welcome, 'Relays')).toHaveValue(seats.relay);
  await inspect(welcome, 'seat-opening');
  await press(welcome, 'Open the table');

  const ada = await seats.device();
  await ada.goto(await field(welcome, 'Invitation link').inputValue());
  await expect(field(ada, 'Your name')).toBeFocused();
  await ada.keyboard.type('Ada\n');
  await press(welcome, 'Admit Ada');
  await reach(prompt(ada), 'End');
  await ada.keyboard.type('1d20\n');
  await expect(latest(ada)).toContainText('Ada');

  await press(welcome, 'Close');
  await press(welcome, 'Choose a game to play');
  await press(welcome, 'Play the example of Holiday Anomalies Division');
  await press(welcome, 'Invite players');
  await welcome.getByRole('radio', { name: 'Those of My table' }).check();
  await expect(field(welcome, 'Relays')).toHaveValue(seats.relay);
  await press(welcome, 'Open the table');
  await reach(ada.getByText('Take a part'));
  await reach(ada.getByRole('radio', { name: 'Holly' }), 'Space');
  await reach(button(ada, 'Ask for this part'));
  await press(welcome, 'Admit Ada');
  await reach(button(ada, 'Roll for Holly'));
  await expect(results(ada).filter({ hasText: 'Holly · ' })).toHaveCount(1);
  await reach(button(ada, 'Story'));
  await expect(ada.getByRole('region', { name: 'Story' })).toContainText('Holly · ');
  await inspect(ada, 'seat-story');
  await expect(button(ada, 'Story')).toBeFocused();
});

test('a new campaign asks what is being played, and the popup asks nothing', async ({ sidetable }) => {
  const { welcome } = sidetable;
  const popup = await sidetable.open('popup.html');
  await expect(button(popup, 'Yes / No')).toBeVisible();
  await expect(popup.getByRole('main')).not.toContainText(/playing|Clue Shape/);

  await welcome.bringToFront();
  await resize(welcome, { width: 1200, height: 760 });
  await press(welcome, 'Choose a game to play');
  for (const name of ['Set up Holiday Anomalies Division', /^Fifth edition/, 'Just dice and oracles'])
    await expect(button(welcome, name)).toBeInViewport();
  await inspect(welcome, 'new-campaign-games');

  const panel = await sidetable.open('sidepanel.html');
  await resize(panel, { width: 360, height: 600 });
  await inspect(panel, 'first-campaign');
  await press(panel, 'A ruleset');
  await inspect(panel, 'new-campaign-rulesets');
  await press(panel, /^Forged in the Dark/);
  await expect(button(panel, 'Campaign: Forged in the Dark')).toBeVisible();
  await inspect(panel, 'new-campaign-made');
});
