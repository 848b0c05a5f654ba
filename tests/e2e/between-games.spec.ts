import { toCampaign } from './support/campaign.js';
import { expect, inspect, resize } from './support/index.js';
import { enter, press } from './support/play.js';
import { awkwardParts, seatsTest as test } from './support/seats.js';

const recordsOn = (page) =>
  page.evaluate(async () => {
    const asked = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await asked(indexedDB.open('sidetable-seat'));
    const parcels = await asked(database.transaction('parcels').objectStore('parcels').getAll());
    database.close();
    return JSON.stringify([{ ...localStorage }, parcels]);
  });

test('a card is shown to one seat, which has it between games until it leaves', async ({ sidetable, seats }) => {
  const host = await sidetable.open('sidepanel.html');
  await resize(host, { width: 360, height: 600 });
  await toCampaign(host, 'createCampaign', { name: 'The old mill', ruleset: { shipped: 'fifth-edition' } });
  await seats.open(host);
  const ada = await seats.join('Ada', undefined, { viewport: { width: 360, height: 600 } });
  const ben = await seats.join('Ben');
  await ada.getByRole('textbox', { name: 'Name' }).fill('Vesper');
  await press(ada, 'Make Vesper');
  await expect(ada.getByRole('heading', { name: 'Vesper', level: 1 })).toBeVisible();

  await enter(host, '/card Letter: Come to the mill at dusk. // The reeve forged it.');
  await enter(host, '/place The mill: It has stood empty for years. // Smugglers use it.');
  await enter(host, 'show letter to Vesper');
  await enter(host, 'show the mill');
  const forYou = (page) => page.getByRole('region', { name: 'For you' });
  await expect(forYou(ada)).toContainText('For you: Letter and The mill');
  await expect(forYou(ben)).toContainText('The mill');
  await expect(ben.locator('body')).not.toContainText('Letter');
  await press(ada, 'Read');
  await expect(ada.getByRole('dialog')).toContainText('Come to the mill at dusk.');
  await inspect(ada, 'seat-shown-alone');
  await press(ada, 'Close');

  for (const line of ['put away letter', 'put away the mill', '/card Letter: It is a trap. //', 'letter'])
    await enter(host, line);
  await expect(host.getByRole('list', { name: 'Who has seen it' })).toContainText('Seen by Ada, since changed');
  await press(host, 'Show to…');
  await host.getByRole('checkbox', { name: 'Ben' }).check();
  await inspect(host, 'card-show-to');
  await host.keyboard.press('Escape');
  await inspect(host, 'card-holders');
  await enter(host, '/scene The mill');
  await expect(ada.getByRole('log')).toContainText('Scene: The mill');
  await toCampaign(host, 'note', { text: 'The wheel turns by itself.', audience: 'everyone' });
  await expect(ada.getByRole('log')).toContainText('The wheel turns');
  await expect.poll(() => recordsOn(ada)).toMatch(/at dusk.*stood empty|stood empty.*at dusk/);
  await expect.poll(() => recordsOn(ben)).toContain('stood empty');
  expect(await recordsOn(ben)).not.toMatch(/Letter|dusk/);

  await sidetable.context.close();
  await ada.reload();
  await expect(ada.getByRole('region', { name: 'Between games' })).toContainText('Last seen just now');
  await expect(
    ada
      .getByRole('region', { name: 'Vesper’s sheet' })
      .getByRole('button', { name: /Strength/ })
      .first(),
  ).toBeDisabled();
  expect(await ada.evaluate(awkwardParts)).toEqual([]);
  await inspect(ada, 'seat-between-games');
  await press(ada, 'Recap');
  await expect(ada.getByRole('dialog')).toContainText(/The mill.*The wheel turns by itself/);
  await inspect(ada, 'seat-recap');
  await press(ada, 'Close');
  await press(ada, 'What we know');
  await press(ada, /^Letter/);
  await expect(ada.getByRole('dialog')).toContainText(/Come to the mill at dusk.*The mill/);
  await inspect(ada, 'seat-what-we-know');
  expect(await recordsOn(ada)).not.toMatch(/trap|forged|Smugglers/);
  await press(ada, 'Close');

  await press(ada, 'Leave');
  await inspect(ada, 'seat-leave');
  await press(ada, 'Leave and erase');
  await expect(ada.getByText('You have left this table.')).toBeVisible();
  await expect.poll(() => recordsOn(ada)).not.toMatch(/Ada|Vesper|mill|Strength/);
  await ada.reload();
  await expect(ada.getByRole('heading', { name: 'Take a seat' })).toBeVisible();
});
