import { createHash } from 'node:crypto';
import { within } from '@testing-library/dom';
import { strFromU8, unzipSync } from 'fflate';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { readFiles } from '../../components/notebook/vault-files';
import { arrivalsAt } from '../../engine/desk/cards/arrivals';
import { batchesOf, planOf } from '../../engine/desk/cards/import-plan';
import { Reader } from '../../engine/save/transaction';
import { range } from '../../engine/values';
import { cardsAt } from '../engine/support/cards';
import { pngOf } from '../engine/support/png';
import { openApp } from './support/app';
import { bringIn, choose, chosenFolder, keep, tampered, zipOf } from './support/vault';

const png = (seed) => new Uint8Array(pngOf(8, 6, () => [seed % 256, seed >> 8, 0, 255]));
const inline = (seed) => `data:image/png;base64,${Buffer.from(png(seed)).toString('base64')}`;

const VAULT = {
  'Places/Inn.md': '> [!players]\n> Warm. ![[inn.png|300]]\n\nThe cellar: ![](../Maps/my%20cellar.png)\n',
  'Eda.md': '---\nimage: "[[eda.png]]"\n---\nDrinks at ![[inn.png]].\n',
  'Art/inn.png': png(1),
  'Art/eda.png': png(2),
  'Maps/my cellar.png': png(3),
  'Art/unused.png': png(4),
};

afterEach(() => vi.restoreAllMocks());

const store = (app) => app.browser.database('pictures');
const cardOf = async (app, name) => (await cardsAt(app.table)).find((card) => card.name === name);
const picturesOf = async (app, name) =>
  ((await cardOf(app, name)).pictures ?? []).map(({ name, audience }) => `${name} ${audience}`);
async function edit(app, name, change) {
  const card = await cardOf(app, name);
  await app.table.do('editCard', { id: card.id, change: change(card) });
}
async function withVault(files = VAULT) {
  const app = await openApp();
  await bringIn(app, zipOf(files));
  return app;
}
async function exported(app) {
  const saved = vi.spyOn(URL, 'createObjectURL');
  await app.press('Export as Markdown');
  await vi.waitFor(() => expect(app.reach()).toHaveTextContent('notebook.zip'), 20_000);
  const [zip] = saved.mock.calls.findLast(([blob]) => blob.type === 'application/zip');
  return unzipSync(new Uint8Array(await zip.arrayBuffer()));
}

