import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { unzipSync } from 'fflate';

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** What `npm run zip` made for 'chrome' or 'firefox'. */
export const packageFor = (browser) => resolve(`.output/${name}-${version}-${browser}.zip`);

/** `npm test` makes a release for this site, which cannot exist. */
export const RELEASE_SITE = 'https://seats.example/sidetable';
export const RELEASE_PAGE = `${RELEASE_SITE}/${version}/`;

/** The file of `npm run release` that has `words` in its name, the first by the alphabet. */
export function releasePackage(words) {
  if (!existsSync('.output/release')) throw new Error(`There is no release: npm run release -- ${RELEASE_SITE}`);
  const file = readdirSync('.output/release').find((each) => each.includes(words));
  return resolve('.output/release', file);
}

export const filesIn = (zip) => unzipSync(readFileSync(zip));

export function unpack(zip, folder) {
  for (const [path, bytes] of Object.entries(filesIn(zip))) {
    if (path.endsWith('/')) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}
