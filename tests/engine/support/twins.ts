import { rowOf } from '../../../engine/desk/fights/rules/party';
// Twins are two campaigns that differ only in what the players may not know. Whatever players get, or can read on a
// shared screen, must be the same for both. A new kind of secret goes into `DESK_SECRETS`, and a new way out into
// `allThatPlayersGet`: every property then covers it.
import { offersOf } from '../../../engine/games/play';
import { newHead } from '../../../engine/model/campaign';
import { cardId } from '../../../engine/model/card';
import { playersViewOf } from '../../../engine/model/entry-view';
import { NO_RULESET } from '../../../engine/rulesets/lookup';
import { storedGame } from '../../../engine/save/game-state';
import { headSlot } from '../../../engine/save/head';
import { encode } from '../../../engine/save/record';
import { Reader } from '../../../engine/save/transaction';
import { copyOf, range } from '../../../engine/values';
import { readKnown } from '../../../engine/views/known';
import { project } from '../../../engine/views/projection';
import { recapForSeats, recapOf } from '../../../engine/views/recap';
import { writeStory } from '../../../engine/views/story';
import { foe } from './blows';
import { seeded } from './dice';
import { guessInput, guessValue, valuesIn } from './guess-input';
import { previewOf } from './preview';
import { nextStep, randomGame, take } from './random-play';
import { admitted, giveSeats } from './seated';

const seatsOf = (parts = []) =>
  [[], ...parts.map(({ id }) => [id])].map((people) => ({ id: 's', campaign: 'c', name: 'S', people }));

/** What an onlooker, a seat that watches and each player's seat are given of a game's state. */
export function everyProjection(game, state) {
  const head = newHead({ id: 'c', name: 'Twins', gameId: game.id });
  head.board.game = storedGame(game, state);
  return [undefined, ...seatsOf(game.parts(state))].map((seat) =>
    project(
      {
        head,
        drafts: [],
        results: [],
        entries: [],
        cards: [],
        cast: { board: head.board, ruleset: NO_RULESET, sheets: new Map(), foes: new Map() },
      },
      seat,
    ),
  );
}

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** The players' view is asked first only because it is quick. */
export const lookAlike = (game, one, other) =>
  isSame(game.playersView(one), game.playersView(other)) &&
  isSame(everyProjection(game, one), everyProjection(game, other));

/** Everything that leaves a table for its players. Its posts are those since the last call, if it has a chat. */
export async function allThatPlayersGet(table) {
  const head = await table.head();
  const onlooker = await table.project();
  const known = await readKnown(new Reader(table.store), head.id);
  const fighters = head.board.people.filter(({ id, party }) => party && rowOf(head.board, id));
  return {
    onlooker,
    seats: await Promise.all(
      seatsOf([...(onlooker.game?.parts ?? []), ...fighters]).map((seat) => table.project(seat)),
    ),
    journal: (await table.entries()).flatMap((entry) => playersViewOf(entry) ?? []),
    posts: (await table.deliver?.())?.filter((line) => !line.startsWith('(whisper)')),
    story: await writeStory(table.store, head, { reader: 'everyone', dateOf: String }),
    recap: await recapOf(table.store, head, 'everyone'),
    seatsRecap: await recapForSeats(table.store, head),
    known: [...known.common, ...known.ownOf(seatsOf()[0])],
  };
}

/** Puts a state in the place of the one that a table's game has. */
export async function setState(table, game, state) {
  const head = await table.head();
  const board = { ...head.board, game: storedGame(game, state) };
  await table.store.set({ [headSlot(head.id).key]: encode({ ...head, revision: head.revision + 1, board }) });
}

/** The states of a random game in which a third of the moves are secret, and moves that are never offered are tried. */
export function* secretiveGame(game, seed, length) {
  const random = seeded(seed);
  let [state] = randomGame(game, seed, 1);
  const unoffered = Object.entries(game.moves).filter(([, { offers }]) => !offers);
  for (let count = 0; count < length; count++) {
    yield state;
    const [move, rule] = (random(2) === 1 && unoffered[random(unoffered.length || 1) - 1]) || [];
    const step = move
      ? { command: 'move', input: { move, input: guessInput(rule.input, valuesIn(state), random) } }
      : nextStep(game, state, offersOf(game, state), random);
    const played = take(game, state, step, random(2 ** 30), { secret: random(3) === 1 });
    if (played.ok) state = copyOf(played.value.state);
  }
}

