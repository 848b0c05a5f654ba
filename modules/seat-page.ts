import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { build, type Plugin, type Rollup, Visitor } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineWxtModule } from 'wxt/modules';
import { HOSTS_RULES } from '../engine/games/contract';
import { SEAT_PAGE } from '../engine/protocol/open-table';

const OLDEST_BROWSERS = ['safari16.4', 'ios16.4', 'chrome111', 'firefox121'];

/** The calls whose argument has parts that the host alone runs. Sherpa's `move` wraps a `bareMove`. */
const HOSTS_PARTS: [RegExp, readonly string[]][] = [
  [/^defineGame$/, HOSTS_RULES.game],
  [/^(move|bareMove|movesOf\(\))$/, HOSTS_RULES.move],
];

/** A bundler keeps an object whole, so these parts are taken out for it, and with them goes all that only they use. */
export const withoutHostsRules: Plugin = {
  name: 'without-hosts-rules',
  transform: {
    filter: { id: /\/engine\/games\/[\w-]+\// },
    handler(code) {
      let kept = code;
      new Visitor({
        CallExpression({ callee, arguments: [rules] }) {
          const [, parts] = HOSTS_PARTS.find(([name]) => name.test(code.slice(callee.start, callee.end))) ?? [];
          if (!parts || rules?.type !== 'ObjectExpression') return;
          rules.properties.forEach((part, place) => {
            if (part.type !== 'Property' || part.key.type !== 'Identifier' || !parts.includes(part.key.name)) return;
            // Blanks keep every other part in its place.
            const end = rules.properties[place + 1]?.start ?? rules.end - 1;
            kept = kept.slice(0, part.start).padEnd(end) + kept.slice(end);
          });
        },
      }).visit(this.parse(code));
      return kept;
    },
  },
};

async function buildPage(root: string, version: string): Promise<string> {
  const built = (await build({
    configFile: false,
    root: join(root, 'seat-page'),
    logLevel: 'warn',
    plugins: [withoutHostsRules, viteSingleFile()],
    define: { SIDETABLE_VERSION: JSON.stringify(version) },
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    build: { write: false, modulePreload: false, target: OLDEST_BROWSERS },
  })) as Rollup.RollupOutput;
  const page = String((built.output.find(({ fileName }) => fileName === 'index.html') as Rollup.OutputAsset).source);
  const hashes = [...page.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(
    ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  const icon = encodeURIComponent(await readFile(join(root, 'assets/icon.svg'), 'utf8'));
  return page.replace("'sha256-SCRIPT_HASHES'", hashes.join(' ')).replace('svg+xml,ICON', `svg+xml,${icon}`);
}

/** Builds the seat's page as one file. The extension carries a copy as text, from which it makes an invitation's file. */
export default defineWxtModule((wxt) => {
  let page = '';
  let version = '';
  wxt.hook('build:publicAssets', async (_, assets) => {
    ({ version } = JSON.parse(await readFile(join(wxt.config.root, 'package.json'), 'utf8')));
    page = await buildPage(wxt.config.root, version);
    await mkdir(join(wxt.config.outBaseDir, 'seat'), { recursive: true });
    await writeFile(join(wxt.config.outBaseDir, 'seat/index.html'), page);
    assets.push({ relativeDest: SEAT_PAGE, contents: page });
  });
  // Mozilla's reviewers rebuild the package from its sources and compare the two, so the address goes with them.
  wxt.hook('zip:sources:done', async (_, path) => {
    const address = process.env.WXT_SEAT_PAGE;
    if (!address) return;
    const sources = unzipSync(await readFile(path));
    await writeFile(path, zipSync({ ...sources, '.env': strToU8(`WXT_SEAT_PAGE=${address}\n`) }));
  });
  wxt.hook('zip:done', () => writeFile(join(wxt.config.outBaseDir, `sidetable-${version}-seat.html`), page));
});
