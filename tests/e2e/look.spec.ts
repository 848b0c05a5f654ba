import { DRAKE as MARSH_DRAKE } from '../engine/support/creatures';
import { toCampaign } from './support/campaign.js';
import { expect, inspect, resize, test } from './support/index.js';
import { expectInView, expectNoNestedScroller, overlayOf360By600 } from './support/layout.js';
import { button, enterAll, latest, press, prompt, startExample } from './support/play.js';
import { command } from './support/storage.js';

const TRACKERS = {
  Sinking: '/clock Sinking 3/6',
  Alarm: '/clock Alarm 1/4',
  Gold: '/counter Gold 120',
  Torches: '/counter Torches 4/6',
  Heat: '/counter Heat 2/9',
  Date: '/words Date: 3 Frostmoon',
};
const FIGHT = 'Ilse 19 hp30 pc, Marsh drake 16 hp98, Torv 14 hp27 pc, Eel x2 11 hp9, Wynn 8 hp24 pc';
const DRAKE = `/person Marsh drake: Bite d20+7, 2d10+4 piercing. ${'It waits under the ferry for the tide. '.repeat(40)}`;

const row = (surface, name) => surface.locator('.fight-row').filter({ hasText: name });
const openThing = (surface) => surface.getByRole('region', { name: 'Open on Play' });

/** The results are always the last column. */
async function expectSideBySide(page, ...others) {
  const columns = [...others, page.getByRole('log')];
  await expectInView(...columns);
  const boxes = await Promise.all(columns.map((column) => column.boundingBox()));
  for (const [place, { x }] of boxes.slice(1).entries())
    expect(x).toBeGreaterThan(boxes[place].x + boxes[place].width - 1);
  await expectNoNestedScroller(page);
}

const shoot = (page, name) => process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });

test('at 360×600 the overlay has the scene, six trackers, the fight and the result in view', async ({ sidetable }) => {
  const overlay = await overlayOf360By600(sidetable);
  await expect(prompt(overlay)).toBeFocused();
  await command(overlay, 'addCreatures', { source: 'Bestiary', creatures: [MARSH_DRAKE] });
  await enterAll(overlay, '/scene The burning ferry', ...Object.values(TRACKERS), `/fight ${FIGHT}`);
  await enterAll(overlay, 'ilse -9', 'torv concentrating', 'eel 2 prone');
  await press(overlay, 'Next turn');
  await overlay.getByRole('checkbox', { name: 'Target Ilse' }).check();
  await press(overlay, 'Bite +7');
  const chips = [
    overlay.getByRole('region', { name: 'Scene' }),
    ...Object.keys(TRACKERS).map((name) => overlay.getByRole('group', { name })),
  ];
  const result = overlay.getByRole('log').getByRole('article').filter({ hasText: 'Bite' });
  await expect(row(overlay, /Marsh drake/)).toHaveAttribute('aria-current', 'true');
  await expectInView(...chips, overlay.getByRole('region', { name: 'Fight' }), result);
  await expectNoNestedScroller(overlay);
  await inspect(overlay, 'look-fight');

  await press(overlay, / more of Marsh drake$|^More of Marsh drake$/);
  await inspect(overlay, 'look-more-rolls');
  await overlay.page().keyboard.press('Escape');
  await row(overlay, /Torv/).click();
  await press(overlay, /^Max 27/);
  await inspect(overlay, 'look-row');
  await row(overlay, /Torv/).click();

  await press(overlay, 'Tick Sinking');
  await press(overlay, /^Sinking 4\/6/);
  await expectInView(button(overlay, 'Raise Sinking'));
  await inspect(overlay, 'look-clock');
  await overlay.page().keyboard.press('Escape');
  await expect(button(overlay, 'Raise Sinking')).toHaveCount(0);

  await enterAll(overlay, '/fight Rat x14 5 hp2', 'rat 13 turn', 'd20+7 Bite');
  const next = [/Rat 13/, /Rat 14/, /Ilse/, /Marsh drake/].map((name) => row(overlay, name));
  await expectInView(...chips, ...next, button(overlay, 'Next turn'), latest(overlay));
  await inspect(overlay, 'look-long-fight');

  await enterAll(overlay, DRAKE);
  await prompt(overlay).fill('marsh drake');
  await overlay.getByRole('option').filter({ hasText: 'Person' }).click();
  await press(openThing(overlay), /2d10\+4/);
  await expect(latest(overlay)).toContainText('2d10');
  await expectInView(latest(overlay));
  await expectNoNestedScroller(overlay);
  // The card is cut off, so the results take no more room than the latest needs.
  const roomUnderLatest = async () => {
    const rolled = await latest(overlay).boundingBox();
    return (await overlay.getByRole('navigation').boundingBox()).y - rolled.y - rolled.height;
  };
  await expect.poll(roomUnderLatest).toBeLessThan(12);
  await inspect(overlay, 'look-open-card');
  await overlay.page().keyboard.press('Escape');
  await expectInView(next[0]);

  await press(overlay, 'Fold to a pill');
  await press(overlay, 'Unfold');
  await expect(prompt(overlay)).toBeFocused();
});

