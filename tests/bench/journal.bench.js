import { expect } from '@playwright/test';
import { run } from '../../scripts/programs.js';
import { press } from '../e2e/support/play.js';
import { median } from './support/measure.js';
import { awaitLayout, rollOnce } from './support/probes.js';
import { inTurns, report, rows } from './support/ratios.js';
import { launchWith } from './support/seed.js';

const PATIENT = { timeout: 120_000 };

async function compare(measure, count, prepare) {
  const sidetable = await launchWith({ count });
  const popup = await sidetable.open('popup.html');
  const rolls = (before) => async () => {
    const panel = await sidetable.open('sidepanel.html');
    await press(panel, 'Journal');
    await panel.getByText('Show earlier entries').waitFor();
    await before?.(panel);
    const times = [];
    for (let roll = 0; roll < 15; roll++) times.push(await rollOnce(popup, panel, awaitLayout));
    await panel.close();
    return median(times);
  };
  const [usual, loaded] = await inTurns(3, [rolls(), rolls(prepare)]);
  report(measure, loaded, usual, 'ms', 1.2);
  await sidetable.close();
}

if (!run('npm', 'run', 'build', '--silent')) process.exit(1);

await compare('a roll, 2,000 entries shown / 30', 2000, async (panel) => {
  const shown = () => panel.locator('.journal article').count();
  for (let count = await shown(); count < 2000; count = await shown()) {
    await panel.getByText('Show earlier entries').dispatchEvent('click');
    await expect.poll(shown, PATIENT).toBeGreaterThan(count);
  }
});
await compare('a roll, a fruitless search on 100,000 entries / none', 100_000, async (panel) => {
  await panel.getByRole('textbox', { name: 'Search the journal' }).fill('zeppelin');
  await panel.getByText('Nothing matches').waitFor(PATIENT);
});
console.table(rows);
