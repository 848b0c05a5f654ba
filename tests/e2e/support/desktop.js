import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';

const [WIDTH, HEIGHT] = [1400, 1000];
const TAB_STRIP = [1000, 24];
const POINTER = [300, 420];
const BESIDE_POINTER = [306, 440];

/** Allow stands to the right of Deny, which is the only deep blue on a dimmed screen. */
function findAllow(pixel) {
  for (let x = 900; x > 400; x -= 2) {
    for (let y = 120; y < 420; y += 2) {
      const { blue, red } = pixel(x, y);
      if (blue > 180 && red < 40) return [x + 40, y + 4];
    }
  }
}

/** A virtual screen with a window manager, for what only real keys reach: shortcuts, menus and the browser's prompts. */
export async function startDesktop() {
  const folder = mkdtempSync(join(tmpdir(), 'sidetable-screen-'));
  const stdio = ['ignore', 'pipe', 'ignore'];
  const options = `-displayfd 1 -nolisten tcp -screen 0 ${WIDTH}x${HEIGHT}x24 -fbdir`.split(' ');
  const screen = spawn('Xvfb', [...options, folder], { stdio });
  const [number] = await once(screen.stdout, 'data');
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: '' };
  const manager = spawn('openbox', ['--startup', 'echo ready'], { env, stdio });
  await once(manager.stdout, 'data');

  const xdotool = (...args) => execFileSync('xdotool', args.map(String), { env, encoding: 'utf8' });

  // The browser's menus and prompts tell no program when they are up, so the screen is watched.
  const look = () => {
    // The file ends with the picture, four bytes a pixel.
    const picture = readFileSync(join(folder, 'Xvfb_screen0')).subarray(-4 * WIDTH * HEIGHT);
    return (x, y) => ({ blue: picture[4 * (y * WIDTH + x)], red: picture[4 * (y * WIDTH + x) + 2] });
  };
  const isLight = (point) => look()(...point).red > 170;
  const until = (point, light, message) => expect.poll(() => isLight(point), { message, intervals: [50] }).toBe(light);

  const untilDrawn = () => until(TAB_STRIP, true, 'the browser is drawn');

  return {
    env,
    untilDrawn,
    /** Keys by xdotool's names, such as 'alt+shift+o'. */
    press: (...keys) => xdotool('key', ...keys),
    click: (point) => xdotool('mousemove', ...point.map(Math.round), 'click', 1),
    enter(text) {
      xdotool('type', text);
      xdotool('key', 'Return');
    },

    /** Where on the screen a page's top left corner is. */
    async cornerOf(page) {
      await untilDrawn();
      await page.evaluate(() => {
        window.onpointermove = (event) =>
          Object.assign(window, { corner: [event.screenX - event.x, event.screenY - event.y] });
      });
      xdotool('mousemove', ...POINTER, 'mousemove', ...BESIDE_POINTER);
      return (await page.waitForFunction('window.corner')).jsonValue();
    },

    /** Presses on `handle`, which is at `from` on the screen, and lets go further on. */
    async drag(handle, from, by) {
      const is = (state) => handle.evaluate((element, selector) => element.matches(selector), state);
      const hover = () => {
        xdotool('mousemove', ...from.map((pixels) => Math.round(pixels) + 1), 'mousemove_relative', '--', -1, -1);
        return is(':hover');
      };
      await expect.poll(hover, { message: 'the pointer is on the handle' }).toBe(true);
      xdotool('mousedown', 1);
      await expect.poll(() => is(':active')).toBe(true);
      xdotool('mousemove_relative', '--', ...by, 'mouseup', 1);
    },

    /** Opens the real context menu over a dark page. */
    async rightClick() {
      await untilDrawn();
      await until(BESIDE_POINTER, false, 'the page is drawn');
      xdotool('mousemove', ...POINTER, 'click', 3);
      await until(BESIDE_POINTER, true, 'the menu opens');
    },

    /** Does something that asks for a permission, and presses the prompt's Allow until `isGranted`. */
    async allow(action, isGranted) {
      await untilDrawn();
      await action();
      await until(TAB_STRIP, false, 'the prompt dims the browser');
      // Allow is disabled for its first moments, so it is pressed until it works.
      const press = () => {
        const button = !isLight(TAB_STRIP) && findAllow(look());
        if (button) xdotool('mousemove', ...button, 'click', 1);
        return isGranted();
      };
      await expect.poll(press, { message: 'the permission is granted', intervals: [600] }).toBe(true);
    },

    async close() {
      manager.kill();
      screen.kill();
      await once(screen, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}
