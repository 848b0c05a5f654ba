// Every property takes its seed and its length from here. Both are fixed unless the environment sets them, as
// `npm run properties` does.

function wholeNumber(name) {
  const value = Number(process.env[name] ?? 1);
  if (!Number.isSafeInteger(value) || value < 1) throw new Error(`${name} must be a whole number from 1 up.`);
  return value;
}

export const SEED = wholeNumber('SEED');
const LENGTH = wholeNumber('LENGTH');

/** A property's usual number of runs or steps, times `LENGTH`. */
export const scaled = (count) => count * LENGTH;

/** One seed for each run of a property that usually makes `count` runs. They count up from `SEED`. */
export const seeds = (count) => Array.from({ length: scaled(count) }, (_, run) => SEED + run);

/** The same, as fast-check's parameters. */
export const runs = (count) => ({ seed: SEED, numRuns: scaled(count) });