/** A value that the field does not have, if a few guesses find one. */
export function otherValue(field, random) {
  const isNew = (value) => value !== field.value && !(value < field.editor.min || value > field.editor.max);
  return range(1, 8)
    .map(() => guessValue(field, random))
    .find(isNew);
}

/** A state's twin, which has another value in each field that the projections do not show, and those fields' ids. */
export function twinOf(game, state, random) {
  const secrets = new Set();
  let twin = state;
  for (const field of game.fields(state)) {
    const input = { field: field.id, value: otherValue(field, random) };
    const played = take(game, twin, { command: 'correct', input }, 1);
    if (!played.ok || !lookAlike(game, state, played.value.state)) continue;
    twin = copyOf(played.value.state);
    secrets.add(field.id);
  }
  return { twin, secrets };
}

/** What a move came to and what it changed, less its dice and the sums on the way. */
const gistOf = ({ entries }) =>
  JSON.stringify(
    entries.map(({ who, title, outcome, tone, rows = [], changes }) => {
      const words = [outcome, ...rows.map(({ label, text }) => `${label} ${text}`)].join().replace(/[\d−+-]+/g, '');
      return { who, title, words, tone, changes };
    }),
  );

/** The states after the same secret move with other dice that come to the same thing, if a few tries find any. */
export function twinsByDice(game, state, step, random) {
  const throws = range(1, 12).map(() => take(game, state, step, random(2 ** 30), { secret: true }));
  const [one, ...others] = throws.flatMap((played) => (played.ok ? played.value : []));
  const differs = (other) => JSON.stringify(other.entries) !== JSON.stringify(one.entries);
  const other = others.find((candidate) => differs(candidate) && gistOf(candidate) === gistOf(one));
  return other && [one.state, other.state];
}

/** What each twin keeps from its players. */
export const TWINS = [
  { word: 'Vampire', number: 3 },
  { word: 'Lycanthrope', number: 5 },
];

async function addCard(table, card, change) {
  const cards = [{ kind: 'person', audience: 'everyone', known: '', secret: '', ...card }];
  const { entries } = await table.do('addCards', { cards });
  if (change) await table.do('editCard', { id: cardId(entries[0]), change });
  return cardId(entries[0]);
}

const picture = (digit, word, audience = 'everyone') => ({
  hash: `${digit}`.repeat(64),
  name: `${word}.png`,
  audience,
});

const roll = (formula) => ({ kind: 'dice', formula, dialect: 'roll20' });

/** Pins what the preview offers, and then presses that pin with no mask on. */
async function pinAndRoll(table, text, mask) {
  await table.do('pin', (await previewOf(table, text, mask)).suggestions[0].pin);
  const { ask, audience } = (await table.head()).pins.at(-1);
  await table.do('ask', { ask, audience });
}

/** The last of these lines makes a call, which is given a private caption and then one answer. */
async function callInSecret(table, aside, lines, total) {
  for (const text of ['/fight Ilse 20 pc, Torv 10 pc', ...lines]) await table.do('line', { text });
  await table.do('annotate', { entry: (await table.entries()).at(-1).number, marks: { aside } });
  await table.do('line', { text: `/call ilse ${total}` });
}

