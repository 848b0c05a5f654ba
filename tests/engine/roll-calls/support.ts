import { stands } from '../../../engine/model/entry';
import { encode } from '../../../engine/save/record';
import { seatingSlot } from '../../../engine/save/seating';
import { shippedText } from '../../../rulesets/build';
import { postingTable } from '../posting/posting-table';
import { scripted } from '../support/dice';
import { previewOf } from '../support/preview';

/** Opens the table with these seats, each a name and the names of those whom it plays. Answers with them by name. */
export async function seatAll(table, plays) {
  const { id: campaign, board } = await table.head();
  const idOf = (name) => board.people.find((person) => person.name === name).id;
  const places = Object.entries(plays).map(([name, people]) => ({
    ...{ id: `seat-${name}`, device: name, name, granted: '' },
    people: { [campaign]: people.map(idOf) },
  }));
  const group = { campaign, key: '', secrets: [], relays: [], run: 0, seats: places, removed: [] };
  await table.store.set({ [seatingSlot.key]: encode({ groups: [group], open: { campaign, since: 0 } }) });
  return Object.fromEntries(places.map(({ id, name }) => [name, seatOf(table, campaign, id, name)]));
}

function seatOf(table, campaign, id, name) {
  const actor = async () => {
    const place = (await table.read(seatingSlot)).groups[0].seats.find((each) => each.id === id);
    return { id, name, campaign, people: place.people[campaign] };
  };
  const seat = {
    see: async () => table.project(await actor()),
    calls: async () => (await seat.see()).seat.calls ?? [],
    async send(command, input) {
      table.pressed = (table.pressed ?? 0) + 1;
      return table.run({ command, sender: 'seat', number: table.pressed, input }, await actor());
    },
    /** Presses its first Roll button, and the dice fall so. */
    async roll(faces = [], choices = {}) {
      const { key, who } = (await seat.calls()).find(({ asks }) => asks);
      table.random = scripted(...faces);
      return seat.send('answerCall', { call: key, who: [who], ...choices });
    },
  };
  return seat;
}

/** A campaign with a chat, under a shipped ruleset or a text, after these lines. */
export async function openCalling(ruleset, ...lines) {
  const table = postingTable();
  await table.connect({ automatic: true });
  if (ruleset) await table.do('setRuleset', { text: ruleset.includes('\n') ? ruleset : await shippedText(ruleset) });
  for (const text of lines) await table.do('line', { text });
  await table.deliver();
  const calls = async () => (await table.head()).board.rollCalls ?? [];
  const told = async () =>
    (await table.entries()).filter((entry) => entry.event?.type === 'roll call' && stands(entry));
  return Object.assign(table, {
    calls,
    told,
    key: async () => (await calls()).at(-1).key,
    id: async (name) => (await table.head()).board.people.find((person) => person.name === name).id,
    preview: (text, audience) => previewOf(table, text, audience),
    async type(text, ...faces) {
      if (faces.length > 0) table.random = scripted(...faces);
      return table.do('line', { text });
    },
    /** The latest call's entry, as a list of its title, its outcome and its rows. */
    async words() {
      const { title, outcome, rows } = (await told()).at(-1);
      return [title, outcome, ...rows.map(({ label, text }) => `${label}: ${text}`)];
    },
  });
}

export const PARTY = [
  '/character Torv: Dex +1, Perception +2',
  '/character Ilse Marr: Dex +3, Dex save +5',
  '/character Will: Dex -1',
];
