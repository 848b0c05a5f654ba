/** Lowest first. A folder imports only from itself and the folders before it. */
export const LAYERS = [
  'engine/*',
  'engine/markdown',
  'engine/model',
  'engine/protocol',
  'engine/dice',
  'engine/checks',
  'engine/tables',
  'engine/oracles',
  'engine/rulesets',
  'engine/prompt/names.ts',
  'engine/sheets',
  // Reading a file asks what its sheets would be.
  'engine/rulesets/reading',
  'engine/rulesets/read.ts',
  'engine/creatures',
  // These parts of two desk tools know nothing of storage, so the players' screens may use them too.
  'engine/desk/cards/text',
  'engine/desk/fights/rules',
  'engine/improvising',
  'engine/games',
  'engine/save',
  // What a tool writes its lines against.
  'engine/prompt/suggestion.ts',
  'engine/desk',
  'engine/prompt',
  'engine/save/backup',
  'engine/posting',
  'engine/views',
  'engine/commands',
  'engine/index.ts',
  'seats/wire',
  'seats/guest',
  'seats/host',
  'platform',
  'entrypoints/background',
  'components/kit',
  'components/game-kit',
  'components/games',
  'components/sheet',
  'components/players',
  'components/print',
  'components/seat',
  'seat-page',
  'components/onlooker',
  // These two lead to the host's screens of every game, which the seat's page must not carry.
  'components/games/index.ts',
  'components/games/load.ts',
  'components/store',
  'components/sites',
  'components/rolls',
  // Any screen can open the import sheet.
  'components/tables/importing.ts',
  'components/backup',
  'components/posting',
  'components/invite',
  'components/whispers',
  'components/characters',
  'components/improvising',
  'components/roll-calls',
  'components/journal',
  'components/dice',
  'components/tables',
  'components/oracles',
  'components/creatures',
  'components/fights',
  'components/notebook',
  'components/trackers',
  // The editor shows a page of the manual.
  'docs',
  'components/rulesets',
  'components/campaigns',
  'components/play',
  'components/prompt',
  'components/shell',
  'components/overlay',
  'components/popout',
  'components/welcome',
  'entrypoints',
];

/** These are drawn for players too, so they reach neither the store above them nor storage below. */
const PUBLIC = ['kit', 'game-kit', 'games', 'sheet', 'players', 'print', 'seat'].map((name) => `components/${name}`);
const STORAGE = ['engine/save', 'engine/desk', 'engine/save/backup', 'engine/commands', 'seats/host', 'platform'];

/** A file takes the longest name that fits it. `engine/*` is the helpers that lie directly in `engine`. */
function layerOf(file) {
  const fits = LAYERS.filter((layer) => file === layer || file.startsWith(`${layer}/`));
  return (
    fits.toSorted((one, other) => other.length - one.length)[0] ??
    (/^engine\/[^/]+$/.test(file) ? 'engine/*' : undefined)
  );
}

/** Why `file` may not import `target`, if it may not. Both are paths from the project's root. */
export function faultOf(file, target) {
  const [from, to] = [layerOf(file), layerOf(target)];
  if (!from || !to) return `${from ? target : file} is in no layer. List its folder in scripts/layers.js.`;
  if (LAYERS.indexOf(to) > LAYERS.indexOf(from)) return `${from} lies below ${to}, so it may not import it.`;
  if (PUBLIC.includes(from) && STORAGE.includes(to))
    return `${from} is drawn for players too, so it may not import ${to}.`;
  return undefined;
}
