import { expect, test, vi } from 'vitest';
import { completeCommand, runCommand } from './commands';

function fakeSession() {
  let time = '07:00';
  let weather = 'clear';
  return {
    game: {
      time: () => time,
      setTime: (given) => (time = given),
      weather: () => weather,
      setWeather: (given) => (weather = given),
      world: () => ({ sky: 'overworld', minY: 0, maxY: 319 }),
      player: () => ({ feet: [10.5, 141, -0.5], position: [10.5, 142.62, -0.5], yaw: 5, pitch: 6 }),
      target: () => null,
      fill: vi.fn(async () => 120),
      teleport: vi.fn(),
    },
    record: { options: { terrain: 'natural', generator: 2 } },
    state: { value: { isChanging: false } },
    report() {},
    runChange: (_, change) => change(),
  };
}

test.each(['/fill ~ ~-1 ~ 12 150 3 oak_log[axis=x]', '  FILL  10,140,-1  ~2 ~9 ~4   minecraft:oak_log[ axis = x ] '])(
  '"%s" fills from the feet, and says how many cells changed',
  async (line) => {
    const session = fakeSession();
    expect(await runCommand(session, line)).toEqual({ message: 'Filled 120 blocks' });
    const [from, to, state] = session.game.fill.mock.calls[0];
    expect([from, to, state]).toEqual([[10, 140, -1], [12, 150, 3], expect.stringMatching(/oak_log\[.*x.*\]/)]);
  },
);

test("tp and time take Minecraft's forms too", () => {
  const session = fakeSession();
  runCommand(session, '/tp @s ~1 200 ~');
  expect(session.game.teleport.mock.calls[0][0]).toEqual({
    position: [11.5, 200, -0.5],
    yaw: 5,
    pitch: 6,
    flying: 'ifInAir',
  });
  expect(['/time set noon', '/time 17:45', '/time'].map((line) => runCommand(session, line).message.slice(-5))).toEqual(
    ['12:00', '17:45', '17:45'],
  );
});

test("weather is told and set, in Minecraft's words too", () => {
  const session = fakeSession();
  const messages = ['/weather', '/weather RAIN', '/weather thunder', '/weather Snow'].map(
    (line) => runCommand(session, line).message,
  );
  const falling = (kind) => `Weather: ${kind}. Cold places get snow, and deserts stay dry`;
  expect(messages).toEqual(['Weather: clear', ...['rain', 'storm', 'rain'].map(falling)]);
});

test.each([
  ['/dig', 'there is no command "dig"'],
  ['/constructor', 'there is no command'],
  ['/tp 1 2', 'tp takes 3 or 5 values, not 2'],
  ['/tp 1 up 3', 'y must be a number'],
  ['/tp ~1e9 0 0', 'x must be a number within 30,000,000'],
  ['/time 25:00', 'the time must be'],
  ['/weather hail', 'the weather must be one of clear, cloudy, rain, storm'],
  ['/locate stronghold', 'the place must be one of snowy_taiga'],
  ['/fill 0 0 0 1 1 1 cheese', 'no block named "cheese"'],
  ['/fill 0 0 0 1 320 1 stone', 'y must be from 0 to 319, not 320'],
  ['/fill 0 0 0 999 9 999 stone', 'that is 10,000,000 blocks, and a fill may have 8,000,000'],
  ['/fill 0 0 0 999999 0 0 stone', 'that crosses 62,500 chunks'],
])('"%s" names its fault and changes nothing', (line, cause) => {
  const session = fakeSession();
  expect(() => runCommand(session, line)).toThrow(cause);
  expect([session.game.fill.mock.calls, session.game.teleport.mock.calls, session.game.time()]).toEqual([
    [],
    [],
    '07:00',
  ]);
});

test.each([
  ['/t', ['/time ', '/tp ']],
  ['/locate biome ba', ['/locate biome badlands ']],
  ['/fill 0 0 0 1 1 1 minecraft:glows', ['/fill 0 0 0 1 1 1 glowstone ']],
  ['/seed ', []],
  ['/weather cl', ['/weather clear ', '/weather cloudy ']],
])('"%s" completes to %j', (line, expected) => {
  expect(completeCommand(fakeSession(), line).completions.map((completion) => completion.line)).toEqual(expected);
});

test.each(['/locate mine', '/locate structure minecraft:Mineshaft'])(
  '"%s" searches ever wider, and offers to face it',
  async (line) => {
    const session = fakeSession();
    const mine = { kind: 'mine', position: [1010, 89, -1], radius: 9, top: [1020.5, 95, -0.5] };
    session.game.findGround = async (x, z) => [x + 0.5, 90, z + 0.5];
    session.game.findLandmarks = async (x, z, radius, kinds) => (radius > 1000 && kinds[0] === 'mine' ? [mine] : []);
    expect(await runCommand(session, line)).toEqual({
      message: 'There is a mine at 1010.5 91.62 -0.5, 1,001 blocks away. Press Enter to go.',
      suggestion: '/tp 1010.5 91.62 -0.5 -90 -9',
    });
    expect((await runCommand(session, '/locate lush cave')).message).toBe('This world has no lush cave near here');
  },
);

test('a biome is entered facing onward, and a world of generator 1 says why it has none', async () => {
  const session = fakeSession();
  session.game.findBiome = async () => ({ x: -490, z: -1 });
  session.standingAt = async (x, z) => [x, 90, z];
  expect(await runCommand(session, '/locate volcano')).toEqual({
    message: 'There is a volcano at -490 90 -1, 500 blocks away. Press Enter to go.',
    suggestion: '/tp -490 90 -1 90 0',
  });
  session.record.options.generator = 1;
  expect((await runCommand(session, '/locate volcano')).message).toContain('generator 1, which has no volcano');
  expect((await runCommand(session, '/locate desert')).message).toContain('There is desert');
});
