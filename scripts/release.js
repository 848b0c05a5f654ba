import { copyFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { zip } from 'wxt';

const RELEASE = '.output/release';
// Apart from the usual builds, which must not take this address.
const BUILDS = '.output/release-builds';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Each version has a folder of its own, so a release changes nothing for a host who has not updated. */
function pageOn(site = '') {
  if (!URL.canParse(site) || /[?#]/.test(site)) {
    throw new Error('Give the address of the site alone: npm run release -- https://example.org/sidetable');
  }
  if (new URL(site).protocol !== 'https:') {
    throw new Error(`${site} is not on https. On GitHub, turn on Settings → Pages → Enforce HTTPS.`);
  }
  return `${new URL(site).href.replace(/\/+$/, '')}/${version}/`;
}

try {
  process.env.WXT_SEAT_PAGE = pageOn(process.argv[2]);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

for (const folder of [RELEASE, BUILDS]) rmSync(folder, { recursive: true, force: true });
mkdirSync(RELEASE, { recursive: true });
const attach = (file, name) => copyFileSync(file, `${RELEASE}/${name}`);

const [keyed] = await zip({ outDir: BUILDS });
attach(keyed, `sidetable-${version}-load-unpacked.zip`);
attach(`${BUILDS}/seat/index.html`, `sidetable-${version}-seat.html`);

// Not under their usual names: a GM would take the one called "chrome", whose campaigns stay behind when its folder moves.
const [chrome] = await zip({ outDir: BUILDS, mode: 'store' });
attach(chrome, `store-upload-google-${version}.zip`);
const [firefox, sources] = await zip({ outDir: BUILDS, mode: 'store', browser: 'firefox' });
attach(firefox, `store-upload-mozilla-${version}.zip`);
attach(sources, `store-upload-mozilla-sources-${version}.zip`);

console.log(`The packages are in ${RELEASE}. They expect the seat’s page at ${process.env.WXT_SEAT_PAGE}`);
