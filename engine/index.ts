export { importCreatures } from './creatures';
export { odds, roll } from './dice/public';
export { games } from './games';
export { checkOdds, readRuleset } from './rulesets/read';
export { importTables } from './tables/import';
