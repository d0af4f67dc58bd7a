import { expect, test, vi } from 'vitest';
import { Emitter } from '../../core/emitter';
import { answersInLine, completeCommand, runCommand } from '../commands/commands';
import { togetherCommands } from '../commands/together-commands';
import { MAX_CHAT_LINES } from './chat-log';
import { placeBeside } from './go-to';
import { Together } from './together';

const [ANN, BOB, EVE] = ['Ann', 'Big Bob', '#1'].map((name, index) => ({
  id: index + 10,
  player: index + 1,
  name,
  color: 'red',
  role: index ? 'builder' : 'owner',
}));

const TASK = { onProgress() {} };

function join(me = ANN, known = []) {
  const events = new Emitter<Record<string, unknown>>();
  let state = { connection: 'joined', me, present: [ANN, BOB, EVE] };
  const server = {
    state: () => state,
    chat: vi.fn(async () => {}),
    knownPlayers: async () => known,
    rollBack: vi.fn(async () => 1200),
    removePlayer: vi.fn(),
    replaceLink: vi.fn(),
  };
  const game = { on: (name, handler) => events.on(name, handler), server: () => server };
  const together = new Together(game);
  const ask = vi.fn();
  const session = {
    game,
    together,
    app: { questions: { ask } },
    world: {},
    refuseIfChanging() {},
    runChange: (_, run) => run(TASK),
  };
  const commands = togetherCommands(session);
  return {
    ...{ server, events, commands, ask, chat: together.chat },
    change: (changes) => events.emit('server', (state = { ...state, ...changes })),
    run: async (line) => (await runCommand(session, line, commands)).message,
    complete: (line) => completeCommand(session, line, commands).completions.map((one) => one.line),
  };
}

test('the log tells of comings and goings, but not of a break or a second tab, and is bounded', () => {
  const { chat, change, events } = join();
  change({ connection: 'rejoining', present: [ANN] });
  change({ connection: 'joined', present: [BOB, { ...ANN, id: 20 }] });
  change({ present: [{ ...BOB, name: 'Rob' }, ANN, { ...BOB, id: 21 }, EVE] });
  expect(chat.value.lines.map(({ from, text }) => `${from.name} ${text}`)).toEqual([
    '#1 left',
    '#1 joined',
    'Big Bob is now called \u2068Rob\u2069',
  ]);
  for (let line = 0; line < 500; line++) events.emit('chat', { from: null, text: String(line) });
  expect(chat.value.lines).toHaveLength(MAX_CHAT_LINES);
  expect(chat.value.lines.at(-1)).toMatchObject({ kind: 'server', text: '499' });
});

test('a message waits in sight through a break, and one that is refused is the next draft', async () => {
  const { chat, change, server } = join();
  change({ connection: 'rejoining' });
  server.chat.mockRejectedValue(new Error('Too fast.'));
  const sending = chat.send('hello');
  expect(chat.value.lines).toMatchObject([{ kind: 'waiting', text: 'hello' }]);
  await sending;
  expect(chat.value.lines).toMatchObject([{ kind: 'unsent', text: 'hello', problem: 'Too fast.' }]);
  expect(chat.draft).toBe('hello');
});

test('a command takes a name with spaces or a number, and never guesses between players', async () => {
  const { run, server, complete, commands, change } = join(ANN, [
    { player: 7, name: 'ann' },
    { player: 8, name: 'Gone' },
  ]);
  expect(await run('/rollback BIG  bob 1.5h')).toContain('1,200 blocks');
  await run('/rollback gone all');
  await run('/rollback #1 10min');
  await expect(run('/rollback Ann 1h')).rejects.toThrow('#1 or #7');
  await expect(run('/rollback Big 1h')).rejects.toThrow('nobody called');
  await expect(run('/rollback Big Bob 10')).rejects.toThrow('like 30s');
  await expect(run('/rollback Big Bob 10ms')).rejects.toThrow('like 30s');
  await expect(run('/tp 1 2')).rejects.toThrow('/tp NAME, or /tp X Y Z');
  expect(['/tp bi', '/tp big ', '/rollback Gone 1h'].map(complete)).toEqual([
    ['/tp Big Bob '],
    ['/tp big Bob '],
    ['/rollback Gone 1h '],
  ]);
  change({ connection: 'rejoining' });
  await expect(run('/rollback Gone 1h')).rejects.toThrow('connection is down');
  expect(server.rollBack.mock.calls).toEqual([
    [2, 5_400_000, TASK],
    [8, Infinity, TASK],
    [1, 600_000, TASK],
  ]);
  expect([answersInLine('/who', commands), 'who' in join(BOB).commands]).toEqual([true, false]);
});

test('removing a builder can replace both links that they could read, and says who else is sent away', async () => {
  const { run, server, ask } = join();
  await run('/remove Big Bob');
  expect(server.removePlayer).not.toHaveBeenCalled();
  ask.mockResolvedValue('replace');
  await run('/remove Big Bob');
  expect(ask.mock.lastCall[0].choices[1].detail).toMatch(/^\u2068#1\u2069 will be sent away/);
  expect([server.removePlayer.mock.calls, server.replaceLink.mock.calls]).toEqual([[[2]], [['visitor'], ['builder']]]);
});

const floor = (y, more = {}) => ({ y, headroom: Infinity, fluid: null, depth: 0, isNarrow: false, ...more });
const [GROUND, ROCK, LAVA] = [[floor(10)], [floor(40)], [floor(8, { fluid: 'lava', depth: 3 })]];
const TUNNEL = [...ROCK, floor(10, { headroom: 2 })];

test.each([
  ['before them, in the open', () => GROUND, 10, [], [0.5, 10, 3.5]],
  ['clear of a third player', (x) => (x === 0 ? GROUND : ROCK), 10, [[0.5, 10, 3.2]], [0.5, 10, 4.5]],
  ['on their side of a wall', (x, z) => (x !== 0 || z === 1 ? ROCK : GROUND), 10, [], [0.5, 10, -2.5]],
  ['along their tunnel', (x, z) => (z === 0 && x >= 0 ? TUNNEL : ROCK), 10, [], [3.5, 10, 0.5]],
  ['out of lava', (x, z) => (x === 0 && z <= 0 ? GROUND : LAVA), 10, [], [0.5, 10, -2.5]],
  ['in the air with one who flies', () => GROUND, 90, [], [0.5, 90, 3.5]],
  ['nowhere, if nothing is known', () => undefined, 10, [], undefined],
])('going to a friend lands %s', (_, floorsAt, y, others, feet) => {
  const friend = [0.5, y, 0.5];
  expect(placeBeside(floorsAt, friend, 0, [friend, ...others])).toEqual(feet);
});
