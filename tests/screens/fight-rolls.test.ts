import { within } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { DRAKE, entrantOf, LURKER } from '../engine/support/creatures';
import { scripted } from '../engine/support/dice';
import { openApp } from './support/app';

const PARTY = ['/character Ilse: HP 40/40, AC 18, Longsword d20+7; 1d8+4 slashing', '/character Torv: HP 40/40, AC 15'];

/** The first of the foes has the turn, and then come Ilse and Torv. */
async function openFight(foes = [entrantOf(DRAKE)], options = {}) {
  const app = await openApp(options);
  for (const text of PARTY) await app.table.do('line', { text });
  const party = [
    { name: 'Ilse', initiative: '10' },
    { name: 'Torv', initiative: '5' },
  ];
  await app.table.do('joinFight', { entrants: [...foes.map((foe) => ({ initiative: '20', ...foe })), ...party] });
  await app.settled();
  return Object.assign(app, {
    async roll(name, ...faces) {
      app.table.random = scripted(...faces);
      await app.press(name);
    },
    aim: async (...names) => {
      for (const name of names) await app.tick(`Target ${name}`);
    },
    targets: () =>
      app.all('checkbox', /^Target /).flatMap((box) => (box.checked ? box.getAttribute('aria-label').slice(7) : [])),
    row: (name) => app.get('button', new RegExp(`^\\d+ ${name}`)),
    card: () => app.root.querySelector('[role="log"] .result-card'),
  });
}

test('a target stays for a multiattack, through a reload and for that row’s next turn, and goes when it leaves', async () => {
  const app = await openFight();
  await app.aim('Torv');
  await app.roll('Bite +7', 12, 5, 5, 2);
  expect(app.latest()).toHaveTextContent(/Marsh drake · Bite · at Torv, AC 15.*Hit 19.*14 piercing \+ 2 poison/);
  await app.reopen();
  await app.roll('Claw +7', 2);
  expect(app.latest()).toHaveTextContent(/at Torv, AC 15.*Miss/);
  await app.aim('Ilse');
  expect(app.targets()).toEqual(['Ilse']);
  await app.roll('Claw +7', 2);

  await app.press('Next turn');
  expect(app.targets()).toEqual([]);
  await app.press('Next turn');
  await app.press('Next turn');
  expect(app.targets()).toEqual(['Ilse']);
  await app.enter('ilse remove');
  await app.roll('Claw +7', 12, 1, 1);
  expect(app.latest()).not.toHaveTextContent(/ at /);
});

test('an attack takes the last of several targets, and the next does not go at whoever has fallen', async () => {
  const app = await openFight();
  await app.enter('torv =3');
  await app.aim('Ilse', 'Torv');
  await app.roll('Claw +7', 12, 1, 1);
  expect(app.targets()).toEqual(['Torv']);
  await app.press('Torv −6');
  expect(app.targets()).toEqual([]);
});

test('damage is dealt once, Half corrects it, and the result stays the only thing in view', async () => {
  const app = await openFight();
  await app.aim('Torv');
  await app.roll('Claw +7', 12, 3, 3);
  for (const [name, points] of [
    ['Torv −10', '30/40'],
    ['Torv −10', '30/40'],
    ['Half', '35/40'],
  ]) {
    await app.press(name);
    expect(app.row('Torv')).toHaveTextContent(points);
    expect(app.get('button', name)).toHaveAttribute('aria-pressed', 'true');
    expect(app.results().find((entry) => !entry.matches('.result-folded'))).toHaveTextContent(`Torv: ${points}`);
  }
});

test('the popup gives a roll its target, says a resistance beforehand, and has the save that follows', async () => {
  const app = await openFight();
  await app.table.do('line', { text: '/character Wynn: HP 9/9, Torch d20+5; 2d6 fire' });
  await app.table.do('line', { text: '/fight Wynn 1' });
  await app.table.do('line', { text: 'drake concentrating' });
  await app.reopen('popup');
  app.table.random = scripted(15, 6, 6);
  await app.enter('wynn torch');
  await app.press('Choose a target');
  await app.press('Marsh drake');
  expect(app.card()).toHaveTextContent(/at Marsh drake, AC 16.*Hit 20.*12 fire.*Resists fire/);
  expect(app.get('button', /^Con save DC 10/)).toBeDisabled();
  await app.press('Marsh drake −6');
  app.table.random = scripted(1);
  await app.click(within(app.card()).getByRole('button', { name: /^Con save DC 10/ }));
  await app.press('Marsh drake: Stop concentrating');
  expect((await app.table.project()).fight.order[0].conditions).toEqual([]);
});

