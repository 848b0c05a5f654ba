import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { games } from '../../engine/games';

const read = (path) => readFileSync(path, 'utf8');
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const manual = readdirSync('docs', { recursive: true }).flatMap((name) =>
  name.endsWith('.md') ? join('docs', name) : [],
);

function anchorsIn(page) {
  return found(read(page), /^#+ (.+)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (!anchor || anchorsIn(target).includes(anchor));
}

test.each(['README.md', ...manual])('every link and source path in %s leads somewhere', (page) => {
  const links = found(read(page), /\]\((?!https?:)([^)]+)\)(?!`)/g);
  expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
  const paths = found(
    read(page),
    /`((?:engine|components|entrypoints|modules|scripts|tests)\/[a-z\d./-]+(?:[A-Z]\w+\.tsx)?)`/g,
  );
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});

test('the README links every page of the manual', () => {
  expect(manual.filter((page) => !read('README.md').includes(`](${page.replaceAll('\\', '/')}`))).toEqual([]);
});

test.each(games)('the page of $name credits its designer', ({ id, credits }) => {
  expect(read(`docs/games/${id}.md`)).toContain(`](${credits.url})`);
});
