import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const pagesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith('.md'))
    .map((path) => join(folder, path));
const PAGES = ['README.md', 'CHANGELOG.md', ...pagesIn('docs')];
const prose = (page) => readFileSync(page, 'utf8').replace(/```[^]*?```/g, '');
const found = (text, pattern) => Array.from(text.matchAll(pattern), ([, match]) => match);

function anchorsOf(page) {
  const slugs = found(prose(page), /^#+ (.*)/gm).map((title) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
  const numbered = slugs.map((slug, place) => {
    const earlier = slugs.slice(0, place).filter((other) => other === slug).length;
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  });
  return [...numbered, ...found(prose(page), /<a id="([^"]+)"/g)];
}

test('every link in the docs leads to a page, and to a heading on it', () => {
  const isBroken = (page, link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  };
  const broken = PAGES.flatMap((page) =>
    found(prose(page), /\]\((?!http)([^)]+)\)/g)
      .filter((link) => isBroken(page, link))
      .map((link) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test('every file that the docs name is there', () => {
  const files = ['src', 'test', 'scripts', 'assembly', 'bench/pages'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => `/${join(folder, path)}`),
  );
  const missing = pagesIn('docs/engine').flatMap((page) =>
    found(prose(page), /`(src\/[\w./-]+|[\w-][\w./-]*\.ts)`/g)
      .filter((name) => !files.some((path) => path.endsWith(`/${name.replace(/\/$/, '')}`)))
      .map((name) => `${page}: ${name}`),
  );
  expect(missing).toEqual([]);
});