describe('a first import', () => {
  test('brings the pictures that notes use, each once, and secret unless it stands where the players read', async () => {
    const app = await openApp();
    const scaled = vi.spyOn(globalThis, 'createImageBitmap');
    await choose(app, zipOf(VAULT));
    expect(app.get('button', 'Keep 2 cards and 3 pictures')).toBeEnabled();
    expect(scaled).not.toHaveBeenCalled();
    await keep(app);
    expect(await picturesOf(app, 'Inn')).toEqual(['inn.png everyone', 'my cellar.png gm']);
    expect(await picturesOf(app, 'Eda')).toEqual(['eda.png gm', 'inn.png gm']);
    expect(scaled).toHaveBeenCalledTimes(3);
    expect(store(app).size).toBe(3);
  });

  test('takes pictures out of a Google document, where they do not count against a card', async () => {
    const padded = Buffer.concat([png(1), Buffer.alloc(600_000)]).toString('base64');
    const text = `> [!players]\n> ![][image1]\n\n![Lair](${inline(2)})\n\n[image1]: <data:image/png;base64,${padded}>`;
    const app = await openApp();
    await bringIn(app, new File([text], 'Prep.md'));
    expect(await cardOf(app, 'Prep')).toMatchObject({
      known: '![](embedded-1.png)',
      secret: '![Lair](embedded-2.png)\n\n',
    });
    expect(await picturesOf(app, 'Prep')).toEqual(['embedded-1.png everyone', 'embedded-2.png gm']);
  });

  test('finds pictures that were chosen beside their note, without their folders', async () => {
    const app = await openApp();
    await bringIn(app, new File([VAULT['Places/Inn.md']], 'Inn.md'), new File([png(3)], 'my cellar.png'));
    expect(await picturesOf(app, 'Inn')).toEqual(['my cellar.png gm']);
  });

  test('of two zips gives each note the picture that came with it', async () => {
    const app = await openApp();
    const zips = ['Inn', 'Mill'].map((name, seed) => {
      const zip = zipOf({ [`${name}.md`]: '![[map.png]]', 'map.png': png(seed) });
      return new File([zip], `${name}.zip`);
    });
    await bringIn(app, ...zips);
    const [inn, mill] = [await cardOf(app, 'Inn'), await cardOf(app, 'Mill')];
    expect(inn.pictures[0].hash).not.toBe(mill.pictures[0].hash);
  });

  test('names each picture that cannot come, with its cause, and keeps its note', async () => {
    const vast = Buffer.from(png(1));
    for (const at of [16, 20]) vast.writeUInt32BE(20_000, at);
    const files = {
      'huge.png': png(1),
      'A.md': '![[huge.png]] ![[gone.png]] ![[plan.svg]] ![[vast.png]] ![](https://example.com/web.png) ![[ok.png]]',
      'plan.svg': '<svg></svg>',
      'vast.png': vast,
      'ok.png': png(2),
    };
    const app = await openApp();
    await choose(
      app,
      tampered(files, (view, flags) => view.setUint32(flags + 16, 21_000_000, true)),
    );
    expect(app.reach()).toHaveTextContent(
      /4 pictures cannot.*huge\.pngIt is 21 MB.*gone\.pngNot among.*plan\.svgIt is an SVG.*vast\.pngIt is 20,000 × 20,000/,
    );
    await keep(app);
    expect(await picturesOf(app, 'A')).toEqual(['ok.png gm']);
  });

  test('says so when a picture turns out to be damaged', async () => {
    const app = await openApp();
    await choose(app, zipOf(VAULT));
    vi.spyOn(globalThis, 'createImageBitmap').mockRejectedValueOnce(new Error('Cannot decode'));
    await keep(app);
    expect(app.get('alert')).toHaveTextContent(/without 1 picture.*inn\.png: It is damaged/);
    expect(await picturesOf(app, 'Inn')).toEqual(['my cellar.png gm']);
  });

  test('stops at 500, names the rest, and never opens most of them', async () => {
    const notes = range(1, 700).flatMap((number) => [
      [`${number}.md`, `![[${number}.png]]`],
      [`${number}.png`, png(number)],
    ]);
    const app = await openApp();
    const hashed = vi.spyOn(crypto.subtle, 'digest');
    await choose(app, zipOf(Object.fromEntries(notes)));
    expect(app.get('button', 'Keep 700 cards and 500 pictures')).toBeEnabled();
    expect(app.reach()).toHaveTextContent(/501\.png.*190 more.*500 pictures at most/);
    expect(hashed.mock.calls.length).toBeLessThan(550);
    await keep(app);
    expect((await cardsAt(app.table)).filter(({ pictures }) => pictures)).toHaveLength(500);
    await choose(app, zipOf(Object.fromEntries(notes)));
    expect(app.get('button', 'Keep 0 cards')).toBeDisabled();
  }, 120_000);

  test('can be stopped, and goes on without scaling anything twice', async () => {
    const notes = range(1, 45).map((number) => [`${number}.md`, `![](${inline(number)})`]);
    const app = await openApp();
    await choose(app, zipOf(Object.fromEntries(notes)));
    const decode = createImageBitmap;
    const scaled = vi.spyOn(globalThis, 'createImageBitmap').mockImplementation(async (blob) => {
      if (scaled.mock.calls.length === 41) (await vi.waitFor(() => app.get('button', 'Stop'))).click();
      return decode(blob);
    });
    await app.press(/^Keep 45/);
    await vi.waitFor(() => expect(app.get('button', 'Keep 5 cards and 5 pictures')).toBeEnabled(), 20_000);
    expect(app.reach()).toHaveTextContent('Kept 40 of 45 cards');
    await keep(app);
    expect((await cardsAt(app.table)).filter(({ pictures }) => store(app).has(pictures[0].hash))).toHaveLength(45);
    expect(scaled).toHaveBeenCalledTimes(46);
  });

  test('makes cards of pictures that no note uses when asked, or when there is no note', async () => {
    const app = await openApp();
    await choose(app, zipOf(VAULT));
    await app.tick('Make cards of 1 picture that no note uses');
    await vi.waitFor(() => expect(app.get('button', 'Keep 3 cards and 4 pictures')).toBeEnabled());
    await keep(app);
    const handouts = { 'Letter (torn) #1.png': png(7), 'empty.png': '' };
    await bringIn(app, ...chosenFolder('Handouts', handouts));
    expect((await cardsAt(app.table)).slice(2)).toMatchObject([
      {
        name: expect.stringMatching(/^Picture \d+$/),
        aliases: ['unused'],
        audience: 'gm',
        pictures: [{ audience: 'everyone' }],
      },
      { aliases: ['Letter (torn) #1'], audience: 'gm', pictures: [{ audience: 'everyone' }] },
    ]);
    await choose(app, ...chosenFolder('Handouts', handouts));
    expect(app.get('button', 'Keep 0 cards')).toBeDisabled();
  });
});

