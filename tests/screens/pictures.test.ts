import { within } from '@testing-library/dom';
import { describe, expect, test, vi } from 'vitest';
import { WHOLE, zoomed } from '../../components/kit/zoom';
import { pngOf } from '../engine/support/png';
import { openApp, openPlayersView } from './support/app';
import { pictureFile } from './support/pictures';

/** A paste or a drop, on the prompt unless it is aimed. Answers whether the page took it for itself. */
async function give(app, type, files, texts = {}, target = app.root.querySelector('input')) {
  const data = {
    files,
    items: [],
    types: [...Object.keys(texts), ...(files.length > 0 ? ['Files'] : [])],
    getData: (kind) => texts[kind] ?? '',
  };
  const event = Object.assign(new Event(type, { bubbles: true, cancelable: true }), {
    clipboardData: data,
    dataTransfer: data,
  });
  target.dispatchEvent(event);
  await app.settled();
  await app.settled();
  return event.defaultPrevented;
}
const paste = (app, ...files) => give(app, 'paste', files);

async function choose(app, button, ...files) {
  vi.spyOn(HTMLInputElement.prototype, 'click').mockImplementationOnce(function () {
    Object.defineProperty(this, 'files', { value: files }).dispatchEvent(new Event('change'));
  });
  await app.press(button);
  await app.settled();
}

const drawn = (screen) => screen.root.querySelectorAll('img.picture, .zoomable img').length;
const shown = async (app) =>
  (await app.table.project()).cards.map(({ name, pictures = [] }) => [name, pictures.length]);
const cardsOf = async (app) =>
  JSON.parse(app.table.store.data[`campaign:${(await app.table.head()).id}:card-list`] ?? '{"data":[]}').data;
const filesOn = async (app) => (await cardsOf(app)).map(({ pictures = [] }) => pictures.map(({ name }) => name));
const share = async (app) => {
  await app.table.send('changeSettings', { screenShared: true });
  await app.settled();
};

