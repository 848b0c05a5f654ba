import { strToU8, zipSync } from 'fflate';
import { expect, inspect, resize, test } from './support/index.js';
import { button, enter, latest, press, sheet } from './support/play.js';

const ABBOT = `---
aliases: [Father Oric]
status: **Dead**
home: "[[North/Inn]]"
tags:
  - npc
---
> [!players] What the village says
> He ==never sleeps==, and keeps [the inn](../North/Inn.md). %%He feeds at night.%%
> - [x] Met at the gate
> - [ ] Owes a favour

\uFEFF# The abbot
> [!infobox]
> ![[abbot.png|300]]
>  |
> ---|---|
> **Status** | \`=this.status\` |
> **Bite** | \`dice:1d20+8|noform|text(+8)\` to hit, \`dice:2d6+3|noform|avg|text(10)\` (\`2d6 + 3\`) |

## Habits
Salt &amp; iron keep him out.[^salt] He carries 1d6 \\+ 20 crowns. #vampire ^purse

> [!warning]- If they open the crypt
> He wakes in 1d4 rounds.

| Hour | Where | With whom | Doing what | Until | Then |
| ---: | --- | --- | --- | --- | --- |
| 6 | [[North/Inn\\|The inn]] | Nobody | Counting<br>the takings | Cockcrow | [[Catacombs]] |

![[North/Inn#Cellar]]

[^salt]: Sea salt only.
`;
const WIDE = `${'|a'.repeat(500)}\n${'|-'.repeat(500)}\n${'|b\n'.repeat(1000)}`;

async function withNotes(sidetable, notes) {
  const page = await sidetable.open('sidepanel.html');
  await press(page, 'Notebook');
  await press(page, 'Import');
  const files = Object.fromEntries(Object.entries(notes).map(([path, text]) => [path, strToU8(text)]));
  const zip = { name: 'vault.zip', mimeType: 'application/zip', buffer: Buffer.from(zipSync(files)) };
  await sheet(page).locator('input[accept]').setInputFiles(zip);
  await press(page, /^Keep \d+ card/);
  await expect(sheet(page)).toBeHidden();
  return page;
}

test('a note reads as it does in its vault, and its dice and links work', async ({ sidetable }) => {
  const page = await withNotes(sidetable, {
    'People/Abbot.md': ABBOT,
    'North/Inn.md': '## Taproom\nWarm.\n## Cellar\nCold, with 2d4 rats.',
    'South/Inn.md': 'Burnt down.',
  });
  await resize(page, { width: 400, height: 1400 });
  await enter(page, 'abbot');
  const card = page.getByRole('region', { name: 'Abbot' });
  await expect(card).toContainText('Cold, with 2d4 rats.');
  await expect(card).not.toContainText(/[*=`\\^%[\]|]|300|&amp|Warm/);
  await inspect(page, 'notebook-vault-note');
  await press(card, 'Roll 1d6 + 20');
  await expect(latest(page)).toContainText('1d6+20');

  await press(card, 'Show');
  const players = await sidetable.open('players.html');
  const shown = players.getByRole('list', { name: 'Cards' });
  await expect(shown).toContainText('He never sleeps, and keeps the inn.');
  await expect(shown).not.toContainText(/feeds|North|Dead/);
  await inspect(players, 'players-vault-note');

  await button(card, 'North/Inn').click();
  await expect(page.getByRole('region', { name: 'Inn' })).toContainText('Warm.');
});

test('a table of 500 columns and 1,000 short rows draws few elements, for the players too', async ({ sidetable }) => {
  const page = await withNotes(sidetable, { 'Wide.md': `> [!players]\n${WIDE.replace(/^/gm, '> ')}` });
  await enter(page, 'wide');
  await press(page, 'Show');
  const players = await sidetable.open('players.html');
  for (const screen of [page, players]) {
    await expect(screen.getByRole('cell', { name: 'b' }).first()).toBeVisible();
    expect(await screen.locator('*').count()).toBeLessThan(2000);
  }
});
