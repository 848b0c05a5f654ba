import { describe, expect, test } from 'vitest';
import { cardRecords } from '../../../engine/desk/cards/records';
import { cardId } from '../../../engine/model/card';
import { Reader } from '../../../engine/save/transaction';
import { strikeAllNamed } from '../../../engine/save/unnamed-pictures';
import { range } from '../../../engine/values';
import { openTable } from '../support/table';

const hash = (number) => String(number).padStart(64, 'a');
const picture = (number, audience = 'everyone') => ({ hash: hash(number), name: `${number}.png`, audience });

async function tableWith(pictures) {
  const table = openTable();
  await table.do('createCampaign', { name: 'Abbey' });
  const id = cardId((await table.do('addCards', { cards: [{ kind: 'place', name: 'Crypt', pictures }] })).entries[0]);
  const card = async () => (await cardRecords.read(new Reader(table.store), (await table.head()).id, [id]))[id];
  const edit = (change, was) => table.attempt('editCard', { id, change: { pictures: change }, was: { pictures: was } });
  const shown = async () => (await table.project()).cards.flatMap((each) => each.pictures ?? []);
  return { table, id, card, edit, shown };
}

describe('a card’s pictures', () => {
  test('edits that did not see each other all apply, and a repeated one changes nothing', async () => {
    const seen = [picture(1), picture(2)];
    const { table, card, edit } = await tableWith(seen);
    await edit([picture(1, 'gm'), picture(2)], seen);
    await edit([picture(1), picture(3)], seen);
    await edit([picture(1), picture(2, 'gm')], seen);
    expect((await card()).pictures).toEqual([picture(1, 'gm'), picture(3)]);
    const { revision } = await table.head();
    await edit([picture(1)], []);
    expect((await table.head()).revision).toBe(revision);
  });

  test('one that is added to a shown card waits until the GM shows it, and each step is undone', async () => {
    const { table, id, edit, shown } = await tableWith([picture(1)]);
    expect(await shown()).toEqual([]);
    await table.do('editCard', { id, change: { shown: true } });
    await edit([picture(2)], []);
    expect(await shown()).toEqual([hash(1)]);
    await edit([picture(2)], [picture(2, 'gm')]);
    expect(await shown()).toEqual([hash(1), hash(2)]);
    await edit([], [picture(1)]);
    expect(await shown()).toEqual([hash(2)]);
    await table.do('undo');
    await table.do('undo');
    expect(await shown()).toEqual([hash(1)]);
  });

  test('one whose embed an edit puts among the secrets stays behind, until the GM lets it out', async () => {
    const { table, id, edit, shown } = await tableWith([picture(1), picture(2), picture(3)]);
    const write = (change) => table.do('editCard', { id, change });
    await write({ known: '![[1.png]] ![[2.png]] ![[3.png]]' });
    await write({ known: '![[1.png]] %% ![[2.png]] %%', secret: '![[1.png]] ![[3.png]] ![[4.png]]' });
    await edit([picture(4)], []);
    await write({ shown: true });
    expect(await shown()).toEqual([hash(1)]);
    await edit([picture(3)], [picture(3, 'gm')]);
    await write({ secret: '![[3.png]] is a forgery.' });
    expect(await shown()).toEqual([hash(1), hash(3)]);
  });

  test('a campaign holds 500 different ones, and the players’ screens 24', async () => {
    const { table, id, edit } = await tableWith(range(1, 500).map((number) => picture(number)));
    const addCard = (number) =>
      table.attempt('addCards', { cards: [{ kind: 'note', name: 'More', pictures: [picture(number)] }] });
    expect((await edit([picture(501)], [])).error.message).toContain('500 pictures at most');
    expect((await addCard(501)).error.code).toBe('too-many-pictures');
    expect((await addCard(500)).ok).toBe(true);
    expect((await edit([picture(501)], [picture(1)])).ok).toBe(true);
    expect((await table.attempt('editCard', { id, change: { shown: true } })).error.message).toContain('24 pictures');
  });
});

describe('what storage names', () => {
  async function unnamed({ store }) {
    const hashes = new Set([hash(1), hash(2)]);
    await strikeAllNamed(hashes, store);
    return [...hashes];
  }

  test('a removed picture is named until its step has left the ring, packed or not', async () => {
    const { table, edit } = await tableWith([picture(1)]);
    const { id: campaign } = await table.head();
    const steps = async (count) => {
      for (const number of range(1, count)) await table.do('scene', { name: `Room ${number}` });
    };
    await edit([], [picture(1)]);
    await steps(20);
    expect(await unnamed(table)).toEqual([hash(2)]);
    await table.do('createCampaign', { name: 'Another' });
    await table.send('repack', { campaign });
    expect(Object.keys(table.store.data).filter((key) => table.store.data[key].includes(hash(1)))).toEqual([
      `campaign:${campaign}:bundle`,
    ]);
    expect(await unnamed(table)).toEqual([hash(2)]);
    await table.send('openCampaign', { campaign });
    await table.send('repack', { campaign });
    await steps(100);
    expect(await unnamed(table)).toEqual([hash(1), hash(2)]);
  });

  test('a deleted campaign names its pictures, and so does a record that is damaged', async () => {
    const { table } = await tableWith([picture(1)]);
    await table.do('deleteCampaign');
    expect(await unnamed(table)).toEqual([hash(2)]);
    for (const damaged of [`{"form�beef${hash(2)}0`, { pictures: [hash(2)] }]) {
      table.store.data['set-aside:cards'] = damaged;
      expect(await unnamed(table)).toEqual([]);
    }
  });
});