describe('adding', () => {
  test.each(['panel', 'popup'])(
    'in the %s, a pasted picture becomes a card, and one press shows it without its file’s name',
    async (surface) => {
      const app = await openApp({ surface });
      const players = await openPlayersView(app);
      await paste(app, pictureFile('vampire.png'));
      expect([drawn(app), drawn(players)]).toEqual([1, 0]);
      await app.press('Show');
      expect(players.get('img', /^Picture \d{4}$/).src).toMatch(/^blob:/);
      expect(JSON.stringify(await app.table.project())).not.toMatch(/vampire/);
    },
  );

  test('several become a card each, a bad one among them is named, and a second paste makes no second card', async () => {
    const app = await openApp();
    await give(app, 'drop', [pictureFile('a.png'), new File(['words'], 'b.png'), pictureFile('c.png')]);
    expect(app.get('alert')).toHaveTextContent('b.png is not a PNG');
    await app.press('Back to Play');
    await paste(app, pictureFile('c.png'));
    expect(await filesOn(app)).toEqual([['a.png'], ['c.png']]);
    expect(app.get('group', 'c.png')).toBeVisible();
  });

  test('one that comes to a shown card waits for its own press, and can be taken back, removed and restored', async () => {
    const app = await openApp();
    await app.enter('/place Crypt');
    await app.enter('Crypt');
    await choose(app, 'Add picture', pictureFile('a.png'));
    await app.press('Show');
    await paste(app, pictureFile('b.png'));
    expect(await shown(app)).toEqual([['Crypt', 1]]);
    await app.press('Show it');
    expect(await shown(app)).toEqual([['Crypt', 2]]);
    const press = (file, name) => app.click(within(app.get('group', file)).getByRole('button', { name }));
    await press('a.png', 'Keep secret');
    expect(await shown(app)).toEqual([['Crypt', 1]]);
    await press('a.png', 'Remove picture');
    expect(await filesOn(app)).toEqual([['b.png']]);
    await app.press('Undo');
    expect([await filesOn(app), await shown(app)]).toEqual([[['b.png', 'a.png']], [['Crypt', 1]]]);
  });

  test('the next map falls on the first one’s card, which is said, and one press parts them', async () => {
    const app = await openApp();
    await paste(app, pictureFile('a.png'));
    await paste(app, pictureFile('a.png'));
    expect(app.text()).toContain('That picture is on this card already.');
    await paste(app, pictureFile('b.png'));
    await app.press('Make it a card');
    await app.settled();
    expect(await filesOn(app)).toEqual([['a.png'], ['b.png']]);
    await app.press('Show');
    expect(await shown(app)).toEqual([[(await cardsOf(app))[1].name, 1]]);
  });

  test('one that is pasted or dropped into the secret part stays behind', async () => {
    const app = await openApp();
    await paste(app, pictureFile('a.png'));
    await app.press('Edit card');
    await app.fill('Only you', 'The traps');
    await give(app, 'paste', [pictureFile('b.png')], {}, app.get('textbox', 'Only you'));
    await app.press('Save card');
    await give(app, 'drop', [pictureFile('c.png')], {}, within(app.root).getByText('The traps'));
    await app.press('Show');
    expect([await filesOn(app), (await shown(app))[0][1]]).toEqual([[['a.png', 'b.png', 'c.png']], 1]);
  });

  test('in an editor they are part of the draft: it outlasts the page, is saved or discarded whole, and keeps a secret', async () => {
    const app = await openApp();
    await app.press('Notebook');
    await app.press('New card');
    await paste(app, pictureFile('a.png'));
    await app.tick('Keep secret');
    await paste(app, pictureFile('a.png'));
    await app.reopen();
    await app.press('Notebook');
    expect(await filesOn(app)).toEqual([]);
    await app.press('Save card');
    expect((await cardsOf(app))[0].pictures).toMatchObject([{ name: 'a.png', audience: 'gm' }]);

    await app.press('Edit card');
    await app.press('Remove picture');
    await paste(app, pictureFile('b.png'));
    await app.press(/Discard/);
    expect(await filesOn(app)).toEqual([['a.png']]);

    await app.press('Edit card');
    await paste(app, pictureFile('b.png'));
    const [{ id }] = await cardsOf(app);
    await app.table.do('editCard', { id, change: { shown: true, pictures: [] } });
    await app.settled();
    await app.press('Save card');
    expect([await filesOn(app), await shown(app)]).toEqual([[['b.png']], [['Unnamed note', 0]]]);
  });

  test.each([
    ['a spreadsheet’s cells', { 'text/plain': 'Rain\tFog', 'text/html': '<table><tr><td>Rain<td>Fog</table>' }, 0],
    [
      'a cell that holds an address',
      { 'text/plain': 'https://a.test/b', 'text/html': '<table><tr><td>https://a.test/b</table>' },
      0,
    ],
    ['plain words', { 'text/plain': 'The crypt' }, 0],
    [
      'a web page’s picture',
      { 'text/plain': 'A map', 'text/html': '<meta charset="utf-8"><img alt="A map" src="https://a.test/b">' },
      1,
    ],
    ['a picture with its address', { 'text/plain': 'https://a.test/b' }, 1],
    ['a file from a file manager', { 'text/plain': '/home/ada/My maps/map.png' }, 1],
  ])('a paste of both text and a picture: %s', async (_, texts, cards) => {
    const app = await openApp();
    expect(await give(app, 'paste', [pictureFile('map.png')], texts)).toBe(cards > 0);
    expect(await cardsOf(app)).toHaveLength(cards);
  });

  test('a picture’s address is not fetched, and any other link is left to its field', async () => {
    const app = await openApp();
    expect(await give(app, 'drop', [], { 'text/uri-list': 'https://a.test/rules' })).toBe(false);
    expect(
      await give(app, 'drop', [], { 'text/uri-list': 'https://a.test/7', 'text/html': '<img src="https://a.test/7">' }),
    ).toBe(true);
    expect(app.get('alert')).toHaveTextContent('fetches nothing from the web');
  });

  const grey = () => [9, 9, 9, 255];
  test('a file that cannot be a picture is refused with its cause, and nothing is stored', async () => {
    const app = await openApp();
    await app.enter('/place Crypt');
    await app.enter('Crypt');
    for (const [name, bytes, cause] of [
      ['a.png', '', 'is empty'],
      ['b.jpg', '<html><svg></svg></html>', 'is not a PNG, JPEG'],
      ['c.svg', '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>', 'is an SVG'],
      ['d.pdf', '%PDF-1.7', 'is a PDF'],
      ['e.jpg', '\0\0\0\x10ftypheic\0\0\0\0', 'is a HEIC photo'],
      ['f.png', new Uint8Array(20_000_001), 'is 20.1 MB, and a picture can be 20 MB at most'],
      ['g.png', pngOf(1, 1, grey, { claims: [60_000, 60_000] }), 'is 60,000 × 60,000 pixels'],
      ['h.png', pngOf(1, 1, grey, { claims: [9000, 9000] }), 'is cut short'],
      ['i.png', pngOf(30, 30, grey).subarray(0, -20), 'is cut short'],
      ['j.png', pngOf(20_000, 2, grey), 'is 20,000 × 2 pixels, which is too long and thin'],
    ]) {
      await give(app, 'drop', [new File([bytes], name)]);
      expect(app.get('alert')).toHaveTextContent(`${name} ${cause}`);
    }
    expect(app.browser.database('pictures').size).toBe(0);
  });
});

