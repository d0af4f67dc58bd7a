import { registeredBlocks } from '../../engine/blocks/state-registry';
import { parseState } from '../../engine/blocks/states';
import { boundsBetween, type Vec3 } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import { RELEASE_NAMES } from '../../compat/java/export/releases';
import { formatTime, oneOf, parsePitch, parseTime, parseYaw } from '../../core/parse';
import { CREATURE_IDS } from '../../content/creatures/species';
import { WEATHERS } from '../../engine/world/weather';
import type { Session } from '../session';
import { checkBox, checkHeight } from '../../engine/world/check-box';
import { parsePoint, splitWords } from './arguments';
import { locate, PLACE_NAMES } from './locate';

const WEATHER_CHANGE_SECONDS = 5;
const WEATHER_ALIASES = new Map([
  ['thunder', 'storm'],
  ['snow', 'rain'],
]);
const NAMED_TIMES = new Map([
  ['dawn', 6],
  ['day', 8],
  ['noon', 12],
  ['dusk', 17.75],
  ['night', 20],
  ['midnight', 0],
]);

/** What to tell the player, and perhaps a command that they may want next. */
export type Outcome = { message: string; suggestion?: string };

export interface Command {
  usage: string;
  /** Without these, it counts them itself. */
  argumentCounts?: number[];
  /** Its answer is to be read at leisure, or leads on to another command, so the command line stays open for it. */
  answersInLine?: true;
  /** Minecraft's form of the command has one of these words first. It may be left out. */
  fillers?: string[];
  /** What may stand at each place. */
  choices(session: Session, place: number, before: string[]): readonly string[];
  /** Checks its arguments at once, and throws before it changes anything. */
  run(session: Session, words: string[], commands: Commands): Outcome | Promise<Outcome>;
}

export type Commands = Record<string, Command>;

const count = (value: number): string => value.toLocaleString('en');

function parseCorners({ game }: Session, words: string[]): Vec3[] {
  const toCell = (point: Vec3): Vec3 => point.map((value) => Math.floor(value + 1e-6)) as Vec3;
  return [0, 3].map((start) => toCell(parsePoint(words.slice(start, start + 3), game.player().feet)));
}

function cornerChoices({ game }: Session, place: number): string[] {
  const aimedAt = game.target()?.position[place % 3];
  return place < 6 ? [...(aimedAt === undefined ? [] : [String(aimedAt)]), '~'] : [];
}

function fill(session: Session, words: string[]): Promise<Outcome> {
  const { game } = session;
  const [from, to] = parseCorners(session, words);
  // `fill` would refuse these too, but only once the command line had closed.
  parseState(words[6]);
  checkBox(game.world(), boundsBetween(from, to), 'a fill');
  if (session.state.value.isChanging) throw new InputError('another change is still under way');
  return session
    .runChange('Filling', (task) => game.fill(from, to, words[6], task))
    .then((changed) => ({ message: `Filled ${count(changed)} ${changed === 1 ? 'block' : 'blocks'}` }));
}

function summon(session: Session, [name, ...words]: string[]): Promise<Outcome> {
  const { game } = session;
  const id = oneOf(CREATURE_IDS)('the creature', name.replace(/^minecraft:/i, ''));
  const position = words.length > 0 ? parsePoint(words, game.player().feet) : undefined;
  if (position) checkHeight(game.world(), Math.floor(position[1]));
  return session.openCreatureTools().then(async (tools) => ({ message: await tools.summon(id, position) }));
}

