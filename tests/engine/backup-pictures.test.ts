import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readCardList } from '../../engine/desk/cards/boxes';
import { hashOfPicture } from '../../engine/model/picture';
import { unwrap } from '../../engine/result';
import { readBackup } from '../../engine/save/backup/read';
import { isBackup } from '../../engine/save/backup/unpack';
import { assess, BACKUP_LIMIT } from '../../engine/save/backup/write';
import { Reader } from '../../engine/save/transaction';
import { backUp, importInto, listings, names, open, picturesOf, planFor, read } from './support/files';
import { pngOf } from './support/png';
import { openTable } from './support/table';

const JSON_NAME = 'Sidetable backup.json';
const png = (shade, options) => pngOf(4, 3, () => [shade, 0, 0, 255], options);
const held = async (table) => (await picturesOf(table).hashes()).toSorted();
const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());
const zipOf = async (table, more) => bytesOf((await backUp(table, more)).file);
const cardsOf = async (table) => readCardList(new Reader(table.store), (await table.head()).id);
const zipped = (files) => new Blob([zipSync(files)]);

async function stored(table, bytes, name) {
  const picture = new Blob([bytes], { type: 'image/png' });
  const hash = await hashOfPicture(picture);
  await picturesOf(table).put(hash, picture);
  return { hash, name, audience: 'everyone' };
}

async function addCard(table, name, bytes) {
  const picture = await stored(table, bytes, `${name}.png`);
  await table.do('addCards', { cards: [{ kind: 'place', name, pictures: [picture] }] });
  return picture.hash;
}

async function replacePicture(table, bytes) {
  const picture = await stored(table, bytes, 'Another.png');
  await table.do('editCard', { id: (await cardsOf(table))[0].id, change: { pictures: [picture] } });
  return picture.hash;
}

async function illustrated() {
  const table = openTable();
  await table.do('createCampaign', { name: 'Saltmarsh' });
  const [harbour, crypt] = [await addCard(table, 'Harbour', png(1)), await addCard(table, 'Crypt', png(2))];
  return { table, harbour, crypt, both: [harbour, crypt].toSorted() };
}

/** Overwrites the size that a zip's first file claims to unpack to. */
function claiming(zip, size) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(size, 22);
  bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02', 0, 'latin1') + 24);
  return bytes;
}

describe('a backup with pictures', () => {
  test('is a zip of the same JSON and each picture as it is stored, under any clock', async () => {
    const { table, harbour, crypt } = await illustrated();
    const written = await backUp(table, { now: 0 });
    expect(assess(written, 'All')).toEqual({ name: 'All.zip', isImportable: true });
    const files = unzipSync(await bytesOf(written.file));
    expect(Object.keys(files)).toEqual([JSON_NAME, `pictures/${harbour}.png`, `pictures/${crypt}.png`]);
    expect(Buffer.from(files[`pictures/${crypt}.png`])).toEqual(png(2));

    await picturesOf(table).remove([harbour, crypt]);
    const bare = await backUp(table, { now: 0 });
    expect(await bare.file.text()).toBe(strFromU8(files[JSON_NAME]));
    expect(assess(bare, 'All')).toMatchObject({ name: 'All.json', fault: expect.stringContaining('lacks 2 pictures') });
  });

  test('leaves out and counts one that is gone, unreadable or altered in storage', async () => {
    const { table, harbour, crypt } = await illustrated();
    const [mill, tower] = [await addCard(table, 'Mill', png(3)), await addCard(table, 'Tower', png(4))];
    await picturesOf(table).remove([harbour]);
    await picturesOf(table).put(crypt, new Blob([png(9)]));
    await picturesOf(table).put(mill, { arrayBuffer: () => Promise.reject(new Error('Not found')) });
    expect(await backUp(table)).toMatchObject({ pictures: 1, missing: 3 });
    expect(Object.keys(unzipSync(await zipOf(table)))).toEqual([JSON_NAME, `pictures/${tower}.png`]);
  });

  test('has those of a deleted campaign, while an export has its own alone', async () => {
    const { table, both } = await illustrated();
    const { id: deleted } = await table.head();
    await table.do('createCampaign', { name: 'Other' });
    const own = await addCard(table, 'Mill', png(3));
    await stored(table, png(4), 'On no card');
    await table.do('deleteCampaign', { campaign: deleted });
    const [all, one] = [openTable(), openTable()];
    unwrap(await importInto(all, await zipOf(table)));
    expect(await held(all)).toEqual([...both, own].toSorted());
    expect(await backUp(table, { only: (await table.head()).id })).toMatchObject({ pictures: 1 });

    const zip = await zipOf(table);
    const plan = await planFor(one, zip);
    for (const planned of plan.campaigns) planned.wanted = planned.campaign.head.name === 'Other';
    unwrap(await importInto(one, zip, { plan }));
    expect(await held(one)).toEqual([own]);
  });

  test('has one that only an undo step names', async () => {
    const { table, harbour, both } = await illustrated();
    const another = await replacePicture(table, png(3));
    const there = openTable();
    expect(unwrap(await importInto(there, await zipOf(table))).stored).toBe(3);
    expect(await held(there)).toEqual([...both, another].toSorted());
    await open(there, 'Saltmarsh');
    await there.do('undo');
    expect((await cardsOf(there))[0].pictures[0].hash).toBe(harbour);
  });

  test('has those of a campaign that cannot be read', async () => {
    const { table } = await illustrated();
    table.store.data[`campaign:${(await table.head()).id}:head`] = '{';
    const written = await backUp(table);
    expect(written.unreadable).toBeGreaterThan(0);
    expect(written.pictures).toBe(2);
  });
});

