import { whatFollows } from '../../../engine/desk/fights/rules/following';
import { dueAtTurn, rollerOfRow } from '../../../engine/desk/fights/rules/row-rolls';
import { labelOf } from '../../../engine/model/fight';
import { actionsOf } from '../../../engine/sheets/actions';
import { fieldsNamed } from '../../../engine/sheets/character';
import { shippedText } from '../../../rulesets/build';
import { DRAKE, entrantOf } from './creatures';
import { scripted } from './dice';
import { openGame } from './sheets';

const hero = (armour) => [
  { name: 'Hit points', type: 'meter', role: 'hit points', value: 40, max: 40 },
  { name: 'Armour class', type: 'stat', role: 'defence', value: armour },
  { name: 'Longsword', type: 'roll', dice: 'd20+7; 1d8+4 slashing' },
];

/** A fight of Ilse (AC 18) and Torv (AC 15) against these foes, the first of which has the turn. */
export async function openFight(shipped, foes = [entrantOf(DRAKE)], options = {}) {
  const table = await openGame(shipped ? await shippedText(shipped) : '', options);
  await table.make('Ilse', { fields: hero(18) });
  await table.make('Torv', { fields: hero(15) });
  const party = [
    { name: 'Ilse', initiative: '10' },
    { name: 'Torv', initiative: '5' },
  ];
  await table.do('joinFight', { entrants: [...foes.map((foe) => ({ initiative: '20', ...foe })), ...party] });

  const row = async (name) => (await table.head()).board.fight.order.find((one) => labelOf(one) === name);
  const ids = (names) => Promise.all(names.map(async (name) => (await row(name)).id));
  const roller = async (name) => rollerOfRow(await table.cast(), await row(name));
  const offersOn = async (entry) => whatFollows(await table.cast(), entry, 'gm').map(({ offer }) => offer);
  const withFaces = async (faces, command, input) => {
    table.random = scripted(...faces);
    const { entries } = await table.do(command, input);
    return (await table.entries()).find(({ number }) => number === entries[0]);
  };
  return Object.assign(table, {
    row,
    ids,
    offersOn,
    withFaces,
    labelsOn: async (entry) => (await offersOn(entry)).map(({ label, taken }) => (taken ? `✓ ${label}` : label)),
    actions: async (name) => actionsOf(await roller(name)),
    due: async (name) => dueAtTurn(await table.cast(), await row(name)),
    /** Rolls a row's field by its name, with these faces. Answers with the first entry. */
    async act(name, action, { at = [], ...more } = {}, ...faces) {
      const { character } = await roller(name);
      const named = fieldsNamed(character, action);
      const { id } = named.find(({ type }) => type === 'roll') ?? named[0];
      return withFaces(faces, 'rollCheck', { row: (await row(name)).id, field: id, targets: await ids(at), ...more });
    },
    async press(entry, label, at = [], ...faces) {
      const { key } = (await offersOn(entry)).find((offer) => offer.label.startsWith(label));
      return withFaces(faces, 'follow', { entry: entry.number, key, targets: await ids(at) });
    },
  });
}