test('a card draws a picture where it is embedded, once, and names one that it has lost', async () => {
  const app = await withVault();
  await app.press(/^Inn/);
  const [known, secret] = app.get('region', 'Inn').querySelectorAll('.prose');
  expect(known).toContainElement(app.get('group', 'inn.png'));
  expect(secret).toContainElement(app.get('group', 'my cellar.png'));
  expect(app.reach()).not.toHaveTextContent('Picture: ');
  await app.click(within(known).getByRole('button', { name: 'Remove picture' }));
  expect(app.get('region', 'Inn')).toHaveTextContent('Warm. Picture: inn.png');
});

describe('a second import', () => {
  test('of the same vault has nothing to do, whatever was added, removed or made secret here', async () => {
    const app = await withVault();
    const own = { hash: 'a'.repeat(64), name: 'mine.png', audience: 'everyone' };
    await edit(app, 'Inn', ({ pictures }) => ({ pictures: [{ ...pictures[0], audience: 'gm' }, own] }));
    await choose(app, ...chosenFolder('Vault', VAULT));
    expect(app.get('button', 'Keep 0 cards')).toBeDisabled();
    await app.press('Discard');

    const note = `${VAULT['Places/Inn.md']}\nMore.`;
    await bringIn(app, zipOf({ ...VAULT, 'Places/Inn.md': note, 'Art/inn.png': png(8), 'Maps/my cellar.png': png(9) }));
    expect(await picturesOf(app, 'Inn')).toEqual(['inn.png gm', 'mine.png everyone']);
  });

  test('notices a changed picture, scales only that, and puts its shown card away', async () => {
    const app = await withVault();
    await edit(app, 'Inn', () => ({ shown: true }));
    const before = await cardOf(app, 'Inn');
    const scaled = vi.spyOn(globalThis, 'createImageBitmap');
    await bringIn(app, zipOf({ ...VAULT, 'Art/inn.png': png(8) }));
    const after = await cardOf(app, 'Inn');
    expect(scaled).toHaveBeenCalledTimes(1);
    expect(after.pictures).toEqual([{ ...before.pictures[0], hash: expect.any(String) }, before.pictures[1]]);
    expect(after.pictures[0].hash).not.toBe(before.pictures[0].hash);
    expect(after).toMatchObject({ known: before.known, secret: before.secret });
    expect(after.shown).toBeFalsy();
  });

  test('follows an embed that was moved into the secret part, or deleted', async () => {
    const app = await withVault();
    await bringIn(app, zipOf({ ...VAULT, 'Places/Inn.md': '> [!players]\n> Warm.\n\n![[inn.png]]\n' }));
    expect(await picturesOf(app, 'Inn')).toEqual(['inn.png gm']);
  });

  test('of a note without its pictures leaves them be', async () => {
    const app = await withVault();
    await choose(app, new File([`${VAULT['Places/Inn.md']}\nMore.`], 'Inn.md'));
    expect(app.reach()).not.toHaveTextContent('cannot come in');
    await keep(app);
    expect(await picturesOf(app, 'Inn')).toEqual(['inn.png everyone', 'my cellar.png gm']);
  });

  test('knows a removed picture when Google Docs numbers it anew', async () => {
    const doc = (...seeds) =>
      seeds.map((seed, at) => `Room ${seed} ![][image${at}]\n\n[image${at}]: <${inline(seed)}>\n`).join('\n');
    const app = await withVault({ 'Notes/Prep.md': doc(1, 2), 'A.md': '' });
    const [, second] = (await cardOf(app, 'Prep')).pictures;
    await edit(app, 'Prep', () => ({ pictures: [second] }));
    await bringIn(app, zipOf({ 'Notes/Prep.md': doc(3, 1, 2), 'A.md': '' }));
    expect((await cardOf(app, 'Prep')).pictures).toMatchObject([{ hash: second.hash }, { name: 'embedded-1.png' }]);
  });

  test('gives cards that came without pictures theirs, and keeps secret one whose embed was hidden here', async () => {
    const app = await withVault({ 'Places/Inn.md': VAULT['Places/Inn.md'], 'Eda.md': VAULT['Eda.md'] });
    await edit(app, 'Inn', () => ({ known: 'Warm. %% ![[inn.png|300]] %%' }));
    await bringIn(app, zipOf(VAULT));
    expect(await picturesOf(app, 'Inn')).toEqual(['inn.png gm', 'my cellar.png gm']);
    expect((await cardOf(app, 'Inn')).known).toBe('Warm. %% ![[inn.png|300]] %%');
    await choose(app, zipOf(VAULT));
    expect(app.get('button', 'Keep 0 cards')).toBeDisabled();
  });

  test('of pictures alone costs no card its words, even where the worker of an earlier build still runs', async () => {
    const app = await withVault({ 'Places/Inn.md': VAULT['Places/Inn.md'], 'Eda.md': VAULT['Eda.md'] });
    const before = await cardsAt(app.table);
    const { notes } = await readFiles([zipOf(VAULT)]);
    const arrivals = await arrivalsAt(new Reader(app.table.store), (await app.table.head()).id, notes);
    const [{ cards }] = batchesOf(planOf(arrivals, {}).map((row) => ({ ...row, taken: true })));
    expect(cards).toMatchObject([{ onlyPictures: true }, { onlyPictures: true }]);
    await app.table.do('addCards', {
      cards: cards.map(({ onlyPictures, filesPictures, ...understood }) => understood),
    });
    expect(await cardsAt(app.table)).toEqual(before);
  });

  test('gives a Google document back the pictures that an earlier release took out of it', async () => {
    const app = await openApp();
    await bringIn(app, new File(['The map:\n\n\n\nA trap.\n\n'], 'Prep.md'));
    await edit(app, 'Prep', ({ secret }) => ({ secret: secret.replace('A trap', 'A pit') }));
    await bringIn(app, new File([`The map:\n\n![][image1]\n\nA trap.\n\n[image1]: <${inline(1)}>`], 'Prep.md'));
    expect(await cardsAt(app.table)).toMatchObject([
      {
        secret: expect.stringMatching(/^The map:\s+!\[]\(embedded-1\.png\)\s+A pit\.\s*$/),
        pictures: [{ audience: 'gm' }],
      },
    ]);
  });

  test('brings back what the browser has evicted', async () => {
    const app = await withVault();
    const [before, hashes] = [await cardsAt(app.table), [...store(app).keys()]];
    store(app).delete(hashes[1]);
    await choose(app, zipOf(VAULT));
    expect(app.get('button', 'Keep 1 card and 1 picture')).toBeEnabled();
    await keep(app);
    expect([...store(app).keys()].sort()).toEqual(hashes.sort());
    expect(await cardsAt(app.table)).toEqual(before);
  });
});

