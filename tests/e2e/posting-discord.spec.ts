import { replies, serveWebhook, TOKEN } from '../hosts/discord/webhook.js';
import { expect, inspect, test } from './support/index.js';
import { closeSheets, copied, enter, latest, openMenu, press, prompt, results, sheet } from './support/play.js';
import { HOSTILE, noteOpenly, roll, setSwitch, statusLine } from './support/posting.js';

test.use({ launch: { hosts: ['discord.com'], origins: ['https://discord.com/*'] } });

async function paste(panel, address) {
  await panel.getByLabel('Webhook address').fill(address);
  await press(panel, 'Connect Discord');
}

test('a channel in Discord gets its posts through a webhook', async ({ sidetable }) => {
  const webhook = serveWebhook(sidetable.server);
  const panel = await sidetable.open('sidepanel.html');
  await openMenu(panel, 'Posting');
  await paste(panel, ` https://ptb.discord.com/api/webhooks/123/${TOKEN} `);
  await expect(panel.getByRole('region', { name: 'Friday channel' })).toBeVisible();

  await test.step('a webhook is tested without posting, never shown again, and gets no secret', async () => {
    expect(await panel.content()).not.toContain(TOKEN);
    await expect(panel.getByLabel('Webhook address')).toHaveValue('');
    await expect(panel.getByRole('switch', { name: 'Whisper my secrets' })).toHaveCount(0);
    await press(sheet(panel), 'Test');
    await expect(sheet(panel)).toContainText('is ready');
    await paste(panel, `https://discord.com.other.test/api/webhooks/123/${TOKEN}`);
    await expect(panel.getByRole('alert')).toContainText('not a Discord address');
    await inspect(panel, 'posting-discord');
    await closeSheets(panel);
    expect(webhook.postedAt).toEqual([]);

    await enter(panel, 'Is the butler guilty?');
    await roll(panel, '2*3*1d4', 'Posted to Discord');
    await noteOpenly(panel, HOSTILE);
    await noteOpenly(panel, '*'.repeat(2000));
    await expect(latest(panel)).toContainText('Posted to Discord');
    expect(webhook.messages.map((message) => message.replaceAll('\u2060', ''))).toEqual([
      expect.stringMatching(/^2\*3\*1d4 · \d+ · \d$/),
      `Note · ${HOSTILE}`,
      expect.stringMatching(/^Note · \*{1000,}…$/),
    ]);

    await setSwitch(panel, 'Post automatically', false);
    const question = results(panel).filter({ hasText: 'butler' });
    for (const name of ['Reveal', 'Post to Discord']) await press(question, name);
    await expect(question).toContainText('Posted to Discord');
    await press(question, 'Hide again');
    await expect(question).toContainText('Deleted from Discord');
    expect(webhook.messages.splice(0).slice(3)).toEqual(['(deleted)']);
    await setSwitch(panel, 'Post automatically', true);
  });

  await test.step('a dropped connection or a stopped worker leaves a post unconfirmed, and never doubles it', async () => {
    webhook.next.push((save) => save() && { drop: true });
    await roll(panel, '3d4', 'Unconfirmed in Discord. The connection to Discord failed.');

    webhook.next.push((save) => new Promise(save));
    await roll(panel, '1d6', 'Posting to Discord');
    await expect.poll(() => webhook.messages).toHaveLength(2);
    // A post that hangs delays no roll.
    await roll(panel, '1d8', 'Posting to Discord');
    await sidetable.stopWorker();
    await expect(results(panel).nth(1)).toContainText('Unconfirmed in Discord. Sidetable was interrupted');
    await expect(latest(panel)).toContainText('Posted to Discord');
    expect(webhook.messages.map((message) => message.slice(0, 3))).toEqual(['3d4', '1d6', '1d8']);
    await press(statusLine(panel), 'See all 2');
    await inspect(panel, 'posting-troubles');
    await press(sheet(panel).getByRole('listitem').first(), 'Copy');
    await expect(sheet(panel)).toContainText('Copied');
    expect(await copied(panel, () => closeSheets(panel))).toMatch(/^🎲 3d4 → \d/);
  });

  await test.step('an answer that names no message confirms nothing', async () => {
    webhook.next.push(replies.intercepted);
    await prompt(panel).clear();
    await roll(panel, '1d12', 'Unconfirmed in Discord. The answer did not come from Discord');
  });

  await test.step('Discord’s own page is never typed into', async () => {
    sidetable.server.route('/channels/1/2', { body: '<!doctype html><title>Discord</title>' });
    const overlay = await sidetable.float(await sidetable.visit('https://discord.com/channels/1/2'));
    await openMenu(overlay, 'Posting');
    await expect(sheet(overlay)).toContainText('Roll20 inside a Discord Activity cannot be connected');
    await inspect(overlay, 'posting-activity');
    await overlay.page().close();
  });

  await test.step('a week later, the recap can be posted', async () => {
    await prompt(panel).clear();
    await noteOpenly(panel, 'The bridge fell');
    await expect(latest(panel)).toContainText('Posted to Discord');
    await panel.clock.setFixedTime(Date.now() + 7 * 86_400_000);
    await panel.reload();
    await press(panel.getByRole('region', { name: 'Recap' }), 'Post the recap');
    await expect.poll(() => webhook.messages.at(-1)).toMatch(/^Last time in My table.*The bridge fell/);
  });
});
