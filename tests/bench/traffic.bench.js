import { startVitest } from 'vitest/node';
import { figure } from './support/measure.js';

// These are counts, so they are taken by the test, on its simulated clock.
const vitest = await startVitest('test', ['tests/engine/seats/traffic.test.ts'], {
  watch: false,
  reporters: ['dot'],
  project: 'engine',
  env: { TRAFFIC_MINUTES: '60' },
});
const tests = vitest.state.getTestModules().flatMap(({ children }) => [...children.allTests()]);
const hours = tests.flatMap((test) => test.meta().traffic ?? []);
await vitest.close();

const columns = ({ offered, connections, bytesUp, bytesDown }) => ({
  'events sent': offered,
  connections,
  'KB sent': figure(bytesUp / 1000),
  'KB received': figure(bytesDown / 1000),
});
console.log('The seat that it costs most');
console.table(
  hours.map(({ measure, seat, goal }) => ({
    measure,
    ...columns(seat),
    'goal, KB': goal / 1000,
    holds: seat.bytesUp + seat.bytesDown < goal,
  })),
);
console.log('The host, and the whole address');
console.table(
  hours.map(({ measure, host, address }) => ({
    measure,
    ...columns(host),
    'all events a minute': figure(address.offered / 60),
  })),
);
