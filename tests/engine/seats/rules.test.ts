import { expect, test } from 'vitest';
import { range, sum } from '../../../engine/values';
import { BEAT } from '../../../seats/wire/messages';
import { seeded } from '../support/dice';
import { openRoom, pass, until } from '../support/room';

const random = seeded(7);
/** Words that hardly compress, which is harder on the wire than any real game's. */
const words = (count) =>
  range(1, count)
    .map(() => random(2 ** 30).toString(36))
    .join(' ');
const GAME = {
  name: 'Long book',
  checks: { Move: { roll: '2d6 + @stat', outcomes: [{ name: 'Hit', when: '7+' }, { name: 'Miss' }] } },
  sheet: {
    Self: [
      { name: 'Grit', check: 'Move' },
      { name: 'Stress', type: 'meter', max: 9, public: true },
      { name: 'Gifts', type: 'list' },
    ],
  },
  moves: Object.fromEntries(range(1, 60).map((move) => [`Move ${move}`, { check: 'Move', text: words(200) }])),
  choices: { Gifts: { Old: range(1, 90).map((gift) => ({ name: `Gift ${gift}`, text: words(200) })) } },
  tables: { Twists: ['The abbot is the thief'] },
};

async function openBook() {
  const room = await openRoom();
  await room.command('setRuleset', { text: JSON.stringify(GAME) });
  /** The size of each event that the host sends while `act` runs. */
  const sentDuring = async (act) => {
    const from = room.relay.events.length;
    await act();
    const sent = room.relay.events.slice(from).filter(({ machine }) => machine === room.machine);
    return sent.map(({ event }) => event.content.length);
  };
  return { room, sentDuring };
}

const held = ({ view }) => Object.keys(view.rules).filter((part) => view.rules[part]);

test('a part of the ruleset comes when a seat shows it, once for all who ask, and outlasts a reload', async () => {
  const { room, sentDuring } = await openBook();
  const pages = [];
  const joining = await sentDuring(async () => {
    for (const name of ['Ada', 'Ben', 'Cy']) pages.push(await room.join(name));
  });
  await pass(300);
  expect(pages.map(held)).toEqual([['core'], ['core'], ['core']]);
  expect(sum(joining)).toBeLessThan(60_000);

  const fetching = await sentDuring(async () => {
    for (const page of pages) page.guest.parcels.want('choices');
    await pass(3000);
  });
  for (const page of pages) expect(page.view.rules.choices).toEqual({ choices: GAME.choices });
  expect(sum(fetching)).toBeLessThan(1.6 * JSON.stringify(GAME.choices).length);
  expect(Math.max(...fetching), 'each fits one event').toBeLessThan(60_000);

  const [ada] = pages;
  const reloading = await sentDuring(async () => {
    ada.guest.close();
    const again = await room.visit(ada);
    again.guest.parcels.want('choices');
    await pass(2 * BEAT);
    expect(held(again)).toEqual(['core', 'choices']);
    expect(JSON.stringify([again.view, [...again.stored]])).not.toContain('abbot');
  });
  expect(sum(reloading)).toBeLessThan(20_000);
});

test('a roll does not wait for the ruleset, a lost slice is asked for again, and a changed part alone comes anew', async () => {
  const { room, sentDuring } = await openBook();
  const ada = await room.join('Ada');
  await pass(300);
  const lost = room.slices().length + 1;
  room.relay.carry = (carry) => room.relay.events.at(-1).event === room.slices()[lost] || carry();
  ada.guest.parcels.want('moves');
  ada.guest.parcels.want('choices');
  expect((await until(ada.roll('1d20'))).ok).toBe(true);
  expect(held(ada)).toEqual(['core']);
  await pass(5000);
  expect(held(ada)).toEqual(['core', 'moves', 'choices']);

  const changing = await sentDuring(async () => {
    await room.command('setRuleset', { text: JSON.stringify({ ...GAME, help: 'Be brave.' }) });
    await pass(3000);
  });
  expect([ada.view.rules.core.help, held(ada).length]).toEqual(['Be brave.', 3]);
  expect(sum(changing)).toBeLessThan(10_000);
});

test('with twelve full characters, a tap and a beat carry no sheet, and a reload carries only its own', async () => {
  const { room, sentDuring } = await openBook();
  const pages = [];
  for (const place of range(1, 4)) {
    const page = await room.join(`Player ${place}`);
    for (const own of range(1, 3)) {
      const fields = [{ name: 'Past', type: 'text', value: words(1000) }];
      await until(page.send('createCharacter', { name: `Hero ${place} ${own}`, fields }));
    }
    pages.push(page);
  }
  await pass(BEAT);
  const [ada] = pages;
  const { sheets } = ada.view.table.projection.seat;
  const person = sheets[0].id;
  const playing = await sentDuring(async () => {
    await until(ada.send('rollCheck', { person, field: 'stat:grit' }));
    await until(ada.send('editSheet', { person, edits: [{ do: 'add', field: 'stat:stress', by: 2 }] }));
    await pass(2 * BEAT);
  });
  expect(pages[1].view.table.projection.party[0].fields).toMatchObject([{ name: 'Stress', value: 2 }]);
  expect(Math.max(...playing), 'less than one sheet').toBeLessThan(JSON.stringify(sheets[0]).length);

  const reloading = await sentDuring(() => room.visit(ada));
  expect(sum(reloading)).toBeLessThan(2.5 * JSON.stringify(sheets).length);
});
