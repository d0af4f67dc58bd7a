// What the owner can do about other players. Each resolves to what to tell the owner, or to null if it was called off.
import type { PlayerRole, Presence } from '../../api/server';
import type { Vec3 } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import { hasRole, ROLES } from '../../protocol/network/players';
import type { JoinedSession } from '../session';
import { isolated } from './chat-log';
import { describeAgo } from './durations';
import type { Together } from './together';

export type Somebody = Pick<Presence, 'player' | 'name'>;

const MAX_NAMES_LISTED = 6;
const MAX_CHANGES_LISTED = 6;
const AIM_BLOCKS = 32;
const CANCEL = { label: 'Cancel', value: null, look: 'primary' } as const;

const listOf = (words: string[]): string => new Intl.ListFormat('en-GB').format(words);
const linksOf = (roles: PlayerRole[]): string => `the ${listOf(roles)} ${roles.length > 1 ? 'links' : 'link'}`;

/** `spared` is a player who is leaving in any case. */
function whoIsSentAway({ state }: Together, roles: PlayerRole[], spared?: number): string {
  const { present, me } = state.value;
  const names = present
    .filter(({ id, player, role }) => roles.includes(role) && id !== me.id && player !== spared)
    .map(({ name }) => isolated(name));
  if (names.length === 0) return 'Nobody else who is here now is sent away.';
  if (names.length > MAX_NAMES_LISTED) names.push(`${names.splice(MAX_NAMES_LISTED - 1).length} others`);
  return `${listOf(names)} will be sent away, and will need a new link.`;
}

export async function replaceLink({ together, app, world }: JoinedSession, role: PlayerRole): Promise<string | null> {
  together.refuseIfAway();
  const isSure = await app.questions.ask({
    title: `Replace ${linksOf([role])}?`,
    text: `The old one stops working for everybody who has it. ${whoIsSentAway(together, [role])}`,
    choices: [CANCEL, { label: 'Replace it', value: true, look: 'danger' }],
    signal: world.signal,
  });
  if (!isSure) return null;
  together.refuseIfAway();
  await together.server.replaceLink(role);
  return `This is the new link.${role === 'owner' ? ' Keep it: you need it to come back.' : ''}`;
}

export async function removePlayer(session: JoinedSession, { player, name }: Somebody): Promise<string | null> {
  const { together, app, world } = session;
  const { present, me } = together.state.value;
  if (player === me.player) throw new InputError('You cannot remove yourself.');
  together.refuseIfAway();
  // A player can read the links below their own. Which link one who has gone came by is not known.
  const held = present.filter((one) => one.player === player).map(({ role }) => role);
  const roles = ROLES.filter((role) =>
    (held.length > 0 ? held : ['builder' as const]).some((own) => hasRole(own, role)),
  );
  const choice = await app.questions.ask({
    title: `Remove ${isolated(name)}?`,
    text: 'That keeps their browser out, and leaves what they built. While their link works, they can come back as somebody new.',
    choices: [
      { label: 'Remove', value: 'remove', look: 'danger' },
      {
        label: `Remove, and replace ${linksOf(roles)}`,
        value: 'replace',
        look: 'danger',
        detail: whoIsSentAway(together, roles, player),
      },
      CANCEL,
    ],
    signal: world.signal,
  });
  if (!choice) return null;
  together.refuseIfAway();
  await together.server.removePlayer(player);
  if (choice === 'replace') for (const role of roles) await together.server.replaceLink(role);
  await together.listKnown();
  return choice === 'replace'
    ? `Removed ${isolated(name)}, and replaced ${linksOf(roles)}. See Invite in the menu.`
    : `Removed ${isolated(name)}. Their link still works for anybody new.`;
}

export async function letBack({ together }: JoinedSession, { player, name }: Somebody): Promise<string> {
  together.refuseIfAway();
  await together.server.removePlayer(player, false);
  await together.listKnown();
  return `${isolated(name)} may come back.`;
}

export function askHowFarBack({ app, world }: JoinedSession, { name }: Somebody): Promise<number | null> {
  return app.questions.ask({
    title: `Roll back ${isolated(name)}?`,
    text: 'It takes back what they built and broke, but for what others have built over. You can undo it.',
    choices: [
      { label: 'Last 10 minutes', value: 600_000 },
      { label: 'Last hour', value: 3_600_000 },
      { label: 'Last 24 hours', value: 86_400_000 },
      { label: 'Everything', value: Infinity, look: 'danger' },
      CANCEL,
    ],
    signal: world.signal,
  });
}

export async function rollBack(
  session: JoinedSession,
  { player, name }: Somebody,
  agoMs: number,
): Promise<{ message: string; count: number }> {
  const { together } = session;
  together.refuseIfAway();
  session.refuseIfChanging();
  const count = await session.runChange('Rolling back', (task) => together.server.rollBack(player, agoMs, task));
  const blocks = `${count.toLocaleString('en')} ${count === 1 ? 'block' : 'blocks'}`;
  return {
    count,
    message: count
      ? `Put back ${blocks} that ${isolated(name)} had changed.`
      : `Nothing that ${isolated(name)} did in that time is left to put back.`,
  };
}

/** Without a cell, it tells of the block that is aimed at, and of the gap before it, since a block that is gone cannot be aimed at. */
export async function describeHistory({ together, game }: JoinedSession, given?: Vec3): Promise<string> {
  together.refuseIfAway();
  const hit = given ? null : game.target({ reach: AIM_BLOCKS });
  const cell = given ?? hit?.position;
  if (!cell) throw new InputError('Aim at a block, or give its place: /who X Y Z');
  const { minY, maxY } = game.world();
  const gap = hit?.position.map((part, axis) => part + hit.normal[axis]) as Vec3 | undefined;
  const cells = gap && gap[1] >= minY && gap[1] <= maxY ? [cell, gap] : [cell];
  const nameOf = (state: string): string => state.replace(/^minecraft:|\[.*/g, '').replaceAll('_', ' ');
  const parts = cells.map(async (position, place) => {
    const changes = await together.server.blockHistory(position);
    if (changes.length === 0) return place ? [] : [`Nobody has changed the block at ${position.join(' ')}.`];
    const lines = changes.slice(0, MAX_CHANGES_LISTED).map(({ player, name, agoMs, from, to }) => {
      const [was, is] = [from, to].map(nameOf);
      const deed =
        was === is
          ? `changed ${is}`
          : is === 'air'
            ? `removed ${was}`
            : `put ${is}${was === 'air' ? '' : ` for ${was}`}`;
      return `${describeAgo(agoMs)}: ${player ? `${isolated(name)} (#${player})` : 'the server'} ${deed}`;
    });
    const more = changes.length > lines.length ? ['and there are earlier changes'] : [];
    return [`${place ? 'Before it, at' : 'At'} ${position.join(' ')}:`, ...lines, ...more];
  });
  return (await Promise.all(parts)).flat().join('\n');
}
