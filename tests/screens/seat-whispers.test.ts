import { fireEvent, screen, within } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { range } from '../../engine/values';
import { openRoom, pass } from '../engine/support/room';
import { box, openPage, press, sit, text, type } from './support/seat-page';

async function seated() {
  const room = await openRoom();
  await openPage(room);
  await sit(room);
  return { room, whisper: (words) => room.command('line', { text: `/w Ada ${words}` }) };
}

const atTheTop = () => screen.queryByRole('region', { name: 'Whisper' })?.textContent;
const story = () => within(screen.getByRole('log')).getAllByRole('article');

test('a whisper stays at the top until it is put away or answered, and is news again once reworded', async () => {
  const { room, whisper } = await seated();
  await whisper('Run');
  await openPage(room);
  expect(document.title).toContain('A whisper');
  await press('Leave it in the story');
  await openPage(room);
  expect(atTheTop()).toBeUndefined();
  await room.command('annotate', { entry: 0, marks: { text: 'Hide' } });
  expect(atTheTop()).toContain('Hide');
  await press('Reply');
  type('Your words', 'Where?');
  await whisper('Now');
  await press('Whisper it');
  expect((await room.table.entries()).at(-1)).toMatchObject({ who: 'Ada', narration: 'Where?' });
  expect(atTheTop()).toMatch(/^(?!.*Hide).*Now/);
  await press('Reply');
  expect(box('Your words')).toHaveValue('');
});

test('the story has every whisper once, in its place, however far back it lies', async () => {
  const { room, whisper } = await seated();
  for (const place of range(1, 60))
    await (place % 3 ? room.command('note', { text: `n${place}.`, audience: 'everyone' }) : whisper(`n${place}.`));
  await press('Story');
  await press('Earlier entries');
  for (const place of range(61, 75)) await whisper(`n${place}.`);
  await room.command('strike', { entry: 74, struck: true });
  expect(story().map(({ textContent }) => Number(/n(\d+)\./.exec(textContent)[1]))).toEqual(range(1, 74).reverse());
  expect(story().filter(({ textContent }) => textContent.includes('Private'))).toHaveLength(34);
});

test('the switch keeps typed rolls and a sheet’s for the GM, until it is turned off', async () => {
  const { room } = await seated();
  const enter = async (line) => {
    type('Roll or ask', line);
    fireEvent.submit(box('Roll or ask').form);
    await pass(400);
  };
  const toggle = async () => {
    await press('For the GM alone');
    await press(/^Roll for the GM alone/, 'switch');
  };
  await enter('/character Vesper: Prowl +2');
  await toggle();
  expect(text()).toContain('Your rolls are for the GM alone');
  await enter('d20');
  await press(/^Prowl/);
  await press(/^Roll in secret/);
  await toggle();
  await enter('d6');
  expect((await room.table.entries()).slice(1).map(({ audience }) => audience)).toEqual(['gm', 'gm', 'everyone']);
});

test('the page that asks for a pause looks as it does when another asks', async () => {
  const { room } = await seated();
  await room.command('pause');
  const whenAnotherAsked = document.body.innerHTML;
  await room.command('goOn');
  await press('Ask for a pause');
  fireEvent.click(screen.getByRole('button', { name: 'Pause the game', hidden: true }));
  await Promise.resolve();
  expect(document.querySelector('[data-waiting]')).toBeNull();
  await pass(400);
  expect(text()).toContain('The game is paused');
  expect(document.body.innerHTML).toBe(whenAnotherAsked);
});
