import { zipSync } from 'fflate';
import { pagePacks } from '../../client/shell';
import { expect, test } from 'vitest';
import { memoryCache } from '../../../test/support/memory-cache';
import { plainPng } from '../../../test/support/packs';
import { Store } from '../../core/store';
import { fromBlob } from '../../compat/loading/choose';
import { Notices } from '../notices';
import { readPreferences } from '../preferences/preferences';
import { Questions } from '../questions';
import { ResourcePacks } from './resource-packs';

const STONE = 'assets/minecraft/textures/block/stone.png';
const [RED, GREEN] = [plainPng([200, 0, 0, 255]), plainPng([0, 200, 0, 255])];
const zipOf = (stone) => fromBlob('pack.zip', new Blob([zipSync({ [STONE]: stone })]));

async function browserWithRed() {
  const shelf = new Map();
  const storage = {
    readKept: async (_, key) => shelf.get(key),
    keep: async (_, key, value) => void (value ? shelf.set(key, value) : shelf.delete(key)),
  };
  const preferences = new Store(readPreferences({}));
  const questions = new Questions();
  const openTab = () =>
    new ResourcePacks({ storage, cache: memoryCache() }, preferences, [], { questions, notices: new Notices() });
  const packs = openTab();
  await packs.add(zipOf(RED));
  return {
    packs,
    openTab,
    stored: () => Object.fromEntries([...shelf].map(([name, { files }]) => [name, files.get(STONE)])),
    /** Adds a pack, gives this answer, and returns the question's text. */
    async addAndAnswer(stone, answer) {
      const added = packs.add(zipOf(stone));
      await questions.when(({ waiting }) => waiting.length > 0, new AbortController().signal);
      const [question] = questions.value.waiting;
      question.answer(question.choices.find(({ label }) => label === answer)?.value ?? null);
      await added;
      return question.text;
    },
  };
}

test.each([
  ['Replace', { 'pack.zip': GREEN }],
  ['Keep both', { 'pack.zip': RED, 'pack (2).zip': GREEN }],
  ['Cancel', { 'pack.zip': RED }],
])('a pack with the name of a stored one asks first: %s', async (answer, expected) => {
  const { packs, stored, addAndAnswer } = await browserWithRed();
  await addAndAnswer(GREEN, answer);
  expect(stored()).toEqual(expected);
  expect(packs.value.packs.map(({ name }) => name)).toEqual(Object.keys(expected));
});

test('a pack that is stored already, under either name, is used without a question', async () => {
  const { packs, addAndAnswer } = await browserWithRed();
  await addAndAnswer(GREEN, 'Keep both');
  expect(await packs.add(zipOf(RED))).toBe('Using the resource pack pack.zip.');
  expect(await packs.add(zipOf(GREEN))).toBe('Using the resource pack pack (2).zip.');
});

test('one that cannot be read changes nothing, and the question tells of broken files', async () => {
  const { packs, stored, addAndAnswer } = await browserWithRed();
  await expect(packs.add(fromBlob('pack.zip', new Blob(['PK, but no zip'])))).rejects.toThrow('pack.zip');
  expect(await addAndAnswer(RED.slice(0, 12), 'Cancel')).toContain('has 1 broken file');
  expect(stored()).toEqual({ 'pack.zip': RED });
});

test('a tab goes on without a pack that another has removed', async () => {
  const { packs, openTab } = await browserWithRed();
  const other = openTab();
  await other.ready;
  expect(pagePacks.value.rules).not.toBeNull();
  await packs.remove('pack.zip');
  await expect.poll(() => ({ ...other.value, ...pagePacks.value })).toEqual({ packs: [], rules: null, warnings: [] });
});