test('advantage lasts for the turn, and a second attack under Pathfinder is one press', async () => {
  const app = await openFight([entrantOf(DRAKE), entrantOf(LURKER)]);
  await app.aim('Torv');
  await app.press('Adv: Advantage');
  await app.roll('Claw +7', 2, 15, 1, 1);
  expect(app.latest()).toHaveTextContent('Hit 22');
  await app.press('Next turn');
  await app.press(/: Second$/);
  await app.aim('Ilse');
  await app.roll('Tail +10', 2);
  expect(app.latest()).toHaveTextContent(/Silt lurker · Tail.* 8/);
  for (let turn = 0; turn < 3; turn++) await app.press('Next turn');
  expect(app.get('button', 'Adv: Advantage')).toHaveAttribute('aria-pressed', 'false');
});

test('of fifteen actions the first few are chips, and the rest and the meters are behind one', async () => {
  const rows = Array.from({ length: 15 }, (_, at) => ({ name: `Ray ${at + 1}`, type: 'roll', dice: 'd20+1; 1d4' }));
  const fields = [...DRAKE.sheet.fields.filter(({ type }) => type !== 'list'), { name: 'Actions', type: 'list', rows }];
  const app = await openFight([entrantOf({ ...DRAKE, sheet: { plain: true, fields } })]);
  expect(app.all('button', /^Ray/)).toHaveLength(5);
  await app.press('10 more of Marsh drake');
  await app.press('Lower Legendary resistance');
  expect(app.get('spinbutton', 'Legendary resistance')).toHaveValue(1);
  await app.roll('Ray 15 +1', 5, 2);
  expect(app.latest()).toHaveTextContent('Ray 15');
});

test('an area’s rows are set anew on its result, and a failed save is resisted', async () => {
  const app = await openFight();
  await app.aim('Marsh drake', 'Torv');
  await app.press('Damage Marsh drake and Torv');
  await app.fill('Amount', '20 acid');
  expect(app.all('radio', /^(?:Str|Dex|Con|Int|Wis|Cha)$/)).toHaveLength(6);
  await app.choose('Dex');
  await app.roll('Roll the saves', 2, 18);
  expect(app.row('Marsh drake')).toHaveTextContent('78/98');
  expect(app.row('Torv')).toHaveTextContent('30/40');
  await app.click(within(app.get('group', 'What Torv takes')).getByRole('radio', { name: /^None/ }));
  expect(app.row('Torv')).toHaveTextContent('40/40');
  await app.press('Legendary resistance 2 left');
  expect(app.row('Marsh drake')).toHaveTextContent('88/98');
  expect(app.card()).toHaveTextContent(/DC 15.*Resisted/);
});

test('a row that is opened has its rolls, and its numbers and its name are corrected there', async () => {
  const app = await openFight();
  expect(app.find('button', 'Longsword +7')).toBeNull();
  await app.click(app.row('Ilse'));
  expect(app.get('button', 'Longsword +7')).toBeTruthy();
  await app.click(app.row('Marsh drake'));
  await app.fill('Amount', '5');
  await app.press(/^Temp:/);
  expect(app.row('Marsh drake')).toHaveTextContent('98+5');
  for (const [fact, typed] of [
    ['AC 16: Armour class', '19'],
    ['Max 98: Maximum', '120'],
    ['Name', 'Old Grub'],
  ]) {
    await app.press(fact);
    await app.keys(`${typed}{Enter}`);
  }
  expect(app.row('Old Grub')).toHaveTextContent('AC 19');
  expect(app.get('button', 'Max 120: Maximum')).toBeTruthy();
  await app.press('AC 19: Armour class');
  await app.keys('lots{Enter}');
  expect(app.get('textbox', 'Armour class')).toHaveAccessibleDescription('Armour class is a whole number.');
});

