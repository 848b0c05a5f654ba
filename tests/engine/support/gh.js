#!/usr/bin/env node
// Stands in for GitHub's `gh`, as its manual describes it, over the releases in releases.json.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { parseArgs } from 'node:util';

const options = Object.fromEntries([
  ...['pattern', 'output', 'target', 'title', 'notes-file'].map((name) => [name, { type: 'string' }]),
  ...['paginate', 'slurp', 'yes', 'draft'].map((name) => [name, { type: 'boolean' }]),
]);
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [command, action, tag, ...files] = positionals;
const releases = JSON.parse(readFileSync('releases.json', 'utf8'));
const release = releases.find(({ tag_name }) => tag_name === tag);

if (command === 'api') console.log(JSON.stringify(releases.map((each) => [each])));
else if (action === 'delete') releases.splice(releases.indexOf(release), 1);
else if (action === 'download') {
  mkdirSync(dirname(values.output), { recursive: true });
  writeFileSync(values.output, release.assets.find(({ name }) => name === values.pattern).text);
} else {
  // GitHub takes any number of drafts with one tag.
  releases.push({
    tag_name: tag,
    draft: values.draft,
    target_commitish: values.target,
    body: readFileSync(values['notes-file'], 'utf8'),
    assets: files.map((file) => ({ name: basename(file), text: readFileSync(file, 'utf8') })),
  });
}
writeFileSync('releases.json', JSON.stringify(releases));