test('on a shared screen only what the players have seen is drawn, and no file is named', async () => {
  const app = await openApp({ width: 1200 });
  await paste(app, new File([''], 'before.png'));
  await share(app);
  expect(app.root.innerHTML).not.toMatch(/\.png/);
  await paste(app, pictureFile('first.png'));
  expect(drawn(app)).toBe(0);
  await app.press('Show');
  await paste(app, pictureFile('second.png'));
  await paste(app, new File([''], 'third.png'));
  expect(drawn(app)).toBe(1);
  expect(app.root.innerHTML).not.toMatch(/\.png/);
  await app.press('Peek at the secret part');
  expect(drawn(app)).toBe(2);
  await app.click(app.all('button', /^Look closer/)[1]);
  expect(drawn(app)).toBe(0);
  await app.press('Peek at this picture');
  expect(app.get('button', 'Zoom in')).toBeVisible();
});

test('a missing picture says what to do, and its file brings it back everywhere', async () => {
  const app = await openApp();
  await paste(app, pictureFile());
  app.browser.database('pictures').clear();
  await app.reopen();
  await app.press('Notebook');
  expect(app.text()).toContain('This picture is missing. Add its file again, or import a backup.');
  await choose(app, 'Add its file again', pictureFile());
  expect([drawn(app), await filesOn(app)]).toEqual([1, [['map.png']]]);
});

test('in the players’ view the latest picture is large, beside the latest result, until another is pressed', async () => {
  const app = await openApp();
  const players = await openPlayersView(app);
  const large = () => players.root.querySelector('.zoomable img')?.alt;
  for (const name of ['Crypt', 'Tower']) {
    await app.enter(`/place ${name}`);
    await app.enter(name);
    await paste(app, pictureFile(`${name}.png`));
    await app.enter('2d6');
    await app.enter(`show ${name}`);
    expect(large()).toBe(name);
  }
  expect(players.results().map(({ textContent }) => textContent)).toEqual([expect.stringContaining('2d6')]);
  await players.press(/^Enlarge.*Crypt/);
  expect(large()).toBe('Crypt');
});

test('a zoom keeps the spot under the pointer still, and the picture in its frame', () => {
  const sizes = { frame: { x: 400, y: 400 }, picture: { x: 800, y: 400 } };
  const close = zoomed(WHOLE, sizes, 4, { x: 100, y: 50 });
  expect(close).toEqual({ scale: 4, x: -300, y: -150 });
  expect(zoomed(close, sizes, 1, WHOLE, { x: 9999, y: -9999 })).toEqual({ scale: 4, x: 600, y: -200 });
  expect(zoomed(close, sizes, 0.01)).toEqual(WHOLE);
  expect(zoomed(close, sizes, 100).scale).toBe(8);
});
