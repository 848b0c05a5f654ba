import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';

const CIRCLES = [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', '--vcs-enabled=false', 'engine'];
const LAYERS = [resolve('scripts/lint-imports.js')];

/** Runs one of the linters in a project that has our settings and these files alone. */
function lint(linter, files) {
  const cwd = mkdtempSync(join(tmpdir(), 'sidetable-lint-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const folder of ['engine', 'seats', 'seat-page', 'platform', 'components', 'entrypoints'])
    mkdirSync(join(cwd, folder));
  const plugins = readdirSync('scripts').flatMap((name) => (name.endsWith('.grit') ? `scripts/${name}` : []));
  for (const file of ['biome.json', ...plugins]) cpSync(file, join(cwd, file));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), text);
  }
  const { status, stderr } = spawnSync(process.execPath, linter, { cwd, encoding: 'utf8' });
  return { status, stderr };
}

test('the linter refuses an import circle, even of types', () => {
  const files = {
    'engine/dice/one.ts': "import type { Two } from './two';\nexport type One = { two?: Two };",
    'engine/dice/two.ts': "import type { One } from './one';\nexport type Two = { one?: One };",
  };
  expect(lint(CIRCLES, files)).toEqual({ status: 1, stderr: expect.stringContaining('noImportCycles') });
});

test.each([
  ['an upward import', 'engine/dice/a.ts', "import { b } from '../save/b';", 'engine/dice lies below engine/save'],
  ['one that is loaded late', 'components/kit/a.ts', "await import('../store/b');", 'lies below components/store'],
  ['components in the worker', 'entrypoints/background/a.ts', "import '../../components/kit/b';", 'lies below'],
  ['the store in a game’s screen', 'components/games/c/A.tsx', "import { b } from '../../store/b';", 'lies below'],
  ['storage in a game’s screen', 'components/games/c/A.tsx', "export * from '../../../engine/save/b';", 'players'],
  [
    'a tool’s records in a player’s screen',
    'components/seat/A.tsx',
    "import '../../engine/desk/c/records';",
    'players',
  ],
  ['the runner in a tool', 'engine/desk/c/commands.ts', "import '../../commands/runner/steps';", 'lies below'],
  ['a folder that is in no layer', 'components/new/a.ts', "import '../kit/b';", 'is in no layer'],
])('the linter refuses %s', (_, file, text, reason) => {
  expect(lint(LAYERS, { [file]: text })).toEqual({ status: 1, stderr: expect.stringContaining(reason) });
});

test('the linter lets a downward import pass', () => {
  expect(lint(LAYERS, { 'engine/save/a.ts': "import { b } from '../dice/b';" })).toEqual({ status: 0, stderr: '' });
});

test('the engine runs in a script that is bundled for Node', async () => {
  const stdin = { contents: "import { games } from './engine'; console.log(games.length);", resolveDir: '.' };
  const { outputFiles } = await build({ stdin, bundle: true, platform: 'node', write: false });
  const { stdout, stderr } = spawnSync(process.execPath, { input: outputFiles[0].text, encoding: 'utf8' });
  expect({ stdout, stderr: stderr.match(/Error.*/)?.[0] }).toEqual({ stdout: '6\n', stderr: undefined });
});
