import { expect, test, vi } from 'vitest';
import { Store } from '../../core/store';
import { Notices } from '../notices';
import { Questions } from '../questions';
import { fromBlob, fromPicker } from '../../compat/loading/choose';
import { FileOpener } from './file-opener';

const KINDS = {
  schem: 'schematic',
  world: 'world',
  pack: 'resourcePack',
  shaders: 'shaderPack',
  sunhewn: 'sunhewnWorld',
};
vi.mock('../../compat/loading/identify', () => ({
  async identify({ name }) {
    const kind = KINDS[name.split('.')[1]];
    if (!kind) throw new Error('it is not a file that Sunhewn reads');
    return ['schematic', 'world'].includes(kind)
      ? { kind, title: name, source: { identity: name } }
      : { kind, file: name };
  },
}));

vi.mock('./open-source', () => ({
  OfferedSource: {
    async of(_, { name }) {
      const openAsItIs = async () => name;
      return {
        openAsItIs,
        is: () => false,
        listedAs: async () => undefined,
        choose: async () => openAsItIs,
        chooseFor: async (id) => async () => `${id} on ${name}`,
      };
    },
  },
}));

const filesOf = (names) => names.split(' ').map((name) => fromBlob(name, new Blob()));

/** `done` lists what was done with the files. */
function gameOn(screen) {
  const done = [];
  const adder = { add: async ({ name }) => (done.push(`use ${name}`), `Using ${name}`) };
  const app = {
    value: { screen },
    notices: new Notices(),
    questions: new Questions(),
    packs: { load: async () => ({ resources: adder, shaders: adder }) },
    library: {
      open: async (id) => id,
      importFile: async (file, identity) => (identity ?? done.push(`import ${file}`), file),
      putAway: async (save) => done.push(`list ${save}`),
    },
    async switchTo(openSave) {
      done.push(`open ${await openSave({ lifetime: new AbortController() })}`);
      app.value = { screen: { name: 'world' } };
    },
  };
  return { done, app, opener: new FileOpener(app) };
}

function worldInPlay() {
  const tools = new Store({ pasting: null });
  const lifetime = new AbortController();
  const session = {
    tools,
    world: lifetime,
    photoMode: {},
    save: { record: {} },
    game: { world: () => ({}) },
    pasteFile: async ({ name }) => tools.update({ pasting: name }),
  };
  return { tools, lifetime, ...gameOn({ name: 'world', session }) };
}

test('of several worlds the first opens, the rest go in the list, and every file has an outcome', async () => {
  const { opener, done, app } = gameOn({ name: 'title' });
  void opener.open([
    Promise.reject(new Error('huge has too many files')),
    ...filesOf('bad.txt a.schem b.world c.pack'),
  ]);
  await expect
    .poll(() => app.questions.value.waiting[0]?.text.split('\n'))
    .toEqual([
      'huge has too many files.',
      'bad.txt: it is not a file that Sunhewn reads.',
      'Using c.pack.',
      'Added b.world to Worlds.',
      'Opened a.schem.',
    ]);
  expect(done).toEqual(['use c.pack', 'list b.world', 'open a.schem']);
});

test('an import goes on after a bad file', async () => {
  const { opener, done } = gameOn({ name: 'title' });
  const outcomes = await opener.import(filesOf('a.sunhewn bad.txt b.sunhewn'));
  expect(done).toEqual(['import a.sunhewn', 'import b.sunhewn']);
  expect(outcomes.map(({ isProblem }) => isProblem).sort()).toEqual([false, false, true]);
});

test('schematics are pasted in turn, and those that are left when the world closes are named', async () => {
  const { opener, tools, lifetime, app } = worldInPlay();
  const opened = opener.open(filesOf('a.schem b.schem c.schem'));
  await expect.poll(() => app.notices.value.message).toBe('Pasting a.schem, and then b.schem.');
  expect(tools.value.pasting).toBe('a.schem');
  tools.update({ pasting: null });
  await expect.poll(() => app.notices.value.message).toContain('Pasting b.schem');
  lifetime.abort();
  await opened;
  expect([tools.value.pasting, app.notices.value.message]).toEqual([
    'b.schem',
    expect.stringContaining('c.schem was not pasted'),
  ]);
});

test('a chosen export version does not stop schematics from being pasted in turn', async () => {
  const { opener, tools } = worldInPlay();
  tools.update({ exportVersion: '1.20.1' });
  const opened = opener.open(filesOf('a.schem b.schem'));
  await expect.poll(() => tools.value.pasting).toBe('a.schem');
  tools.update({ pasting: null });
  await opened;
  expect(tools.value.pasting).toBe('b.schem');
});

test('a missing source is found among other files, none of which opens in its place', async () => {
  const { opener, done } = gameOn({ name: 'refused', needs: { worldId: 'home', source: { identity: 'c.world' } } });
  await opener.open(filesOf('b.world c.world'));
  expect(done).toEqual(['list b.world', 'open home on c.world']);
});

test('region files are one world, also beside other files', () => {
  const picked = ['r.0.0.mca', 'pack.zip', 'r.0.1.mca'].map((name) =>
    Object.assign(new File([], name), { webkitRelativePath: '' }),
  );
  expect(fromPicker(picked).map(({ entries }) => entries.map(({ path }) => path))).toEqual([
    ['region/r.0.0.mca', 'region/r.0.1.mca'],
    ['pack.zip'],
  ]);
});
