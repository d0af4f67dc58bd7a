// The commands of a joined world.
import type { KnownPlayer, Presence } from '../../api/server';
import type { Vec3 } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import { parseDuration } from '../together/durations';
import { goTo } from '../together/go-to';
import type { JoinedSession } from '../session';
import { describeHistory, letBack, removePlayer, rollBack, type Somebody } from '../together/owner-tools';
import { parsePoint } from './arguments';
import { type Command, COMMANDS, type Commands } from './commands';
import { findNamed, nameChoices, theOneNamed } from './player-names';

const ROLLBACK_USAGE = '/rollback NAME 10m|2h|1d|all';

function ownersCommands(session: JoinedSession): Commands {
  const { together, game } = session;
  /** Those who are here go by the names that they have here, which no two share. */
  function everybody(): (Presence | KnownPlayer)[] {
    const { present } = together.state.value;
    const here = new Set(present.map(({ player }) => player));
    return [...present, ...together.known.value.players.filter(({ player }) => !here.has(player))];
  }
  const removed = (): KnownPlayer[] => together.known.value.players.filter(({ isRemoved }) => isRemoved);
  async function find(words: string[], usage: string, among = everybody, where = 'has been here'): Promise<Somebody> {
    if (words.length === 0) throw new InputError(`give it as ${usage}`);
    together.refuseIfAway();
    await together.listKnown();
    return theOneNamed(among(), words, where);
  }
  return {
    letback: {
      usage: '/letback NAME',
      answersInLine: true,
      choices: (_, __, before) => nameChoices(removed(), before),
      async run(_, words) {
        return { message: await letBack(session, await find(words, this.usage, removed, 'has been removed')) };
      },
    },
    remove: {
      usage: '/remove NAME',
      answersInLine: true,
      choices: (_, __, before) => nameChoices(everybody(), before),
      async run(_, words) {
        return { message: (await removePlayer(session, await find(words, this.usage))) ?? 'Nobody was removed.' };
      },
    },
    rollback: {
      usage: ROLLBACK_USAGE,
      answersInLine: true,
      choices: (_, place, before) => [
        ...(place > 0 && findNamed(everybody(), before).length > 0 ? ['10m', '1h', '1d', 'all'] : []),
        ...nameChoices(everybody(), before),
      ],
      async run(_, words) {
        if (words.length < 2) throw new InputError(`give a name and a time: ${ROLLBACK_USAGE}`);
        const agoMs = parseDuration(words[words.length - 1]);
        const { message, count } = await rollBack(session, await find(words.slice(0, -1), this.usage), agoMs);
        return { message: count ? `${message} Undo takes this back.` : message };
      },
    },
    who: {
      usage: '/who [X Y Z]',
      argumentCounts: [0, 3],
      answersInLine: true,
      choices: (_, place) => (place < 3 ? ['~'] : []),
      async run(_, words) {
        const cell = words.length > 0 ? (parsePoint(words, game.player().feet).map(Math.floor) as Vec3) : undefined;
        return { message: await describeHistory(session, cell) };
      },
    },
  };
}

function teleportCommand({ together, game }: JoinedSession): Command {
  const { tp } = COMMANDS;
  const usage = `/tp NAME, or ${tp.usage}`;
  const others = (): Presence[] => together.state.value.present.filter(({ id }) => id !== together.state.value.me.id);
  const isPlace = (words: string[]): boolean => words.every((word) => /^(~|[-+]?\.?\d)/.test(word));
  return {
    usage,
    fillers: tp.fillers,
    choices: (session, place, before) => [
      ...nameChoices(others(), before),
      ...(isPlace(before) ? tp.choices(session, place, before) : []),
    ],
    run(session, words, commands) {
      if (isPlace(words) && tp.argumentCounts?.includes(words.length)) return tp.run(session, words, commands);
      if (isPlace(words) && findNamed(others(), words).length === 0) throw new InputError(`give it as ${usage}`);
      together.refuseIfAway();
      return goTo(game, theOneNamed(others(), words, 'is here with you')).then((message) => ({ message }));
    },
  };
}

/** Those that this player's role allows. */
export function togetherCommands(session: JoinedSession): Commands {
  const { role } = session.together.state.value.me;
  const all = { ...COMMANDS, tp: teleportCommand(session), ...(role === 'owner' && ownersCommands(session)) };
  return Object.fromEntries(Object.entries(all).sort(([a], [b]) => a.localeCompare(b, 'en')));
}
