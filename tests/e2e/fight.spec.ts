import { openHead, toCampaign } from './support/campaign.js';
import { expect, inspect } from './support/index.js';
import { expectInView, expectNoNestedScroller, overlayOf360By600 } from './support/layout.js';
import { overhear } from './support/overhear.js';
import {
  button,
  choose,
  enter,
  enterAll,
  field,
  latest,
  paste,
  press,
  results,
  rollWith,
  sheet,
  typeDice,
} from './support/play.js';
import { offer, playerChat } from './support/posting.js';
import { awkwardParts, seatsTest as test } from './support/seats.js';

const DRAGON = `Cinder wyrm
Huge dragon, chaotic evil
Armor Class 23 (natural armor)
Hit Points 463 (37d12 + 222)
Speed 40 ft., fly 80 ft.
STR DEX CON INT WIS CHA
24 (+7) 10 (+0) 22 (+6) 14 (+2) 12 (+1) 16 (+3)
Saving Throws Dex +5, Con +11
Damage Resistances thunder, fire
Legendary Resistance (3/Day). If the wyrm fails a saving throw, it can choose to succeed instead.
Actions
Multiattack. The wyrm bites once and claws twice.
Bite. Melee Weapon Attack: +7 to hit, reach 10 ft., one target. Hit: 15 (2d10 + 4) piercing damage.
Claw. Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 11 (2d6 + 4) slashing damage.
Ash Breath (Recharge 5–6). The wyrm breathes ash in a cone. Each creature there must make a DC 21 Dexterity saving throw, taking 14 (4d6) fire damage on a failed save, or half as much damage on a successful one.
Legendary Actions
The wyrm can take 3 legendary actions, and regains them at the start of its turn.
Snap. The wyrm makes a bite attack.
Smoulder (Costs 2 Actions). Each creature beside the wyrm must succeed on a DC 21 Constitution saving throw or take 7 (2d6) fire damage.`;

const GOBLIN = `Goblin
Small humanoid
Armor Class 19
Hit Points 37
STR DEX CON INT WIS CHA
8 (-1) 14 (+2) 10 (+0) 10 (+0) 8 (-1) 8 (-1)
Actions
Hook. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) slashing damage.`;

const PARTY = [
  '/character Ilse: HP 44/44, AC 18, Longsword d20+7; 1d8+4 slashing',
  '/character Torv: HP 60/60, AC 15, Mace d20+5; 1d6+3 bludgeoning',
  '/character Wynn: HP 24/24, AC 12, Staff d20+2; 1d6 bludgeoning',
];

/** No roll below comes to any of these: the foes' armour, hit points at each stage and DC, and a resistance that is never met. */
const SECRETS = ['23', '19', '21', '463', '451', '436', '37', '22', 'thunder'];
const wordsIn = (text) => new Set(text.toLowerCase().match(/[\p{L}\d]+/gu));

test.use({ launch: { hosts: ['app.roll20.net'], origins: ['https://app.roll20.net/*'] } });

