import { randomInt } from 'node:crypto';
import { run } from './programs.js';

process.env.SEED ??= String(randomInt(1, 100_000_000));
process.env.LENGTH ??= '10';
const settings = `SEED=${process.env.SEED} LENGTH=${process.env.LENGTH}`;

console.log(`Running every property with ${settings}`);
// A property is any test that takes its seed from this file, so there is no list to keep.
const passed = run('npx', 'vitest', 'related', '--run', 'tests/engine/support/seeds.ts');
console.log(passed ? `All held with ${settings}` : `To see a failure again: ${settings} npx vitest run <its file>`);
process.exitCode = passed ? 0 : 1;
