import { expect, vi } from 'vitest';
import { campaignOfKey } from '../../../engine/save/head';
import { seeded } from '../../engine/support/dice';
import { troublesOf } from './troubles';

const MASK = 'Keep the next result secret';
const TEXT = 'input:not([type], [role="spinbutton"]), input[type="text"], textarea';
/** These leave the campaign or the page, or are the user's own word that a secret is one no longer. */
const LEFT_ALONE =
  /^(Menu|Campaign:|Keep the next result|Show the next result|Our six games|A ruleset|Play again|Float on|Side panel|Reveal|Copy|Post|Print)/;
const LINES = ['1d20 $', '/note $', 'Is $ here?', '/gr 2d6 $', '$'];

/** Whose usual audience it takes. A check that is a step may replace one that the table has seen. */
const usualOf = ({ kind, event }) => ({ correction: 'move', check: event?.step ? undefined : 'dice' })[kind] ?? kind;

const nameOf = (element) => (element.getAttribute('aria-label') ?? element.textContent).trim();
const usable = (app, selector) =>
  [...app.reach().querySelectorAll(selector)].filter(
    (one) => !one.disabled && !one.closest('fieldset:disabled, [hidden]'),
  );

/** All that has been typed or chosen on the screen itself, and what its main button would do. */
function prepared(app) {
  const outsideSheets = (selector) =>
    [...app.root.querySelectorAll(selector)].filter((one) => !one.closest('dialog, [role="dialog"]'));
  return [
    ...outsideSheets(`${TEXT}, input[type="number"], input[type="range"]`)
      .map(({ value }) => value)
      .filter(Boolean),
    ...outsideSheets('input:checked').map((input) => input.closest('label')?.textContent),
    ...outsideSheets('.action-slot .button-main').map(nameOf),
  ];
}

/**
 * Presses what is on screen at random, with every kind of interruption and a troubled worker, and checks after each step that
 * nothing threw, nothing typed is lost, nothing armed as secret came out public, and nothing reached another campaign.
 */
