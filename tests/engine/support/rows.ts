import { projectFight } from '../../../engine/desk/fights/rules/projected';
import { whoseTurn } from '../../../engine/desk/fights/rules/turns';
import { playersViewOf } from '../../../engine/model/entry-view';
import { labelOf, pointsOf } from '../../../engine/model/fight';
import { readingOf } from '../../../engine/sheets/readings';
import { previewOf } from './preview';
import { openGame } from './sheets';

/** A table at which these lines have been typed, under a shipped ruleset or none. */
export async function openRows(shipped, ...lines) {
  const table = await openGame('');
  if (shipped) await table.do('setRuleset', { shipped });
  const fight = async () => (await table.head()).board.fight;
  const type = async (...texts) => {
    for (const text of texts) await table.do('line', { text });
  };
  await type(...lines);
  return Object.assign(table, {
    fight,
    type,
    row: async (name) => (await fight()).order.find((one) => labelOf(one) === name),
    points: async () => Object.fromEntries((await fight()).order.map((one) => [labelOf(one), pointsOf(one)])),
    turn: async () => `${(await fight()).round} ${labelOf(whoseTurn(await fight()))}`,
    /** The conditions that the players see on a row. */
    seen: async (name) => projectFight(await fight()).order.find((one) => one.name === name).conditions,
    reading: async (name, field) => readingOf(await table.field(name, field)),
    offered: async (text, audience) => (await previewOf(table, text, audience)).suggestions,
    refusal: async (text) => (await table.attempt('line', { text })).error?.message,
    told: async () => (await table.entries()).flatMap((entry) => playersViewOf(entry) ?? []),
    latest: async () => (await table.entries()).at(-1),
  });
}