test('a wide window has what is true, what is open and what happened side by side', async ({ sidetable }) => {
  const page = await sidetable.open('sidepanel.html');
  await resize(page, { width: 1280, height: 640 });
  await enterAll(page, '/scene The burning ferry', ...Object.values(TRACKERS), '/thread Who paid the ferryman?', DRAKE);
  await shoot(page, 'look-wide-idle');
  await enterAll(page, `/fight ${FIGHT}`, '/next', 'd20+7 Bite');
  await expect(openThing(page).getByRole('heading', { name: 'Marsh drake' })).toBeVisible();
  await expectSideBySide(page, page.getByRole('region', { name: 'Fight' }), openThing(page));
  await shoot(page, 'look-wide-fight');

  await startExample(page, 'Sherpa');
  await toCampaign(page, 'createCharacter', { name: 'Ilse' });
  await enterAll(page, TRACKERS.Alarm, 'd6');
  const game = page.getByRole('group', { name: 'Sherpa' });
  await expectSideBySide(page, page.getByRole('group', { name: 'Alarm' }), game);
  await shoot(page, 'look-wide-game');
  await resize(page, { width: 360, height: 600 });
  await expectInView(page.getByRole('group', { name: 'Alarm' }), game, latest(page));
  await expectNoNestedScroller(page);
  await inspect(page, 'look-game');
  await resize(page, { width: 320, height: 300 });
  for (const name of [/^Stop the watch/, 'Journal'])
    await button(page, name).click({ trial: true, position: { x: 20, y: 2 } });
});

test('the party is a line each, and a roll from a sheet shows its outcome under it', async ({ sidetable }) => {
  const overlay = await overlayOf360By600(sidetable);
  await command(overlay, 'createCampaign', { name: 'The Dimmer job', ruleset: { shipped: 'forged-in-the-dark' } });
  await expect(overlay.getByRole('region', { name: 'How to begin' })).toContainText('Forged in the Dark');
  await inspect(overlay, 'look-no-characters');
  for (const [name, stress] of [
    ['Vesper', 3],
    ['Bricks', 7],
    ['Quill', 1],
  ])
    await toCampaign(overlay, 'createCharacter', { name, edits: [{ do: 'set', field: 'stat:stress', value: stress }] });
  await enterAll(overlay, '/scene The counting house', TRACKERS.Alarm, 'd6');
  const party = overlay.getByRole('region', { name: 'Party' });
  await expect(party.getByRole('button')).toHaveText([/Vesper.*3\/9/, /Bricks.*7\/9/, /Quill.*1\/9/]);
  await expectInView(party, latest(overlay));
  await inspect(overlay, 'look-party');

  await press(party, /^Vesper/);
  await press(openThing(overlay), /^Prowl/);
  await press(overlay, /^Roll/);
  await expect(latest(overlay)).toContainText('Prowl');
  await expectInView(latest(overlay));
  await expectNoNestedScroller(overlay);
  await inspect(overlay, 'look-sheet');
  await overlay.page().keyboard.press('Escape');
  await expectInView(party);

  const wide = await sidetable.open('sidepanel.html', { width: 1280, height: 640 });
  await press(wide, /^Bricks/);
  await expectSideBySide(wide, wide.getByRole('region', { name: 'Party' }), openThing(wide));
  await shoot(wide, 'look-wide-sheet');
});