/** Each way to keep a secret outside a game, given a table and one of `TWINS`. */
export const DESK_SECRETS = {
  'a note': (table, { word }) => table.do('note', { text: `The abbot is a ${word}.`, audience: 'gm' }),
  'a roll': (table, { word, number }) => table.do('ask', { ask: roll(`1d20+${number} ${word}`), audience: 'gm' }),
  'a roll that was pinned under the mask': (table, { word, number }) =>
    pinAndRoll(table, `1d20+${number} ${word}`, 'gm'),
  'a pinned question': (table, { word }) => pinAndRoll(table, `Is the abbot a ${word}?`),
  'a pinned /gr roll': (table, { word, number }) => pinAndRoll(table, `/gr 1d20+${number} ${word}`),
  'a roll that was saved under the mask': async (table, { word, number }) => {
    const { suggestions } = await previewOf(table, `1d20+${number} ${word}`, 'gm');
    await table.do('saveRoll', { id: 'saved', name: word, ...suggestions.at(-1).opens.roll });
    await table.do('pin', { label: word, ask: { kind: 'savedRoll', id: 'saved' } });
    await table.do('line', { text: word });
    await table.do('ask', { ask: { kind: 'savedRoll', id: 'saved' } });
  },
  'a whisper each way, and a seat’s roll for the GM alone': async (table, { word, number }) => {
    const [ada, ben] = [await admitted(table, 'Ada'), await admitted(table, 'Ben')];
    const seat = number > 3 ? ada : ben;
    await table.do('line', { text: `/w ${seat.actor.name} The ${word} has [[${number}d6]] lives` });
    for (const text of [`/w gm I am a ${word}`, `/gr d20+${number} ${word}`]) await seat.type(text);
  },
  'a private caption': async (table, { word }) => {
    const { entries } = await table.do('ask', { ask: roll('1d1'), audience: 'everyone' });
    await table.do('annotate', { entry: entries[0], marks: { caption: 'He bows.', aside: `The abbot, ${word}` } });
  },
  'a scene': async (table, { word }) => {
    await table.do('scene', { name: 'The abbey', audience: 'everyone' });
    await table.do('scene', { name: `${word} lair`, audience: 'gm' });
    await table.do('note', { text: 'A bell rings.', audience: 'everyone' });
  },
  'a clock': (table, { word, number }) =>
    table.do('addTracker', { kind: 'clock', name: `${word} wakes`, audience: 'gm', value: number, max: 8 }),
  'a tracker’s words': async (table, { word }) => {
    await table.do('line', { text: `/words Traitor: the ${word}` });
    await table.do('line', { text: `traitor = not the ${word}` });
  },
  'a step that was undone': async (table, { word }) => {
    await table.do('addTracker', { kind: 'counter', name: word, audience: 'gm', value: 1 });
    await table.do('undo');
  },
  'a pinned card': (table, { word }) =>
    addCard(table, { name: word, audience: 'gm', known: word, secret: word }, { pinned: true }),
  'a thread': (table, { word }) => addCard(table, { kind: 'thread', name: `Who is the ${word}?`, audience: 'gm' }),
  'a picture that was never shown': async (table, { word, number }) => {
    await addCard(table, { name: 'Map', audience: 'gm', pictures: [picture(number, word)] }, { pinned: true });
    await addCard(table, { name: 'The abbey', pictures: [picture(number + 1, word)] }, { pinned: true });
  },
  'a shown card’s secret pictures, those added since, and the names of their files': async (
    table,
    { word, number },
  ) => {
    const pictures = [picture(number, word, 'gm'), picture(0, word)];
    const id = await addCard(table, { name: 'The abbey', pictures }, { shown: true });
    await table.do('editCard', { id, change: { pictures: [...pictures, picture(number + 1, word)] } });
  },
  'a shown card’s other words': (table, { word }) => {
    const known = `[The abbot](${word}.md) prays. %%${word}%% [[${word}|A friend]]\n\n> [!secret]\n> ${word}`;
    return addCard(table, { name: 'The abbot', known, secret: word }, { shown: true, pinned: true });
  },
  'what is written on a card after it was put away': async (table, { word }) => {
    await giveSeats(table, 's');
    for (const [name, whom] of [
      ['Letter', ''],
      ['Key', ' to s'],
    ]) {
      const id = cardId((await table.head()).journal.count);
      await addCard(table, { name, audience: 'gm', known: `It is old. %%${word}%%` });
      for (const text of [`show ${name}${whom}`, `put away ${name}`]) await table.do('line', { text });
      await table.do('editCard', { id, change: { name: `${word} ${name}`, known: word } });
    }
  },
  'a shown card’s stats, and a correction of them': async (table, { word, number }) => {
    const statsWith = (value) => ({
      sheet: { plain: true, fields: [{ name: word, type: 'stat', public: true, value }] },
    });
    const { entries } = await table.do('addCards', {
      cards: [
        { kind: 'person', name: 'The prior', audience: 'everyone', known: 'He prays.', stats: statsWith(number) },
      ],
    });
    for (const change of [{ shown: true, pinned: true }, { stats: statsWith(number * 2) }])
      await table.do('editCard', { id: cardId(entries[0]), change });
  },
  'a secret character, and their rolls': async (table, { word, number }) => {
    await table.do('createCharacter', {
      name: word,
      audience: 'gm',
      fields: [{ name: 'Bite', value: number, public: true }],
    });
    await table.do('rollCheck', { person: (await table.head()).board.people.at(-1).id, field: 'stat:bite' });
  },
  'a sheet’s private fields, an NPC’s sheet and the GM’s notes': async (table, { word, number }) => {
    const meter = (name, value, more) => ({ name, type: 'meter', value, max: 9, ...more });
    await table.do('createCharacter', { name: 'Abbot', npc: true, fields: [meter('HP', number, { public: true })] });
    await table.do('createCharacter', {
      name: 'Ilse',
      notes: word,
      fields: [meter('Curse', number), meter('HP', 4, { public: true })],
    });
    const edits = [
      { do: 'add', field: 'stat:hp', by: -1 },
      { do: 'put', field: meter(word, number) },
    ];
    await table.do('editSheet', { person: (await table.head()).board.people.at(-1).id, edits });
  },
  'a ruleset’s tables and secret trackers, and a check’s target': async (table, { word, number }) => {
    const checks =
      'checks: { Try: { roll: d1, outcomes: [{ name: Done, when: score >= @target }, { name: Failed }] } }';
    await table.do('setRuleset', {
      text: `name: Abbey\n${checks}\ntables: { Truths: [${word}] }\ntrackers: { ${word}: { secret: true } }`,
    });
    await table.do('rollCheck', { move: 'Try', values: { target: number } });
  },
  'a call’s secret target': (table, { word, number }) =>
    callInSecret(
      table,
      word,
      [`/call dex save secret target 3${number}`, '/call rest', `/call lore 4${number} secret dc`],
      9,
    ),
  'a call’s secret results': (table, { word, number }) =>
    callInSecret(
      table,
      word,
      ['/call wits 4 secret', `/call ilse ${number}`, `/call torv 1${number}`, '/call lore blind'],
      number,
    ),
  'the hidden who are called for a roll': async (table, { word, number }) => {
    await table.do('line', { text: '/fight Ilse 20 pc' });
    await table.do('addPerson', { name: word, audience: 'gm' });
    for (const text of [`/call luck ilse, ${word}`, `/call ${word} ${number}`, `/call initiative ${word}`])
      await table.do('line', { text });
  },
  'a fight’s numbers and hidden foes': (table, { word, number }) =>
    table.do('joinFight', {
      entrants: [
        { name: 'Aria', initiative: '20' },
        { name: 'Ogre', initiative: '12', hp: `5${number}` },
        { name: word, initiative: `${number}`, hp: '9', hidden: true },
      ],
    }),
  'a row’s numbers, a hidden foe at the top and its names, and words that are no condition': async (
    table,
    { word, number },
  ) => {
    const lines = [
      `/fight Ilse 20 hp9 pc, Troll x2 12 hp90, ${word} 2${number} hp9 hidden`,
      ...[`trolls ac 1${number}`, `troll 1 temp ${number}`, `trolls max 9${number}`, `troll 2 ${word}`],
      ...[
        `foes -${number}`,
        `${word} rename Stranger`,
        `stranger init 3${number}`,
        '/fight Wolf 22 hp9',
        'stranger reveal',
      ],
    ];
    for (const text of lines) await table.do('line', { text });
  },
  'what an area does to a foe, its DC, and the hidden whom it catches': async (table, { word, number }) => {
    const hag = foe('Hag', 90 * number, { Con: 1, Dex: 2, Resistances: `fire ${number}; cold from a ${word}` });
    await table.do('joinFight', {
      entrants: [foe(word, 9, {}, { hidden: true, copies: number }), hag, foe('Rat', number)],
    });
    const rows = (await table.head()).board.fight.order.map(({ id }) => id);
    const [hidden, row] = [rows[0], rows.at(-2)];
    await table.do('changeCombatant', { id: row, change: { kind: 'condition', name: 'Concentrating' } });
    const save = { stat: 'Dex', dc: 30 + number, half: true };
    const [blow] = (await table.do('dealBlow', { rows, amount: '8d6+20 fire + 1 cold', save })).entries;
    await table.do('keepConcentration', { id: row, key: 1 });
    await table.do('settleBlow', { blow, row: hidden, share: 'none' });
    await table.do('settleBlow', {
      blow,
      row,
      share: number > 3 ? 'half' : 'whole',
      trait: { place: 1, applies: true },
    });
    await table.do('undo');
  },
  'a target’s defence, a foe’s DC and meters, and rolls by the hidden and at them': async (table, { word, number }) => {
    // With these numbers no die can make a difference between the twins.
    const sheetOf = (name) => ({
      plain: true,
      fields: [
        { name: 'Spite', type: 'meter', max: 1, recharge: number },
        { name: 'Schemes', type: 'meter', max: number, refill: 'turn' },
        { name, type: 'roll', dice: 'd20+900; 1d1 cold', uses: 'Schemes' },
        { name: 'Wail', type: 'roll', save: 'Wis', dc: 30 + number, uses: 'Spite' },
      ],
    });
    const row = (name, action, more) => ({
      ...{ name, hp: '500', armour: 10 + number, ...more },
      creature: { name, text: '', sheet: sheetOf(action) },
    });
    await table.do('createCharacter', { name: 'Ilse', fields: [{ name: 'Axe', type: 'roll', dice: 'd20-90; 1d1' }] });
    await table.do('joinFight', {
      entrants: [row('Hag', 'Claw', { initiative: '9' }), { name: 'Ilse' }, row(word, word, { hidden: true })],
    });
    const lines = [
      'ilse axe hag',
      `ilse axe ${word}`,
      'hag claw ilse',
      `hag wail ilse, ${word}`,
      `${word} ${word} hag`,
    ];
    for (const text of [...lines, '/next', '/next', '/next', 'hag recharge', `hag schemes -${number - 2}`])
      await table.do('line', { text });
  },
};