test('a wide window has the actor’s creature, and a narrow one opens it until the fight ends', async () => {
  const wide = await openFight(undefined, { width: 1280 });
  expect(wide.get('region', 'Marsh drake’s stat block')).toHaveTextContent('It breathes air and water');
  wide.close();
  const app = await openFight();
  await app.press('Open the sheet of Marsh drake');
  expect(app.get('region', 'Marsh drake’s stat block')).toHaveTextContent('98/98');
  await app.enter('/end');
  expect(app.find('region', 'Open on Play')).toBeNull();
});

test('an attack in the creature’s view is one press, with the row’s advantage, and its target is remembered', async () => {
  const app = await openFight(undefined, { width: 1280 });
  await app.aim('Torv');
  await app.press('Adv: Advantage');
  app.table.random = scripted(2, 15, 1, 1);
  await app.click(within(app.get('region', 'Marsh drake’s stat block')).getByRole('button', { name: 'Claw +7' }));
  expect(app.latest()).toHaveTextContent(/at Torv.*Hit 22/);
  for (let turn = 0; turn < 3; turn++) await app.press('Next turn');
  expect(app.targets()).toEqual(['Torv']);
});

test('a breath has its chip before a save that does no damage', async () => {
  const rows = [
    ...['Bite', 'Claw', 'Tail'].map((name) => ({ name, type: 'roll', dice: 'd20+11; 2d6' })),
    { name: 'Unnerving bellow', type: 'roll', save: 'Wis', dc: 16 },
    { name: 'Bog breath', type: 'roll', dice: '6d6 poison', save: 'Con', dc: 14 },
  ];
  const fields = [...DRAKE.sheet.fields.filter(({ type }) => type !== 'list'), { name: 'Actions', type: 'list', rows }];
  const app = await openFight([entrantOf({ ...DRAKE, sheet: { plain: true, fields } })]);
  expect(app.get('group', 'Marsh drake’s rolls')).toHaveTextContent(/Tail \+11\s*Bog breath DC 14\s*1 more/);
});

test('the pad for a character’s save names her once', async () => {
  const app = await openFight();
  await app.press('Real dice');
  await app.aim('Ilse');
  await app.press(/^Bog breath/);
  await app.fill('Faces', '1 1 1 1 1 1');
  await app.keys('{Enter}');
  expect(app.reach().querySelector('h2')).toHaveTextContent(/^Ilse, Con save/);
});

test('the end of one fight is a line once the next has begun', async () => {
  const app = await openFight();
  await app.enter('/end');
  expect(app.card()).toHaveTextContent('Over in 1 round');
  await app.enter('/fight Rat 3');
  expect(app.card()).toBeNull();
});

test('a shared screen has none of a foe’s numbers, meters or hidden rows, and the fight is run by peeking', async () => {
  const app = await openFight(
    [entrantOf(DRAKE, { hp: '987', armour: 27 }), { name: 'Spy', hidden: true, initiative: '1' }],
    { width: 1280 },
  );
  await app.press('Next turn');
  await app.aim('Marsh drake');
  await app.roll('Longsword +7', 20, 1, 1);
  await app.press('Marsh drake −6');
  app.table.random = scripted(3, 4);
  await app.enter('drake, spy -8 fire save dex 23');
  const secrets = /AC 27|987|97\d|Spy|Legendary|Bog breath|DC 23|resists/i;
  const readable = () => app.root.innerHTML.replace(/<svg.*?<\/svg>| (?:id|for|name|popovertarget)="[^"]*"/g, '');
  for (const secret of ['AC 27', '987', 'Spy', 'Legendary', 'DC 23', 'resists']) expect(readable()).toContain(secret);
  await app.table.do('changeSettings', { screenShared: true });
  await app.press('Back a turn');
  expect(secrets.exec(readable())?.[0]).toBeUndefined();

  await app.press('Peek at the fight’s numbers');
  await app.aim('Torv');
  await app.roll('Claw +7', 12, 1, 1);
  await app.press('Peek at the damage');
  await app.press('Torv −6');
  expect(app.row('Torv')).toHaveTextContent('34/40');
});