export const COMMANDS: Commands = {
  export: {
    usage: '/export [VERSION]',
    argumentCounts: [0, 1],
    choices: (_, place) => (place === 0 ? RELEASE_NAMES : []),
    run: async ({ tools }, [version]) => ({ message: await tools.exportSelection(version) }),
  },
  fill: {
    usage: '/fill X1 Y1 Z1 X2 Y2 Z2 BLOCK',
    argumentCounts: [7],
    choices: (session, place) =>
      place === 6
        ? registeredBlocks().flatMap(({ name }) => (name.includes(':') ? [] : name))
        : cornerChoices(session, place),
    run: fill,
  },
  help: {
    usage: '/help',
    argumentCounts: [0],
    choices: () => [],
    run: (_, __, commands) => ({
      message: Object.values(commands)
        .map(({ usage }) => usage)
        .join(' · '),
    }),
  },
  locate: {
    usage: '/locate PLACE',
    argumentCounts: [1, 2],
    answersInLine: true,
    fillers: ['biome', 'structure'],
    choices: (_, place) => (place === 0 ? PLACE_NAMES : []),
    run: (session, words) => locate(session, words.join('_')),
  },
  revert: {
    usage: '/revert',
    argumentCounts: [0],
    choices: () => [],
    run: async ({ tools }) => ({ message: await tools.revertSelection() }),
  },
  seed: {
    usage: '/seed',
    argumentCounts: [0],
    choices: () => [],
    run: ({ record: { source, options } }) => ({
      message: source ? `This world is read from ${source.name}` : `Seed: ${options.seed}`,
    }),
  },
  select: {
    usage: '/select X1 Y1 Z1 X2 Y2 Z2',
    argumentCounts: [6],
    choices: cornerChoices,
    run(session, words) {
      const [from, to] = parseCorners(session, words);
      return { message: session.tools.select(from, to) };
    },
  },
  summon: {
    usage: '/summon CREATURE [X Y Z]',
    argumentCounts: [1, 4],
    choices: (_, place) => (place === 0 ? CREATURE_IDS : place < 4 ? ['~'] : []),
    run: summon,
  },
  time: {
    usage: '/time HH:MM',
    argumentCounts: [0, 1],
    fillers: ['set'],
    choices: (_, place) => (place === 0 ? [...NAMED_TIMES.keys()] : []),
    run({ game }, [time]) {
      if (time) game.setTime(formatTime(NAMED_TIMES.get(time.toLowerCase()) ?? parseTime('the time', time)));
      return { message: `The time is ${game.time()}` };
    },
  },
  tp: {
    usage: '/tp X Y Z [YAW PITCH]',
    argumentCounts: [3, 5],
    fillers: ['@s'],
    choices: (_, place) => (place < 3 ? ['~'] : []),
    run(session, words) {
      const { position: here, yaw, pitch } = session.game.player();
      const position = parsePoint(words.slice(0, 3), here);
      const pose = { position, yaw: parseYaw('yaw', words[3] ?? yaw), pitch: parsePitch('pitch', words[4] ?? pitch) };
      session.report(session.game.teleport({ ...pose, flying: 'ifInAir' }));
      return { message: `Went to ${position.map((value) => Number(value.toFixed(2))).join(' ')}` };
    },
  },
  weather: {
    usage: `/weather ${WEATHERS.join('|')}`,
    argumentCounts: [0, 1],
    fillers: ['set'],
    choices: (_, place) => (place === 0 ? [...WEATHERS] : []),
    run({ game }, [word]) {
      const asked = word?.toLowerCase();
      const name = WEATHER_ALIASES.get(asked) ?? asked;
      if (name) game.setWeather(oneOf(WEATHERS)('the weather', name), WEATHER_CHANGE_SECONDS);
      const elsewhere = game.world().sky === 'overworld' ? '' : ', but none shows in this dimension';
      const falls = ['rain', 'storm'].includes(game.weather()) ? '. Cold places get snow, and deserts stay dry' : '';
      return { message: `Weather: ${game.weather()}${elsewhere || falls}` };
    },
  },
};

function readLine(words: string[], commands: Commands): { command: Command | undefined; rest: string[] } {
  const name = words[0]?.toLowerCase();
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  return { command, rest: words.slice(command?.fillers?.includes(words[1]?.toLowerCase()) ? 2 : 1) };
}

export function answersInLine(line: string, commands: Commands): boolean {
  return readLine(splitWords(line), commands).command?.answersInLine === true;
}

/** Throws an `InputError` at once for a line that is wrong, having changed nothing. */
export function runCommand(session: Session, line: string, commands = COMMANDS): Outcome | Promise<Outcome> {
  const words = splitWords(line);
  const { command, rest } = readLine(words, commands);
  if (!command)
    throw new InputError(
      `there is no command "${words[0] ?? ''}"; the commands are ${Object.keys(commands).join(', ')}`,
    );
  if (command.argumentCounts && !command.argumentCounts.includes(rest.length)) {
    throw new InputError(
      `${words[0]} takes ${command.argumentCounts.join(' or ')} values, not ${rest.length}: ${command.usage}`,
    );
  }
  return command.run(session, rest, commands);
}

/** The ways to finish a line's last word, each with the whole line that it makes, and the usage of its command. */
export function completeCommand(
  session: Session,
  line: string,
  commands = COMMANDS,
): { usage: string; completions: { word: string; line: string }[] } {
  const words = splitWords(line);
  const partial = /[\s,/]$|^$/.test(line) ? '' : (words.pop() ?? '');
  const { command, rest } = readLine(words, commands);
  const choices = words.length === 0 ? Object.keys(commands) : (command?.choices(session, rest.length, rest) ?? []);
  const typed = partial.toLowerCase().replace(/^minecraft:/, '');
  const fitting = [
    ...choices.filter((word) => word.toLowerCase() === typed),
    ...choices.filter((word) => word.toLowerCase() !== typed && word.toLowerCase().startsWith(typed)),
    ...choices.filter((word) => typed.length > 2 && word.toLowerCase().indexOf(typed) > 0),
  ];
  const start = line.slice(0, line.length - partial.length);
  return { usage: command?.usage ?? '', completions: fitting.map((word) => ({ word, line: `${start}${word} ` })) };
}
