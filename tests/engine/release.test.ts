import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';

const released = (version) => ({
  tag_name: `v${version}`,
  draft: false,
  assets: [{ name: `sidetable-${version}-seat.html`, text: `page ${version}` }],
});

/** A repository whose version has been built, and whose GitHub has these releases. */
function repository(releases, version = '1.10.0') {
  const cwd = mkdtempSync(join(tmpdir(), 'sidetable-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const files = {
    'package.json': JSON.stringify({ version }),
    'releases.json': JSON.stringify(releases),
    [`.output/release/sidetable-${version}-load-unpacked.zip`]: 'package',
    [`.output/release/sidetable-${version}-seat.html`]: `page ${version}`,
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  cpSync('.github', join(cwd, '.github'), { recursive: true });
  symlinkSync(resolve('tests/engine/support/gh.js'), join(cwd, 'gh'));
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.org', ...args], {
      cwd,
      encoding: 'utf8',
    }).trim();
  const commit = () => git('commit', '--quiet', '--allow-empty', '--no-gpg-sign', '--message', 'A change');
  git('init', '--quiet');
  commit();
  const read = (path) => readFileSync(join(cwd, path), 'utf8');
  const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH };
  return {
    git,
    commit,
    read,
    has: (path) => existsSync(join(cwd, path)),
    releases: () => JSON.parse(read('releases.json')),
    run: (script, ...args) => spawnSync('node', [resolve('scripts', script), ...args], { cwd, env, encoding: 'utf8' }),
  };
}

// The stand-in for gh is found by its first line, which Windows does not read.
describe.skipIf(process.platform === 'win32')('a release', () => {
  test('is drafted with every package, and its site keeps the page of each earlier release', () => {
    const repo = repository([released('1.9.0'), released('1.2.0'), { ...released('1.0.0'), assets: [] }]);
    expect(repo.run('draft-release.js')).toMatchObject({ status: 0, stdout: 'tag=v1.10.0\n' });
    expect(repo.releases().at(-1)).toMatchObject({
      tag_name: 'v1.10.0',
      draft: true,
      target_commitish: repo.git('rev-parse', 'HEAD'),
      body: expect.stringContaining('Load unpacked'),
      assets: [{ name: 'sidetable-1.10.0-load-unpacked.zip' }, { name: 'sidetable-1.10.0-seat.html' }],
    });
    const pages = ['.', '1.10.0', '1.9.0', '1.2.0'].map((folder) => repo.read(`.output/site/${folder}/index.html`));
    expect(pages).toEqual(['page 1.10.0', 'page 1.10.0', 'page 1.9.0', 'page 1.2.0']);
  });

  test('that failed half way is run again, and leaves one draft', () => {
    const repo = repository([{ tag_name: 'v1.10.0', draft: true, assets: [] }]);
    expect(repo.run('draft-release.js').status).toBe(0);
    expect(repo.releases().map(({ assets }) => assets.length)).toEqual([2]);
  });

  test.each(['1.10.0', '1.11.0'])('changes nothing once %s is out', (version) => {
    const repo = repository([released(version)]);
    const stderr = expect.stringContaining(`v${version} has been released already`);
    expect(repo.run('draft-release.js')).toMatchObject({ status: 1, stderr });
    expect(repo.releases()).toEqual([released(version)]);
    expect(repo.has('.output/site')).toBe(false);
  });

  test('is not made of a version such as a beta, which a second run would take for its own draft', () => {
    const repo = repository([released('1.10.0-beta')], '1.10.0-beta');
    expect(repo.run('draft-release.js')).toMatchObject({ status: 1, stderr: expect.stringContaining('three numbers') });
    expect(repo.releases()).toEqual([released('1.10.0-beta')]);
  });

  test('takes a tag that is on its commit, and no other', () => {
    const repo = repository([]);
    repo.git('tag', '--no-sign', '--message', 'As npm version makes it', 'v1.10.0');
    expect(repo.run('draft-release.js').status).toBe(0);
    repo.commit();
    expect(repo.run('draft-release.js')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('another commit'),
    });
  });

  test.each([
    ['http://seats.example', 'Enforce HTTPS'],
    ['https://seats.example/#top', 'the address of the site alone'],
    ['', 'the address of the site alone'],
  ])('is not built for the site “%s”', (site, reason) => {
    expect(repository([]).run('release.js', site)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(reason),
    });
  });
});

test('the README’s three steps name the workflow, which is started by hand, and it tells a GM what to install', () => {
  const [readme, workflow] = ['README.md', '.github/workflows/release.yml'].map((path) => readFileSync(path, 'utf8'));
  const steps = /## Publishing\n(.*?)\n## /s.exec(readme)[1].match(/^\d\. .*/gm);
  expect(steps).toHaveLength(3);
  expect(steps[2]).toContain(`Actions → ${/^name: (.*)/m.exec(workflow)[1]} → Run workflow`);
  expect(workflow).toMatch(/^on: workflow_dispatch$/m);
  expect(readme).toMatch(/With no Node.*`load-unpacked`.*Load unpacked.*Mozilla has signed/s);
});
