import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { PAGE } from '../../scripts/relay-server.js';
import { tooNewIn } from './support/compatibility.js';
import { expect, inspect } from './support/index.js';
import { button, enter, field, latest, press, sheet, startExample } from './support/play.js';
import { awkwardParts, seatsTest } from './support/seats.js';

const test = seatsTest.extend({
  /** Serves what `pageAt` gives for each path, and answers with the site's address. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  serve: async ({}, use) => {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    await use((pageAt) => {
      server.on('request', ({ url }, response) => response.setHeader('content-type', 'text/html').end(pageAt(url)));
      return `http://127.0.0.1:${server.address().port}`;
    });
    server.close();
  },
});

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const built = () => readFileSync(PAGE, 'utf8');

/** Why a seat works without each of these. Anything else that is too new has to go, or to gain a fallback. */
const HARMLESS = {
  'a polyfill brings it': ['[popover]', '[onbeforetoggle]', ':popover-open in a script'],
  'a popover lies at the foot of the screen instead': ['position-area', 'position-try-fallbacks'],
  'a box has a number of rows too': ['field-sizing'],
  'the build adds it with -webkit-': ['text-decoration: dotted'],
  'only the look of something differs': [
    ...['scrollbar-color', 'scrollbar-width', 'forced-color-adjust'],
    ...[':-moz-range-thumb', ':-webkit-slider-thumb', ':-webkit-inner-spin-button'],
  ],
  'it is for a mouse, or for a keyboard on the screen': ['resize', '[onwheel]', '[autocapitalize]'],
  'a library uses it only where it finds it': [
    ...['.moveBefore', '.displayName', '.dispose', 'Symbol.dispose', 'Error.captureStackTrace'],
    ...['.toBase64', 'Uint8Array.fromBase64', 'Uint8Array.fromHex'],
  ],
};

test('the seat’s page needs nothing that Safari 16.4, Chrome 111 or Firefox 121 lacks', () => {
  expect(tooNewIn(built())).toEqual(Object.values(HARMLESS).flat().sort());
});

test('the check finds each kind of thing that is too new', () => {
  const scripts = {
    'URL.canParse': 'URL.canParse(a)',
    'Object.groupBy': 'Object.groupBy(a, b)',
    'Promise.withResolvers': 'Promise.withResolvers()',
    '.isSubsetOf': 'a.isSubsetOf(b)',
    '.checkVisibility': 'a.checkVisibility()',
    'Iterator.filter': 'a.values().filter(b)',
    CloseWatcher: 'new CloseWatcher()',
    requestIdleCallback: 'requestIdleCallback(a)',
    'syntax: Invalid regular expression flag (1:1)': 'RegExp(`[a]`, `v`)',
    'syntax: Unexpected token (1:6)': 'using a = b()',
    '<search>': 'h(`div`, {}), h(`search`, {})',
    '[onscrollend]': 'h(`div`, { onScrollEnd: a })',
    'anchor-name': 'h(`div`, { style: { anchorName: a } })',
    'light-dark() in a script': 'a = "light-dark(red, blue)"',
  };
  const styles = {
    'light-dark()': ':root { --a: light-dark(red, blue) }',
    'rgb(from)': 'a { color: rgb(from red r g b) }',
    'text-wrap': 'a { text-wrap: balance }',
    'grid-template-columns: subgrid': 'a { grid-template-columns: subgrid }',
    'content: / alt': 'a::after { content: "a" / "" }',
    ':popover-open': 'a:has(:popover-open) { color: red }',
    nesting: 'a { & b { color: red } }',
    '@starting-style': '@starting-style { a { opacity: 0 } }',
    '@media (scripting)': '@media (scripting: none) { a { opacity: 0 } }',
  };
  for (const [name, code] of Object.entries(scripts)) expect(tooNewIn(`<script>${code}</script>`)).toEqual([name]);
  for (const [name, css] of Object.entries(styles)) expect(tooNewIn(`<style>${css}</style>`)).toEqual([name]);
});

/** Takes from Chromium's scripts what the oldest browsers lack. */
function forgetNewerApis() {
  const newer = [
    [URL, 'canParse parse'],
    [Object, 'groupBy'],
    [Map, 'groupBy'],
    [Array, 'fromAsync'],
    [Promise, 'withResolvers try'],
    [AbortSignal, 'any'],
    [Error, 'captureStackTrace'],
    [Uint8Array, 'fromBase64 fromHex'],
    [Uint8Array.prototype, 'toBase64 toHex'],
    [Set.prototype, 'union intersection difference isSubsetOf'],
    [Iterator.prototype, 'map filter find some every flatMap toArray forEach reduce take drop'],
    [Element.prototype, 'moveBefore'],
    [HTMLElement.prototype, 'popover showPopover hidePopover togglePopover onbeforetoggle'],
    [HTMLButtonElement.prototype, 'popoverTargetElement popoverTargetAction'],
    [window, 'ToggleEvent'],
  ];
  for (const [owner, names] of newer) for (const name of names.split(' ')) delete owner[name];
}

/** Misspells the newer styles, and undoes Chromium's own rule that hides a popover which it did not open. */
function withoutNewerStyles(page) {
  return page.replace(/(<style[^>]*>)(.*?)(?=<\/style>)/s, (_, tag, css) => {
    const misspelt = css.replace(/position-area|position-try|field-sizing|light-dark\(|:popover-open/g, '$&-unknown');
    return `${tag}@layer browser { [class~=":popover-open"] { display: block } } ${misspelt}`;
  });
}

/** The page with other words in its script, which its policy would otherwise refuse to run. */
const rewritten = (from, to) =>
  built()
    .replace(/script-src [^;]+/, "script-src 'unsafe-inline'")
    .replaceAll(from, to);

async function joinAsOlder({ gm, seats, serve }, part) {
  const link = serve(() => withoutNewerStyles(built())) + new URL(await seats.open(gm)).hash;
  const page = await seats.device({ width: 360, height: 640 });
  await page.addInitScript(forgetNewerApis);
  return seats.join('Ada', part, { page, link });
}

test('without the newer APIs and styles, a player joins, uses a menu and rolls from a sheet', async ({
  sidetable,
  seats,
  serve,
}) => {
  const gm = await sidetable.open('sidepanel.html', { height: 720 });
  const oath = 'I will find the ferryman who sold my brother to the marsh and he will row me there for nothing.';
  await enter(gm, `/character Ilse: HP 30/30, Str +4, Longsword d20+7; 1d8+4, Oath: ${oath}`);
  const ada = await joinAsOlder({ gm, seats, serve }, 'Ilse');
  await expect(ada.getByText(/too old|in a preview/)).toHaveCount(0);
  expect(await field(ada, 'Oath').evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);

  await press(ada, 'Your characters');
  await expect(button(ada, 'Make another')).toBeInViewport({ ratio: 1 });
  await inspect(ada, 'older-menu');
  await ada.getByRole('heading', { level: 1 }).click();
  await expect(button(ada, 'Make another')).toBeHidden();
  await press(ada, 'Your characters');
  await press(ada, 'Make another');
  await inspect(ada, 'older-making');
  await press(sheet(ada), 'Close');

  await press(ada, /^Str/);
  await expect(sheet(ada)).toBeInViewport({ ratio: 1 });
  await inspect(ada, 'older-rolling');
  await press(sheet(ada), /^Roll/);
  await expect(latest(gm)).toContainText(/Ilse.*Str/);
  await expect(latest(ada)).toContainText('Str');
  expect(await ada.evaluate(awkwardParts)).toEqual([]);
});

test('without the newer styles, a game has its colours, light and dark', async ({ sidetable, seats, serve }) => {
  const gm = await sidetable.open('sidepanel.html', { height: 720 });
  await startExample(gm, 'Holiday Anomalies Division');
  const ada = await joinAsOlder({ gm, seats, serve });
  for (const [colorScheme, ground, accent] of [
    ['light', 'rgb(246, 243, 236)', 'rgb(176, 53, 33)'],
    ['dark', 'rgb(23, 24, 29)', 'rgb(255, 149, 128)'],
  ]) {
    await ada.emulateMedia({ colorScheme });
    await expect(ada.locator('body')).toHaveCSS('background-color', ground);
    await expect(button(ada, 'Me')).toHaveCSS('color', accent);
  }
  await inspect(ada, 'older-game');
});

test('a browser that is older still, or a preview that runs no script, says so and does not blame the link', async ({
  seats,
  serve,
}) => {
  const pages = {
    '/': built(),
    '/unparsed': rewritten('<script type="module" crossorigin>', '$& ?? newer syntax;'),
    // As in a preview that runs no script, and yet leaves out what is in a noscript element.
    '/preview': built().replace(/script-src [^;]+/, "script-src 'none'"),
  };
  const site = serve((path) => pages[path]);
  const page = await (await seats.device())
    .context()
    .browser()
    .newPage({ viewport: { width: 360, height: 640 } });
  const says = async (path, words) => {
    await page.goto(site + path);
    await expect(page.getByRole('main')).toHaveText(words, { useInnerText: true });
  };

  await says(
    '/preview',
    /^A seat cannot open in a preview\s+An iPhone or iPad needs a link\. Ask your host.*turned on\.$/s,
  );
  await inspect(page, 'older-preview');
  await says('/', /Take a seat/);
  await says('/unparsed', /^This browser is too old.*16\.4.*111.*121/s);
  await page.addInitScript(() => {
    CSS.supports = (need) => !need.includes('color-mix');
  });
  await says('/', /^This browser is too old/);
  await inspect(page, 'older-too-old');
});

test('a link to an earlier release’s page goes on to the page of the host’s release', async ({
  sidetable,
  seats,
  serve,
}) => {
  const { hash } = new URL(await seats.open(await sidetable.open('sidepanel.html', { height: 720 })));
  const site = serve((path) =>
    path.endsWith(`/${version}/`) ? built() : rewritten(new RegExp(`(?<=[\`/])${version}(?=[\`/])`, 'g'), '0.9.0'),
  );
  const ada = await seats.device();
  await ada.goto(`${site}/sidetable/0.9.0/${hash}`, { waitUntil: 'commit' });
  await expect(ada).toHaveURL(`${site}/sidetable/${version}/${hash}`);
  await expect(field(ada, 'Your name')).toBeVisible();

  // A page that someone has uploaded has no such neighbours.
  await ada.goto(`${site}/seat.html${hash}`);
  await expect(ada.getByText('This page is older')).toBeVisible();
  await expect(ada).toHaveURL(`${site}/seat.html${hash}`);
});
