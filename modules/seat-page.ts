import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { build, type Rollup } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineWxtModule } from 'wxt/modules';
import { SEAT_PAGE } from '../engine/protocol/open-table';

async function buildPage(root: string, version: string): Promise<string> {
  const built = (await build({
    configFile: false,
    root: join(root, 'seat-page'),
    logLevel: 'warn',
    plugins: [viteSingleFile()],
    define: { SIDETABLE_VERSION: JSON.stringify(version) },
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    build: { write: false, modulePreload: false, cssTarget: ['chrome123', 'firefox128', 'safari17.5'] },
  })) as Rollup.RollupOutput;
  const page = String((built.output.find(({ fileName }) => fileName === 'index.html') as Rollup.OutputAsset).source);
  const [, script = ''] = /<script[^>]*>(.*?)<\/script>/s.exec(page) ?? [];
  const icon = encodeURIComponent(await readFile(join(root, 'assets/icon.svg'), 'utf8'));
  return page
    .replace('SCRIPT_HASH', createHash('sha256').update(script).digest('base64'))
    .replace('svg+xml,ICON', `svg+xml,${icon}`);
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
