import { toCampaign } from './support/campaign.js';
import { expect, inspect } from './support/index.js';
import { button, enter, field, latest, press, prompt, results, sheet } from './support/play.js';
import { awkwardParts, seatsTest as test } from './support/seats.js';

const SMALL = { width: 360, height: 600 };

const whisperAt = (phone) => phone.getByRole('region', { name: 'Whisper' });
const inbox = (surface) => surface.getByRole('region', { name: 'Whispers to you' });
const pause = (screen) => screen.getByRole('alert').filter({ hasText: 'The game is paused' });

test('a whisper goes each way, a seat rolls for the GM alone, and a seat pauses the game', async ({
  sidetable,
  seats,
}) => {
  test.slow();
  const gm = await sidetable.open('sidepanel.html', SMALL);
  await toCampaign(gm, 'createCampaign', { name: 'The reeve’s tithe' });
  await seats.open(gm);
  const ada = await seats.join('Ada', undefined, { viewport: SMALL });
  const ben = await seats.join('Ben', undefined, { viewport: SMALL });
  await enter(ada, '/character Vesper: Stress 2/9, Prowl +2');
  await expect(ada.getByRole('heading', { level: 1 })).toHaveText('Vesper');
  const badge = () => gm.evaluate(() => chrome.action.getBadgeText({}));

  await prompt(gm).fill('/w vesper The reeve is lying');
  await expect(gm.getByRole('region', { name: 'What Enter will do' })).toContainText('seen by you and Ada (Vesper)');
  await prompt(gm).press('Enter');
  await expect(whisperAt(ada)).toContainText('The reeve is lying');
  for (const part of [whisperAt(ada), ada.getByRole('banner'), ada.getByRole('form', { name: 'Dice' })])
    expect(await part.evaluate(awkwardParts)).toEqual([]);
  await inspect(ada, 'seat-whispered');
  await press(ada, 'Reply');
  await field(ada, 'Your words').fill('I lift the reeve’s ledger while the others keep him talking.');
  await inspect(ada, 'seat-whispering');
  await press(ada, 'Whisper it');
  await expect(whisperAt(ada)).toBeHidden();

  await press(ada, 'For the GM alone');
  await inspect(ada, 'seat-for-the-gm');
  await ada.getByRole('switch', { name: /^Roll for the GM alone/ }).click();
  await enter(ada, 'prowl');
  await expect(latest(ada)).toContainText(/Prowl.*Private/);
  await expect(inbox(gm)).toContainText('I lift the reeve’s ledger');
  await expect.poll(badge).toBe('2');
  await inspect(gm, 'whisper-inbox');
  await press(inbox(gm), 'Reply');
  await expect(sheet(gm)).toContainText(/ledger.*Prowl/s);
  await field(gm, 'Your words').fill('A page is torn out.');
  await inspect(gm, 'whisper-reply');
  await field(gm, 'Your words').press('Enter');
  await expect(inbox(gm)).toBeHidden();
  await expect(whisperAt(ada)).toContainText('A page is torn out.');
  await press(ada, 'Leave it in the story');
  await press(ada, 'Story');
  await expect(results(ada).filter({ hasText: 'Private' })).toHaveCount(4);
  await inspect(ada, 'seat-whispers-story');

  await enter(ben, '/w gm Who has the ledger?');
  await press(ben, 'Story');
  await expect(results(ben)).toHaveText([/Who has the ledger/]);

  const players = await sidetable.open('players.html', { width: 1024, height: 576 });
  const popup = await sidetable.open('popup.html', { width: 360, height: 480 });
  const overlay = await sidetable.float(await sidetable.visit());
  await press(overlay, /^Fold/);
  await expect(overlay.getByText('1 whisper')).toBeVisible();
  await press(ben, 'Ask for a pause');
  await inspect(ben, 'seat-asking-for-a-pause');
  await press(ben, 'Pause the game');
  const screens = [gm, popup, overlay, players, ada, ben];
  for (const screen of screens) await expect(pause(screen)).toBeVisible();
  await expect.poll(badge).toBe('II');
  for (const [name, screen] of Object.entries({ popup, overlay, players, ada }))
    await inspect(screen, `paused-${name}`);

  await test.step('however much needs a player, the tab that they choose has room, and so has their roll', async () => {
    await enter(gm, `/w Ben ${'The reeve’s shadow falls the wrong way. '.repeat(20)}`);
    await expect(whisperAt(ben)).toBeVisible();
    await enter(gm, '/call d20');
    await expect(button(ben.getByRole('region', { name: 'For you' }), /^Roll/)).toBeInViewport({ ratio: 1 });
    await press(ben, 'Dice');
    await enter(ben, '1d1+40');
    await expect(latest(ben).getByText('41', { exact: true })).toBeInViewport({ ratio: 1 });
    await press(ben, 'Table');
    expect((await ben.getByRole('region', { name: 'Table' }).boundingBox()).height).toBeGreaterThan(80);
  });

  await sidetable.stopWorker();
  await players.reload();
  await expect(pause(players)).toBeVisible();
  await button(gm, 'Go on').click();
  for (const screen of screens) await expect(pause(screen)).toBeHidden();
});
