import { screen, within } from '@testing-library/preact';
import { expect, test, vi } from 'vitest';
import { cardId } from '../../engine/model/card';
import { openRoom, pass } from '../engine/support/room';
import { openPage, press, sit } from './support/seat-page';

const [MAP, KEY] = ['a', 'b'].map((digit) => digit.repeat(64));
const needs = () => screen.getByRole('region', { name: 'For you' });

async function seated() {
  vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:picture');
  localStorage.clear();
  const room = await openRoom();
  for (const hash of [MAP, KEY]) room.pictures.set(hash, Buffer.from(hash));
  await openPage(room);
  await sit(room);
  const id = cardId((await room.table.head()).journal.count);
  await room.table.do('addCards', { cards: [{ kind: 'place', name: 'Crypt' }] });
  const show = async (...hashes) => {
    const pictures = hashes.map((hash) => ({ hash, name: 'a.png', audience: 'everyone' }));
    await room.command('editCard', { id, change: { shown: true, pictures } });
    await pass(1000);
  };
  return { room, show };
}

test('a card that gains a picture is news again, and a picture that is taken back closes', async () => {
  const { show } = await seated();
  await show(MAP);
  await press('Look');
  expect(within(screen.getByRole('dialog')).getByRole('img', { name: 'Crypt' })).toBeInTheDocument();
  await press('Close');
  expect(needs()).toBeEmptyDOMElement();
  // It comes to a shown card as a secret, and is then given to the players.
  await show(MAP, KEY);
  expect(needs()).toBeEmptyDOMElement();
  await show(MAP, KEY);
  within(needs())
    .getByRole('button', { name: /^Look closer/ })
    .click();
  await pass(100);
  expect(screen.getByRole('dialog', { name: 'Crypt' })).toBeInTheDocument();
  await show(MAP);
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(needs()).toBeEmptyDOMElement();
});

test('the next map is the one that is offered, and takes the place of one that is open', async () => {
  const { room, show } = await seated();
  const looked = async () => (URL.createObjectURL.mock.lastCall[0] as Blob).text();
  const TOWER = 'c'.repeat(64);
  room.pictures.set(TOWER, Buffer.from(TOWER));
  await show(MAP);
  for (const _ of ['added', 'shown']) await show(MAP, KEY);
  await press(/^Look closer/);
  expect(await looked()).toBe(KEY);
  for (const _ of ['added', 'shown']) await show(MAP, KEY, TOWER);
  expect(await looked()).toBe(TOWER);
  await press('Close');
  await press('Look');
  expect(await looked()).toBe(MAP);
  await press('Close');
  expect(needs()).toBeEmptyDOMElement();
});

test('what needs a player who has a map open is said over it, and one press leads there', async () => {
  const { room, show } = await seated();
  await show(MAP);
  await press('Look');
  expect(screen.getByRole('dialog')).not.toHaveTextContent('Go there');
  await room.command('addCards', { cards: [{ kind: 'note', name: 'Riddle', known: 'What walks?' }] });
  await room.command('editCard', { id: cardId((await room.table.head()).journal.count - 1), change: { shown: true } });
  expect(screen.getByRole('dialog')).toHaveTextContent('Just shown: Riddle');
  await press('Go there');
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(needs()).toHaveTextContent('What walks?');
});

test('a picture is said to be on its way only while the host is there', async () => {
  const { room, show } = await seated();
  room.pictureForSeat = () => new Promise(() => {});
  await show(MAP);
  expect(needs()).toHaveTextContent('on its way');
  expect(within(needs()).getByLabelText('How much has come')).toBeInTheDocument();
  await room.change('close');
  await press('Table');
  expect(screen.getByRole('list', { name: 'Cards' })).toHaveTextContent('can come only while the host is here');
});