describe('importing pictures', () => {
  const within = (folder, files) =>
    Object.fromEntries(Object.entries(files).map(([path, bytes]) => [folder + path, bytes]));
  const REPACKED = {
    'in a folder, with what macOS adds': (files) =>
      zipped({ ...within('Backup/', files), ...within('__MACOSX/Backup/._', files), 'Backup/.DS_Store': strToU8('') }),
    'with the paths of Windows': (files) =>
      zipped(
        Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`B/${path}`.replaceAll('/', '\\'), bytes])),
      ),
    'with a text beside it': (files) => zipped({ ...files, 'Read me.txt': strToU8('For Ada') }),
    'with its JSON renamed': ({ [JSON_NAME]: json, ...rest }) => zipped({ ...rest, 'Mine.JSON': json }),
    'as a folder': (files) => Object.entries(files).map(([path, bytes]) => new File([bytes], path.split('/').at(-1))),
  };
  test.each(Object.keys(REPACKED))('takes a backup %s', async (how) => {
    const { table, both } = await illustrated();
    const given = [REPACKED[how](unzipSync(await zipOf(table)))].flat();
    expect(await isBackup(given)).toBe(true);
    const backup = unwrap(await readBackup(given));
    expect(backup.campaigns.map(({ head }) => head.name)).toContain('Saltmarsh');
    for (const hash of both)
      expect(await hashOfPicture(await new Response(backup.pictures.get(hash).stream()).blob())).toBe(hash);
  });

  test('tells a backup from a vault, even one that has a backup in it', async () => {
    const zip = await zipOf((await illustrated()).table);
    const { [JSON_NAME]: json } = unzipSync(zip);
    const note = strToU8('A note that says "sidetable": "backup".');
    const given = [
      zip,
      zip.slice(0, -500),
      json,
      note,
      zipSync({ 'A.md': note }),
      zipSync({ [JSON_NAME]: json, 'A.md': note }),
      zipSync({ 'old.json': json, 'A.md': note }),
    ];
    const answers = await Promise.all(given.map((bytes) => isBackup([new Blob([bytes])])));
    expect(answers).toEqual([true, true, true, false, false, false, false]);
  });

  test('knows a JSON whose keys are in another order, in whatever pieces it is read', async () => {
    const { [JSON_NAME]: json } = unzipSync(await zipOf((await illustrated()).table));
    const { sidetable, ...rest } = JSON.parse(new TextDecoder().decode(json));
    const inPieces = (value) => new Blob(JSON.stringify(value, null, 2).match(/.{1,9}/gs));
    expect(await isBackup([inPieces({ ...rest, sidetable })])).toBe(true);
    expect(await isBackup([inPieces({ ...rest, note: '"sidetable": "backup"' })])).toBe(false);
  });

  test('names each picture that is damaged, too large or no picture, and takes the rest', async () => {
    const { table, harbour, crypt } = await illustrated();
    await addCard(table, 'Page', strToU8('<svg onload="alert(1)"/>'));
    await addCard(table, 'Vast', png(3, { claims: [20_000, 20_000] }));
    await addCard(table, 'Heavy', Buffer.concat([png(4), Buffer.alloc(1_000_000)]));
    const swapped = await addCard(table, 'Swapped', png(5));
    const files = { ...unzipSync(await zipOf(table)), [`pictures/${swapped}.png`]: png(6) };
    const zip = Buffer.from(zipSync(files, { level: 0 }));
    zip[zip.indexOf(png(2)) + 45] ^= 1;
    const there = openTable();
    const { pictures } = await planFor(there, zip);
    expect(Object.fromEntries(pictures.map(({ on, inFile }) => [on.card, inFile]))).toEqual({
      Harbour: 'sound',
      Crypt: 'damaged',
      Page: 'no picture',
      Vast: 'too large',
      Heavy: 'too large',
      Swapped: 'damaged',
    });
    unwrap(await importInto(there, zip));
    expect(await held(there)).toEqual([harbour]);
    expect((await picturesOf(there).get(harbour)).type).toBe('image/png');

    unwrap(await importInto(there, await zipOf(table)));
    expect(await held(there)).toEqual([harbour, crypt, swapped].toSorted());
  });

  test('refuses a zip with its cause', async () => {
    const zip = await zipOf((await illustrated()).table);
    const { [JSON_NAME]: json } = unzipSync(zip);
    const why = async (bytes) => (await read(bytes)).error.message;
    for (let end = 2; end < zip.length; end += 211) expect(await why(zip.slice(0, end))).toContain('cut short');
    const garbled = Buffer.from(zip);
    garbled.write('Z', garbled.indexOf('Harbour'));
    expect(await why(garbled)).toContain('It is damaged');
    expect(await why(zipSync({ 'a.json': strToU8('{}') }))).toContain('holds no Sidetable backup');
    expect(await why(zipSync({ 'A.md': strToU8('A') }))).toContain('in the Notebook');
    expect(await why(zipSync({ 'a.zip': zip }))).toContain('the zip that is inside');
    expect(await why(zipSync({ 'a.json': json, 'b.json': json }))).toContain('holds 2 backups');
    const padded = zipSync({ [JSON_NAME]: Buffer.concat([json, Buffer.alloc(2_000_000, ' ')]) });
    expect(await why(claiming(padded, BACKUP_LIMIT + 1))).toContain('1,024 MB at most');
    expect(await why(claiming(padded, json.length))).toContain('It is damaged');
  });

  test('lists no campaign until its pictures are stored, and a second try works', async () => {
    const { table, crypt, both } = await illustrated();
    const [there, zip] = [openTable(), await zipOf(table)];
    const { put } = picturesOf(there);
    there.pictures.put = (hash, picture) =>
      hash === crypt ? Promise.reject(new DOMException('', 'QuotaExceededError')) : put(hash, picture);
    expect((await importInto(there, zip)).error.message).toContain('no campaign was imported. The disk is full');
    expect(await names(there)).toEqual(['My table']);

    there.pictures.put = put;
    const plan = await planFor(there, zip);
    // What the first try left is swept away while the preview is open.
    await there.pictures.remove(both);
    unwrap(await importInto(there, zip, { plan }));
    expect(await names(there)).toContain('Saltmarsh');
    expect(await held(there)).toEqual(both);
  });

  test('Update brings new pictures, and the copy that is kept has the old ones', async () => {
    const { table, harbour, both } = await illustrated();
    const laptop = openTable();
    unwrap(await importInto(laptop, await zipOf(table)));
    await open(laptop, 'Saltmarsh');
    const another = await replacePicture(laptop, png(3));
    unwrap(await importInto(table, await zipOf(laptop, { only: (await laptop.head()).id })));
    expect((await cardsOf(table))[0].pictures[0].hash).toBe(another);
    expect(await held(table)).toEqual([...both, another].toSorted());
    const { id } = (await listings(table)).find(({ name }) => name === 'Saltmarsh (before update)');
    expect(Object.keys(unzipSync(await zipOf(table, { only: id })))).toContain(`pictures/${harbour}.png`);
  });

  test.each(['same', 'older'])('puts back what the browser has lost, when the file is %s', async (answer) => {
    const { table, harbour, crypt, both } = await illustrated();
    const zip = await zipOf(table, { only: (await table.head()).id });
    if (answer === 'older') await table.do('note', { text: 'Since' });
    await picturesOf(table).remove([harbour]);
    await picturesOf(table).put(crypt, new Blob(['Rotten']));
    const before = await names(table);
    expect((await planFor(table, zip)).campaigns).toMatchObject([{ kin: { answer }, wanted: false }]);
    expect(unwrap(await importInto(table, zip)).stored).toBe(2);
    expect(await names(table)).toEqual(before);
    expect(await backUp(table)).toMatchObject({ pictures: both.length, missing: 0 });
  });
});