describe('an export', () => {
  const essence = async (app) =>
    (await cardsAt(app.table)).map(({ name, known, secret, properties, pictures }) => ({
      name,
      known,
      secret,
      properties,
      pictures,
    }));

  test('has embeds that lead to its files, and gives the same cards here and in another campaign', async () => {
    const app = await withVault();
    const [shared] = (await cardOf(app, 'Eda')).pictures;
    await edit(app, 'Inn', ({ pictures }) => ({
      pictures: [
        { ...shared, name: 'Con.png', audience: 'everyone' },
        ...pictures.map((one) => ({ ...one, audience: 'gm' })),
      ],
    }));
    const [before, files] = [await essence(app), await exported(app)];
    expect(Object.keys(files).slice(2)).toEqual(['inn', 'my-cellar', 'Con_'].map((name) => `Attachments/${name}.webp`));
    expect(strFromU8(files['Places/Inn.md'])).toMatch(
      /> Warm\. !\[\[\.\.\/Attachments\/inn\.webp#secret\|300]].*\(\.\.\/Attachments\/my-cellar\.webp\).*!\[\[\.\.\/Attachments\/Con_\.webp]]/s,
    );
    await choose(app, zipOf(files));
    expect(app.get('button', 'Keep 0 cards')).toBeDisabled();

    const other = await openApp();
    const scaled = vi.spyOn(globalThis, 'createImageBitmap');
    await bringIn(other, ...chosenFolder('Unzipped', files));
    expect(await essence(other)).toEqual(before);
    expect(scaled).not.toHaveBeenCalled();
    expect(await exported(other)).toEqual(files);
  });

  test('whose picture has been given metadata is scaled like any other file, whatever its note says', async () => {
    const files = await exported(await withVault());
    const path = 'Attachments/eda.webp';
    const tagged = Buffer.concat([files[path], Buffer.from('\0EXIF\x04\0\0\0HOME')]);
    const [was, now] = [files[path], tagged].map((bytes) => createHash('sha256').update(bytes).digest('hex'));
    const app = await withVault({ ...files, [path]: tagged, 'Eda.md': strFromU8(files['Eda.md']).replace(was, now) });
    expect(store(app).size).toBe(3);
    for (const picture of store(app).values()) expect(await picture.text()).not.toContain('HOME');
  });

  test('keeps a picture secret, and as it is, after it has been renamed in the vault', async () => {
    const app = await withVault();
    await edit(app, 'Inn', ({ pictures }) => ({ pictures: pictures.map((one) => ({ ...one, audience: 'gm' })) }));
    const { 'Attachments/inn.webp': picture, 'Places/Inn.md': note } = await exported(app);
    const [{ hash }] = (await cardOf(app, 'Inn')).pictures;
    const other = await withVault({
      'Inn.md': strFromU8(note).replace('inn.webp#secret|', 'bar.webp|'),
      'bar.webp': picture,
    });
    expect((await cardOf(other, 'Inn')).pictures).toEqual([{ hash, name: 'bar.webp', audience: 'gm' }]);
  });

  test.each([
    '![[inn.png|300]]',
    '![[inn.png#left]] and ![[inn.png]]',
    '![The inn](<inn.png> "At dusk")',
    '![](inn.png?raw=true)',
    '<img src="inn.png" width=300>',
    '![The inn][inn]\n>\n> [inn]: inn.png',
  ])('keeps a secret picture in the players’ part secret without its comment: %j', async (embed) => {
    const note = `> [!players]\n> ![[sign.png]] ${embed}\n`;
    const app = await withVault({ 'Inn.md': note, 'sign.png': png(1), 'inn.png': png(2) });
    const withAudience = (audience) => (card) => ({ pictures: [card.pictures[0], { ...card.pictures[1], audience }] });
    expect(await picturesOf(app, 'Inn')).toEqual(['sign.png everyone', 'inn.png everyone']);
    await edit(app, 'Inn', withAudience('gm'));
    const [before, files] = [await essence(app), await exported(app)];
    expect(await essence(await withVault(files))).toEqual(before);

    const bare = (all) => ({ ...all, 'Inn.md': strFromU8(all['Inn.md']).replace(/<!--.*-->/, '') });
    const other = await withVault(bare(files));
    expect(await picturesOf(other, 'Inn')).toEqual(['sign.webp everyone', 'inn.webp gm']);
    await edit(other, 'Inn', withAudience('everyone'));
    const again = await exported(other);
    for (const given of [again, bare(again)])
      expect(await picturesOf(await withVault(given), 'Inn')).toEqual(['sign.webp everyone', 'inn.webp everyone']);
  });

  test('names a picture that is missing', async () => {
    const app = await withVault();
    store(app).delete((await cardOf(app, 'Eda')).pictures[0].hash);
    expect(Object.keys(await exported(app))).toHaveLength(4);
    expect(app.get('alert')).toHaveTextContent('lacks 1 picture that this browser no longer has: eda.png of Eda');
  });
});