test('a pasted dragon and four goblins fight the party, in the overlay and at two seats', async ({
  sidetable,
  seats,
}) => {
  test.slow();
  const game = await sidetable.visit('https://app.roll20.net/editor/');
  const gm = await overlayOf360By600(sidetable, game);
  const order = gm.getByRole('list', { name: 'Turn order' });
  const row = (name) => order.getByRole('button', { name: new RegExp(`^\\S+ ${name}\\b`) });
  const rolls = (name, surface = gm) => surface.getByRole('group', { name: `${name}’s rolls` });
  const target = (name) => gm.getByRole('checkbox', { name: `Target ${name}` });
  const card = (text) => results(gm).filter({ hasText: text }).first();
  const pass = async (to) => {
    await press(gm, 'Next turn');
    await expect(row(to)).toHaveAttribute('aria-current', 'true');
  };
  const expectTogether = async (actor, result, name) => {
    await expectInView(row(actor), rolls(actor), button(gm, 'Next turn'), result);
    await expectNoNestedScroller(gm);
    await inspect(gm, name);
  };

  await paste(gm, GOBLIN);
  await choose(gm, /^My library/);
  await press(sheet(gm), 'Keep');
  await expect(gm.getByRole('dialog')).toHaveCount(0);
  await toCampaign(gm, 'setRuleset', { shipped: 'fifth-edition' });
  await press(offer(gm), 'Connect');
  await enterAll(gm, ...PARTY, '/scene The ash pit', '/clock Collapse 2/6', '/counter Torches 4');
  await seats.open(gm);
  const ada = await seats.device({ width: 360, height: 600 });
  const ben = await seats.device({ width: 360, height: 600 });
  const heard = [overhear(ada), overhear(ben)];
  await seats.join('Ada', 'Ilse', { page: ada });
  await seats.join('Ben', 'Torv', { page: ben });
  const needs = (seat) => seat.getByRole('region', { name: 'For you' });
  for (const { id, name } of (await openHead(gm)).board.people)
    await toCampaign(gm, 'setOwnDice', { person: id, own: name !== 'Wynn' });
  await press(gm, 'Real dice');

  await test.step('three actions lead from a stat block to its first attack', async () => {
    await paste(gm, DRAGON);
    await press(sheet(gm), 'Fight');
    for (const [thrower, face] of [
      [ada, '14'],
      [ben, '12'],
      [gm, '10'],
      [gm, '18'],
    ])
      await typeDice(thrower, face);
    await rollWith(gm, 'Bite +7', '13', '5 5');
    await expect(latest(gm)).toContainText('Cinder wyrm · Bite');
    await expect(row('Cinder wyrm')).toContainText(/AC 23.*463\/463/);
  });

  await test.step('the roll is given a target, who has temporary hit points and is concentrating', async () => {
    await enterAll(gm, '/fight Goblin x4 8', 'torv temp 5', 'torv concentrating');
    await expect(row('Goblin 4')).toContainText('37/37');
    await expect(row('Torv')).toContainText('60+5');
    await expect(button(ben, /^In the fight/)).toContainText(/\+5 temporary, concentrating/i);
    await press(card('Bite'), 'Choose a target');
    await press(sheet(gm), 'Torv');
    await expect(latest(gm)).toContainText(/Cinder wyrm · Bite · at Torv, AC 15.*Hit 20.*14 piercing/);
    await expectInView(row('Goblin 4'));
    await expectTogether('Cinder wyrm', latest(gm), 'fight-hit');

    const half = button(card('Bite'), 'Half');
    const place = await half.boundingBox();
    await press(card('Bite'), 'Torv −14');
    await expect(row('Torv')).toContainText('51/60');
    await expectInView(button(card('Bite'), /^Con save DC 10/));
    expect(await half.boundingBox()).toEqual(place);
    await inspect(gm, 'fight-dealt');
    await inspect(ben, 'fight-seat-concentration');
    await rollWith(needs(ben), /^Con save DC 10/, '15');
    await expect(latest(gm)).toContainText(/Torv · Con save.*Success/);
    await expect(needs(ben)).toBeEmpty();
  });

  await test.step('a miss, and a critical hit that fells', async () => {
    await target('Ilse').check();
    await rollWith(gm, 'Claw +7', '3');
    await expect(latest(gm)).toContainText(/at Ilse, AC 18.*Miss/);
    await expect(button(latest(gm), 'Half')).toHaveCount(0);
    await target('Wynn').check();
    await expect(target('Ilse')).not.toBeChecked();
    await rollWith(gm, 'Claw +7', '20', '6 6 6 6');
    await expect(latest(gm)).toContainText('Critical hit');
    await expectTogether('Cinder wyrm', latest(gm), 'fight-critical');
    await press(latest(gm), 'Wynn −28');
    await expect(row('Wynn')).toContainText('down');
  });

  await test.step('a breath, for which the players throw their own saves', async () => {
    for (const name of ['Ilse', 'Torv']) await target(name).check();
    await rollWith(gm, /^Ash Breath DC 21/, '4 4 4 4');
    await rollWith(needs(ada), /^Roll Cinder wyrm · Ash Breath · Dex save/, '20');
    await rollWith(needs(ben), /^Roll Cinder wyrm · Ash Breath · Dex save/, '2');
    await expect(row('Ilse')).toContainText('28/44');
    await expectTogether('Cinder wyrm', card('Ash Breath · Dex save'), 'fight-breath');
    await choose(gm.getByRole('group', { name: 'What Ilse takes' }), /^Half/);
    await expect(row('Ilse')).toContainText('36/44');
    await rollWith(needs(ben), /^Con save DC 10/, '4');
    await press(needs(ben), 'Stop concentrating');
    await expect(row('Torv')).not.toContainText(/concentrating/i);
  });

  await test.step('a player attacks, and the dragon answers with a legendary action', async () => {
    await pass('Ilse');
    await press(needs(ada), 'Longsword +7');
    await inspect(ada, 'fight-seat-targets');
    await press(sheet(ada), 'Cinder wyrm');
    for (const faces of ['17', '8']) await typeDice(ada, faces);
    await expect(latest(ada)).toContainText(/Longsword · at Cinder wyrm.*Hit 24/);
    await expectInView(rolls('Ilse', ada), button(ada, 'End my turn'), latest(ada));
    expect(await needs(ada).evaluate(awkwardParts)).toEqual([]);
    await inspect(ada, 'fight-seat-turn');
    await press(latest(gm), 'Cinder wyrm −12');
    await expect(row('Cinder wyrm')).toContainText('451/463');

    await press(gm, 'Legendary actions of Cinder wyrm: 3 of 3');
    await target('Ilse').check();
    await rollWith(gm, 'Snap +7', '17', '1 1');
    await press(latest(gm), 'Ilse −6');
    await expect(button(gm, 'Legendary actions of Cinder wyrm: 2 of 3')).toBeVisible();
    await expectInView(row('Ilse'), rolls('Cinder wyrm'), card('Snap'));
    await inspect(gm, 'fight-legendary');
    await press(ada, 'End my turn');
  });

  await test.step('a fireball on five, with no line typed', async () => {
    await expect(row('Torv')).toHaveAttribute('aria-current', 'true');
    for (const name of ['Goblin 1', 'Goblin 2', 'Goblin 3', 'Goblin 4', 'Cinder wyrm']) await target(name).check();
    await press(gm, /^Damage Goblin 1/);
    await field(gm, 'Amount').fill('30 fire');
    await choose(gm, 'Dex');
    await inspect(gm, 'fight-several');
    await rollWith(gm, 'Roll the saves', '3', '16', '5', '6', '2');
    await expect(latest(gm).getByRole('listitem')).toContainText([
      /Failure/,
      /Success/,
      /Failure/,
      /Failure/,
      /resists fire/,
    ]);
    await expectTogether('Torv', latest(gm), 'fight-area');
    for (const [name, points] of [
      ['Goblin 1', '7/37'],
      ['Goblin 2', '22/37'],
      ['Cinder wyrm', '436/463'],
    ])
      await expect(row(name)).toContainText(points);
  });

  await test.step('whoever has fallen keeps their turn, and the dragon gets its breath back', async () => {
    await pass('Wynn');
    await rollWith(gm, 'Death save', '11');
    await expect(latest(gm)).toContainText(/Wynn · Death save.*Success/);
    await expectTogether('Wynn', latest(gm), 'fight-fallen');
    for (const name of ['Goblin 1', 'Goblin 2', 'Goblin 3', 'Goblin 4', 'Cinder wyrm']) await pass(name);
    await expect(button(gm, 'Legendary actions of Cinder wyrm: 3 of 3')).toBeVisible();
    await inspect(gm, 'fight-recharge');
    await rollWith(gm, 'Ash Breath 5–6: roll its recharge', '5');
    await expect(button(gm, 'Ash Breath DC 21')).toBeEnabled();

    const wide = await sidetable.open('sidepanel.html', { width: 1280, height: 640 });
    await expect(wide.getByRole('region', { name: 'Cinder wyrm’s stat block' })).toContainText('436/463');
    if (process.env.SHOTS) await wide.screenshot({ path: `${process.env.SHOTS}/fight-wide.png` });
    await wide.close();
  });

  await test.step('wounds last into the next fight, until a rest', async () => {
    await press(gm, 'Real dice');
    const next = '/fight Ilse 14, Torv 12, Wynn 10, Goblin 8';
    await enterAll(gm, '/end', next);
    await expect(order.getByRole('listitem')).toContainText(['30/44', '35/60', 'down', '37/37']);
    await enterAll(gm, '/end', '/rest long', next);
    await expect(order.getByRole('listitem')).toContainText(['44/44', '60/60', '24/24', '37/37']);
    await enter(gm, 'd4 The last roll');
  });

  await test.step('no secret has reached a seat or the chat, though every public number has', async () => {
    for (const last of [playerChat(game).last(), latest(ada), latest(ben)])
      await expect(last).toContainText('The last roll');
    const chat = (await playerChat(game).allTextContents()).join(' ');
    for (const text of [chat, ...(await Promise.all(heard.map((all) => all())))]) {
      const words = wordsIn(text);
      expect(['27', '28', '24', 'piercing'].filter((word) => !words.has(word))).toEqual([]);
      expect(SECRETS.filter((word) => words.has(word))).toEqual([]);
    }
  });
});
