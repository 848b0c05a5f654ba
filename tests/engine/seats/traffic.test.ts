import { describe, expect, test } from 'vitest';
import { hourlyCost, idle, playBusily, TABLES } from '../support/hours';

// `npm run bench traffic` makes each a whole hour, and prints what it cost.
const MINUTES = Number(process.env.TRAFFIC_MINUTES ?? 10);

describe.each(Object.keys(TABLES))('%s', (name) => {
  test.for([
    { hour: 'an idle hour', goal: 200_000, play: idle },
    { hour: 'a busy hour', goal: 1_000_000, play: playBusily },
  ])('$hour costs a seat under $goal bytes', async ({ hour, goal, play }, { task }) => {
    const table = await TABLES[name]();
    const cost = await hourlyCost(table, play, MINUTES);
    task.meta.traffic = { measure: `${name}, ${hour}`, goal, ...cost };

    const { results } = await table.room.table.project();
    for (const { page } of table.players) {
      expect(page.view.status).toBe('seated');
      expect(page.view.table.projection.results).toEqual(results);
    }
    expect(cost.seat.bytesUp + cost.seat.bytesDown).toBeLessThan(goal);
  });
});
