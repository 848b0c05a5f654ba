import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { unzipSync } from 'fflate';

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** What `npm run zip` made for 'chrome' or 'firefox'. */
export const packageFor = (browser) => resolve(`.output/${name}-${version}-${browser}.zip`);

export const filesIn = (browser) => unzipSync(readFileSync(packageFor(browser)));

export function unpack(browser, folder) {
  for (const [path, bytes] of Object.entries(filesIn(browser))) {
    if (path.endsWith('/')) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}
