import { expect } from 'vitest';
import { isPublic } from '../../../engine/model/audience';
import { campaignOfKey } from '../../../engine/save/head';
import { seeded } from '../../engine/support/dice';
import { troublesOf } from './troubles';

const MASK = 'Keep the next result secret';

/**
 * Types ahead of a worker that stalls, is stopped, answers out of order and serves other surfaces first, and closes the
 * surface at any moment. Each line holds a word of its own, by which it is traced afterwards.
 */
export async function typeRestlessly(app, { seed, steps }) {
  const { table, browser } = app;
  const random = seeded(seed);
  const oneOf = (items) => items[random(items.length) - 1];
  const troubles = troublesOf(browser);
  const { id: home } = await table.head();
  const { campaign: elsewhere } = await table.do('createCampaign', { name: 'Another group' });
  await table.do('openCampaign', { campaign: home });
  await app.settled();

  const box = () => app.get('textbox', 'Roll or ask');
  const isMasked = () => app.get('button', MASK).getAttribute('aria-pressed') === 'true';
  const isPreviewedAsSecret = () => /only you/.test(app.find('region', 'What Enter will do')?.textContent ?? '');
  const keys = (pressed) => {
    box().focus();
    // Drawing is put off for a moment after Enter, or until the next key, and the screen is read straight away.
    return app.keys(`${pressed}{Shift}`);
  };

  /** Every line that was begun, with what the screen said of it. */
  const lines = [];
  const trail = [];
  let endTrouble = null;
  const inBox = () => lines.find(({ text }) => text === box().value);
  const putAway = () => box().value !== '' && keys('{Escape}');
  const begin = async (form, more) => {
    await putAway();
    const word = `Zq${lines.length}x`;
    const line = { word, text: form.replace('$', word), secret: isMasked(), ...more };
    lines.push(line);
    trail.push(line.text);
    await app.fill('Roll or ask', line.text);
    return line;
  };
  const sent = [];
  const send = async () => {
    const line = inBox();
    if (!line) return;
    line.secret ||= isMasked() || isPreviewedAsSecret();
    if (!sent.includes(line)) sent.push(line);
    else line.sentAgain = true;
    line.mustLand = !line.refused;
    await keys('{Enter}');
  };
  const calm = async () => {
    endTrouble?.();
    endTrouble = null;
    await app.settled();
  };

  const habits = {
    roll: [5, () => begin('1d20 $').then(send)],
    note: [2, () => begin(oneOf(['/note $', 'Is $ here?'])).then(send)],
    slip: [1, () => begin('1/(d1-1) $', { refused: true }).then(send)],
    halfALine: [3, () => begin('1d20 $')],
    enter: [2, send],
    escape: [1, putAway],
    mask: [
      3,
      async () => {
        if (isMasked() || isPreviewedAsSecret()) return;
        await keys('{Alt>}g{/Alt}');
        if (inBox()) inBox().secret = true;
      },
    ],
    pinAndRoll: [
      1,
      async () => {
        const line = await begin('1d20 $', { pinned: true });
        await app.press(`Pin ${line.word}`);
        await calm();
        await putAway();
        // Another roll uses the mask up first.
        await begin('1d4 $').then(send);
        await app.press(new RegExp(`^${line.word}`));
      },
    ],
    followOn: [
      2,
      async () => {
        const clock = await begin('/clock $ 6');
        await send();
        await app.fill('Roll or ask', `${clock.word} +2`);
        await keys('{Enter}');
        clock.ticked = true;
      },
    ],
    trouble: [
      5,
      async () => {
        await calm();
        const name = oneOf(Object.keys(troubles));
        trail.push(name);
        endTrouble = troubles[name]();
      },
    ],
    calm: [1, calm],
    cutIn: [1, () => void table.send('note', { campaign: home, text: 'From another surface' })],
    leaveAndReturn: [
      1,
      async () => {
        await calm();
        const resume = browser.stall();
        const left = table.send('openCampaign', { campaign: elsewhere });
        await begin('1d20 $').then(send);
        resume();
        await left;
        await app.settled();
        await table.do('openCampaign', { campaign: home });
      },
    ],
    close: [
      2,
      async () => {
        const [text, masked] = [box().value, isMasked()];
        // A line that still waits for its turn is kept, and not sent.
        if (endTrouble) for (const line of sent) line.mustLand = false;
        app.close();
        browser.stopWorker();
        await calm();
        await app.reopen();
        if (text !== '') expect(box()).toHaveValue(text);
        if (masked) expect(isMasked(), 'the mask is still on').toBe(true);
      },
    ],
  };

  async function checkOutcome() {
    const entries = await table.entries();
    const { trackers } = (await table.head()).board;
    const entriesOf = ({ word }) => entries.filter((entry) => JSON.stringify(entry).includes(word));
    const recalled = [];
    await putAway();
    for (let back = 0; back < 2 * lines.length; back++) {
      await keys('{ArrowUp}');
      recalled.push(box().value);
    }
    for (const line of lines) {
      const written = entriesOf(line);
      if (written.length === 0) expect(recalled, 'nothing typed is lost').toContain(line.text);
      if (line.mustLand) expect(written.length, `${line.text} lands`).toBeGreaterThan(0);
      if (line.ticked && line.mustLand)
        expect(trackers).toContainEqual(expect.objectContaining({ name: line.word, value: 2 }));
      if (!line.ticked) expect(written.length, `${line.text} lands once`).toBeLessThan(2);
      if (!sent.includes(line) && !line.pinned) expect(written, `${line.text} was never sent`).toEqual([]);
      for (const entry of written) expect(isPublic(entry), `${line.text} is public`).toBe(!line.secret);
    }
    const order = sent.filter((line) => !line.sentAgain).flatMap((line) => entriesOf(line)[0]?.number ?? []);
    expect(order).toEqual(order.toSorted((one, other) => one - other));
    const abroad = Object.entries(table.store.data).filter(([key]) => campaignOfKey(key) === elsewhere);
    expect(abroad.join()).not.toMatch(/Zq\d+x/);
  }

  const bag = Object.entries(habits).flatMap(([name, [weight]]) => Array(weight).fill(name));
  try {
    for (let step = 0; step < steps; step++) {
      const habit = oneOf(bag);
      trail.push(habit);
      await habits[habit][1]();
      await app.settled();
    }
    await calm();
    await checkOutcome();
  } catch (cause) {
    cause.message = `${cause.message}\nSeed ${seed}, after: ${trail.join(' > ')}`;
    throw cause;
  }
}