/** These twins differ in how many secrets they have. No player can tell, though a shared screen draws a veil for each. */
export const COUNTED_SECRETS = {
  'whispers to a seat, and how many there are': async (table, { word, number }) => {
    await admitted(table, 'Ada');
    for (const time of range(1, number)) await table.do('line', { text: `/w Ada The ${word} has [[${time}d6]] lives` });
  },
  'a seat’s whispers, and its rolls for the GM alone': async (table, { word, number }) => {
    await table.do('createCharacter', { name: 'Ilse', fields: [{ name: 'Wits', value: 1 }] });
    const ada = await admitted(table, 'Ada', [(await table.head()).board.people.at(-1).id]);
    for (const text of [`/w gm I am a ${word}`, `/gr d20+${number} ${word}`, `/w gm ${number}d6`]) await ada.type(text);
    for (const _ of range(1, number)) await ada.type('/gr wits');
  },
  'cards that are shown to another seat, and how many they are': async (table, { word, number }) => {
    await giveSeats(table, 's', 'Ada');
    await addCard(table, { name: word, audience: 'gm', known: word });
    await table.do('line', { text: `show ${word} to Ada` });
    for (const page of range(1, 5)) {
      await addCard(table, { name: `Scroll ${page}`, audience: page % 2 ? 'gm' : 'everyone' });
      // A shared screen counts the secret entries, so each twin writes one.
      await table.do('line', { text: page <= number ? `show scroll ${page} to Ada` : `/card Scroll ${page}: ${word}` });
    }
    await table.do('line', { text: 'put away scroll 1' });
    for (const name of ['Abbot', 'Prior']) await addCard(table, { name, audience: 'gm', known: 'He prays.' });
    // Neither the order of this seat's own cards nor their volume tells who else has them.
    const order = [`${number > 3 ? 'prior' : 'abbot'} to Ada`, 'abbot to s', 'prior to s'];
    for (const showing of order) await table.do('line', { text: `show ${showing}` });
    for (const page of range(1, 6)) await addCard(table, { name: `Page ${page}` }, { shown: true });
  },
};
