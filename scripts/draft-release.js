// Makes a draft release of .output/release, and gathers the site in .output/site. It runs with the right to publish, so
// it imports no package.
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';

const RELEASE = '.output/release';
const SITE = '.output/site';
const RELEASE_TAG = /^v\d+\.\d+\.\d+$/;

const ask = (program, ...args) => execFileSync(program, args, { encoding: 'utf8', maxBuffer: Infinity }).trim();
const pageOf = (version) => `sidetable-${version}-seat.html`;

function refuse(reason) {
  console.error(`${reason} Raise the version in package.json, push it, and run the workflow again.`);
  process.exit(1);
}

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const tag = `v${version}`;
// The next release would drop the page of any other, and no earlier link could go on to it.
if (!RELEASE_TAG.test(tag)) refuse(`A release’s version is three numbers, and this is ${version}.`);
const commit = ask('git', 'rev-parse', 'HEAD');
const releases = JSON.parse(ask('gh', 'api', 'repos/{owner}/{repo}/releases', '--paginate', '--slurp')).flat();
const published = releases.filter(({ draft, tag_name }) => !draft && RELEASE_TAG.test(tag_name));

const later = published.find(({ tag_name }) => tag_name.localeCompare(tag, 'en', { numeric: true }) >= 0);
if (later) refuse(`This is ${tag}, and ${later.tag_name} has been released already.`);
// GitHub would keep the tag where it is, on other code than the packages hold.
if (ask('git', 'tag', '--list', tag) && ask('git', 'rev-parse', `${tag}^{commit}`) !== commit) {
  refuse(`The tag ${tag} is on another commit.`);
}

// A deployment replaces the whole site, and hosts who have not updated still link to their own version's page.
for (const { tag_name, assets } of published) {
  const earlier = tag_name.slice(1);
  if (!assets.some(({ name }) => name === pageOf(earlier))) continue;
  ask('gh', 'release', 'download', tag_name, '--pattern', pageOf(earlier), '--output', `${SITE}/${earlier}/index.html`);
}
for (const folder of [SITE, `${SITE}/${version}`]) cpSync(`${RELEASE}/${pageOf(version)}`, `${folder}/index.html`);

// What a run that failed half way has left.
if (releases.some(({ tag_name }) => tag_name === tag)) ask('gh', 'release', 'delete', tag, '--yes');
const files = readdirSync(RELEASE).map((name) => `${RELEASE}/${name}`);
const about = ['--title', `Sidetable ${version}`, '--notes-file', '.github/release-notes.md'];
ask('gh', 'release', 'create', tag, ...files, '--draft', '--target', commit, ...about);
console.log(`tag=${tag}`);
