import { PAGE } from '../../scripts/relay-server.js';
import { KINDS } from '../../seats/wire/bus';
import { expect, inspect } from './support/index.js';
import { pasteMap } from './support/pasted-map.js';
import { button, press } from './support/play.js';
import { awkwardParts, seatsTest as test } from './support/seats.js';

const needs = (page) => page.getByRole('region', { name: 'For you' });
const expectDrawn = (within) =>
  expect
    .poll(() => within.getByRole('img', { name: /^Picture/ }).evaluate((image) => image.naturalWidth))
    .toBeGreaterThan(800);

test('a pasted picture reaches four seats and the players’ view, is sent once, and is kept', async ({
  sidetable,
  seats,
}) => {
  const players = await sidetable.open('players.html', { width: 960, height: 540 });
  const panel = await sidetable.open('sidepanel.html', { height: 720 });
  await seats.open(panel);
  /** For each device, the ids of the slices that have come to it. */
  const slices = [];
  const join = async (name, { viewport, link } = {}) => {
    const page = await seats.device(viewport);
    const own = [];
    slices.push(own);
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => {
        const event = JSON.parse(payload)[2];
        if (event?.kind === KINDS.toSome && JSON.parse(event.content).body.length > 1500) own.push(event.id);
      }),
    );
    return seats.join(name, undefined, { page, link });
  };
  const ada = await join('Ada', { viewport: { width: 360, height: 600 } });
  const ben = await join('Ben', { viewport: { width: 1280, height: 760 } });
  const cy = await join('Cy', { link: PAGE.href + new URL(seats.link).hash });
  const di = await join('Di');
  await press(di, 'Dice');

  await pasteMap(panel);
  await press(panel, 'Show');
  for (const page of [ada, ben, cy, di]) await expectDrawn(needs(page));
  await expectDrawn(players);
  const [sent] = slices;
  expect(sent.length).toBeGreaterThan(1);
  expect(sent.length).toBeLessThanOrEqual(6);
  expect(slices.map((own) => own.toSorted())).toEqual(slices.map(() => sent.toSorted()));
  await inspect(ada, 'seat-picture-shown');
  await inspect(ben, 'seat-picture-wide');
  expect(await ada.evaluate(awkwardParts)).toEqual([]);

  await button(needs(ada), /^Look closer/).click();
  await expectDrawn(ada.getByRole('dialog'));
  expect(await ada.getByRole('dialog').boundingBox()).toMatchObject({ width: 360, height: 600 });
  await press(ada, 'Zoom in');
  await inspect(ada, 'seat-picture-close');
  await ada.keyboard.press('Escape');
  await expect(needs(ada)).toBeEmpty();

  const count = sent.length;
  for (const page of [cy, di]) {
    await page.reload();
    await expectDrawn(needs(page));
  }
  await expectDrawn(needs(await join('Eve')));
  expect(slices.map(({ length }) => length)).toEqual(slices.map(() => count));

  const blocked = await ada.evaluate(
    (src) =>
      new Promise((resolve) => {
        document.addEventListener('securitypolicyviolation', ({ effectiveDirective }) => resolve(effectiveDirective));
        Object.assign(new Image(), { src });
      }),
    `http://127.0.0.1:${seats.port}/map.png`,
  );
  expect(blocked).toBe('img-src');

  await panel.evaluate(() =>
    new Promise((resolve) => {
      indexedDB.open('pictures').onsuccess = ({ target }) => {
        target.result.transaction('pictures', 'readwrite').objectStore('pictures').clear().onsuccess = resolve;
      };
    }).then(() => {}),
  );
  await sidetable.stopWorker();
  const fay = await join('Fay', { viewport: { width: 360, height: 600 } });
  await press(fay, 'Look');
  await expect(fay.getByRole('dialog')).toContainText(
    'This picture is missing. The host’s Sidetable has no copy of it.',
  );
  await fay.keyboard.press('Escape');
  await press(fay, 'Table');
  await inspect(fay, 'seat-picture-missing');
});