export async function beRestless(app, { seed, steps, lines = LINES, tab = 'Play' }) {
  const { table } = app;
  const random = seeded(seed);
  const oneOf = (items) => items[random(items.length) - 1];
  const errors = vi.spyOn(console, 'error');
  const { id: home } = await table.head();
  const { campaign: elsewhere } = await table.do('createCampaign', { name: 'Another group' });
  const open = async (campaign) => {
    await table.do('openCampaign', { campaign });
    await app.settled();
  };
  const stored = (campaign) =>
    Object.entries(table.store.data)
      .flatMap(([key, text]) => (campaignOfKey(key) === campaign ? text : []))
      .join();
  const toTab = async (name) => {
    const button = [...app.root.querySelectorAll('nav button')].find((one) => nameOf(one) === name);
    if (button) await app.click(button);
  };
  const leaveSheets = async () => {
    while (app.reach() !== app.root) {
      document.activeElement?.blur();
      await app.keys('{Escape}');
    }
  };
  const wordsOnScreen = () => usable(app, TEXT).flatMap(({ value }) => value.match(/Zq\d+x/g) ?? []);
  const interrupted = (interrupt) => async () => {
    const words = wordsOnScreen();
    await leaveSheets();
    // A press can lead to another tab, as a fight that is started from a card does.
    await toTab(tab);
    // A peek is meant to end.
    for (const veil of usable(app, '.veil[aria-label^="Hide"]')) await app.click(veil);

    await app.settled();
    const before = prepared(app);
    await interrupt();
    await toTab(tab);
    await leaveSheets();
    expect(prepared(app)).toEqual(before);
    for (const word of words) expect(stored(home)).toContain(word);
  };
  let typed = 0;
  const controls = () =>
    usable(app, 'button, input[type="radio"], input[type="checkbox"], summary').filter(
      (one) => !LEFT_ALONE.test(nameOf(one)) && !one.closest('nav'),
    );
  const pressOneOf = (candidates, how) => async () => {
    const control = oneOf(candidates().length > 0 ? candidates() : controls());
    trail.push(nameOf(control.closest('label') ?? control));
    await app.user[how](control);
  };
  const inGame = () => controls().filter((one) => one.closest('.app-screen, dialog') && !one.matches('.correctable'));
  const mains = () => controls().filter((one) => one.matches('.button-main'));

  const habits = {
    press: [2, pressOneOf(controls, 'click')],
    choose: [6, pressOneOf(inGame, 'click')],
    goOn: [5, pressOneOf(mains, 'click')],
    pressTwice: [2, pressOneOf(mains, 'dblClick')],
    type: [
      5,
      async () => {
        const field = oneOf(usable(app, TEXT));
        if (!field) return;
        const word = `Zq${++typed}x`;
        trail.push(nameOf(field.labels?.[0] ?? field));
        await app.user.clear(field);
        const text = nameOf(field) === 'Roll or ask' ? oneOf(lines).replace('$', word) : word;
        await app.user.paste(text);
        await app.settled();
        expect(stored(home), 'what is typed is kept').toContain(text.includes(word) ? word : text);
      },
    ],
    enter: [2, () => document.activeElement?.matches('input') && app.user.keyboard('{Enter}')],
    arm: [2, async () => app.reach() === app.root && !isArmed() && app.press(MASK)],
    escape: [
      2,
      async () => {
        const words = wordsOnScreen();
        await app.keys('{Escape}');
        for (const word of words) expect(stored(home)).toContain(word);
      },
    ],
    anotherTab: [1, interrupted(() => toTab('Journal'))],
    anotherCampaign: [
      1,
      interrupted(async () => {
        await open(elsewhere);
        await app.enter('1d6');
        if (app.find('button', 'Roll the rest')) await app.press('Roll the rest');
        expect((await table.entries()).at(-1).audience).toBe('everyone');
        await open(home);
      }),
    ],
    reopen: [1, interrupted(() => app.reopen())],
  };
  const bag = Object.entries(habits).flatMap(([name, [weight]]) => Array(weight).fill(name));
  const isArmed = () => app.text().includes('The next result is for you alone');
  const troubles = Object.entries(troublesOf(app.browser));
  const secretCaptions = async () => (await table.entries()).map(({ marks }) => marks.aside).join();
  const trail = [];

  await open(home);
  await toTab(tab);
  for (let step = 0; step < steps; step++) {
    const habit = oneOf(bag);
    const [armed, { journal, audiences, board }] = [isArmed(), await table.head()];
    const asides = armed && (await secretCaptions());
    trail.push(habit);
    try {
      // The habits that change campaign or surface wait for the worker themselves.
      const [trouble, begin] = !/^another|^reopen/.test(habit) && random(3) === 1 ? oneOf(troubles) : [];
      if (trouble) trail.push(`(${trouble})`);
      const end = begin?.();
      await habits[habit][1]();
      await app.settled();
      end?.();
      await app.settled();
      const written = (await table.entries()).slice(journal.count).filter(({ kind }) => kind !== 'undo');
      const meantSecret = written.filter((entry) => audiences[usualOf(entry)] === 'everyone');
      // A game begins in the open, since its set-up was.
      const hasJustBegun = !board.game && (await table.head()).board.game;
      if (armed && !hasJustBegun) expect(meantSecret.filter(({ audience }) => audience !== 'gm')).toEqual([]);
      const isUnused = armed && written.length === 0 && asides === (await secretCaptions());
      if (isUnused) expect(isArmed(), 'the mask is still on').toBe(true);
      expect(stored(elsewhere)).not.toMatch(/Zq\d+x/);
      expect(errors).not.toHaveBeenCalled();
      expect(app.text()).not.toMatch(/went wrong|undefined|NaN|\[object/);
    } catch (cause) {
      cause.message = `${cause.message}\nSeed ${seed}, after: ${trail.slice(-16).join(' > ')}`;
      throw cause;
    }
  }
  errors.mockRestore();
}
