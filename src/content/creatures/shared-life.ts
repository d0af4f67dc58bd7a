// Runs the creatures of a hosted world, through the server's public API.
import type { Json, Pose, Vec3 } from '../../api/common';
import type { ServerGame, ServerPlayer } from '../../api/server-game';
import { columnKey } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import type { Creature } from './creature';
import { Keeper, type Order, titleOf } from './keeper';
import { Life } from './life';
import { MESSAGE_NAME, type Reply } from './orders';
import { CREATURE_IDS } from './species';
import type { Limits, Watcher } from './world';

const TICK_SECONDS = 1 / 20;
const EYE_HEIGHT = 1.62;
const LIMITS: Limits = { wild: 256, awake: 300 };
/** No more can be placed once there are this many, since all are looked over several times a second. */
const MAX_CREATURES = 2000;
const MAX_LEADS = 8;
/** A command reaches 32 blocks, and a player may have moved since their page last told. */
const REACH_BLOCKS = 48;
const ORDERS_PER_SECOND = 10;
/** Of changed columns that the creatures had read: over time, and after a lull. Each costs a search for new pens too. */
const REREADS_PER_TICK = 0.5;
const REREAD_BURST = 4;
const SPAWN_KEY = 'sunhewn:spawn';

export interface SharedLifeOptions {
  hasWildlife: boolean;
  /** Builders may place, lead and remove them. */
  takesOrders: boolean;
}

/** The ground that is read is shared too, so the more players there are, the nearer to them it must lie. */
function viewDistanceFor(playerCount: number): number {
  return playerCount <= 4 ? 6 : playerCount <= 12 ? 4 : playerCount <= 40 ? 3 : 2;
}

function watcherOf({ id, position: feet, yaw }: ServerPlayer): Watcher | [] {
  if (!feet) return [];
  const eye: Vec3 = [feet[0], feet[1] + EYE_HEIGHT, feet[2]];
  return { name: String(id), camera: eye, body: { feet, eye, yaw } };
}

/** A page may send anything. */
function readOrder(given: unknown): Order {
  const { type, id, position, yaw, entity, isRepeat } = { ...(given as Record<string, unknown>) };
  const kind = CREATURE_IDS.find((it) => it === id);
  const isPoint = Array.isArray(position) && position.length === 3 && position.every(Number.isFinite);
  if (type === 'place' && kind && isPoint && typeof yaw === 'number')
    return { type, id: kind, position: position as Vec3, yaw: Number.isFinite(yaw) ? yaw % 360 : 0 };
  if ((type === 'remove' || type === 'lead') && typeof entity === 'number')
    return { type, entity, isRepeat: isRepeat === true };
  if (type === 'undo' || type === 'redo' || type === 'forget' || type === 'letAllGo') return { type };
  throw new InputError('That is nothing that can be done to a creature');
}

function checkReach({ position: feet }: ServerPlayer, position: Vec3): void {
  if (!feet || Math.hypot(...position.map((at, axis) => at - feet[axis])) > REACH_BLOCKS)
    throw new InputError(`In a shared world that must be within ${REACH_BLOCKS} blocks of you`);
}

function takeOrders(game: ServerGame, life: Life, isAllowed: boolean): void {
  const keepers = new WeakMap<ServerPlayer, Keeper>();
  /** Of this second. */
  const orderCounts = new Map<ServerPlayer, number>();
  const reply = (player: ServerPlayer | undefined, sent: Reply): void => player?.send(MESSAGE_NAME, sent);

  function check(player: ServerPlayer, order: Order, { animal, identity }: Creature): void {
    const name = String(player.id);
    checkReach(player, animal.body.position);
    if (animal.holder && animal.holder.name !== name)
      throw new InputError(`Somebody else is leading that ${titleOf(identity.id)}`);
    if (order.type === 'lead' && !animal.holder && life.ledBy(name).length >= MAX_LEADS)
      throw new InputError(`You can lead ${MAX_LEADS} creatures at once`);
  }

  async function serve(player: ServerPlayer, given: unknown): Promise<Json> {
    if (!isAllowed) throw new InputError("This world's creatures cannot be changed");
    if (player.role === 'visitor') throw new InputError('Your link lets you visit this world, but not change it.');
    const count = (orderCounts.get(player) ?? 0) + 1;
    orderCounts.set(player, count);
    if (count > ORDERS_PER_SECOND) throw new InputError('That is too fast. Wait a moment.');
    const order = readOrder(given);
    if (order.type === 'place') checkReach(player, order.position);
    if (order.type === 'place' && life.creatureCount >= MAX_CREATURES)
      throw new InputError(`A shared world may have ${MAX_CREATURES.toLocaleString('en')} creatures`);
    const keeper = keepers.get(player) ?? new Keeper(life, String(player.id), (...what) => check(player, ...what));
    keepers.set(player, keeper);
    return keeper.carryOut(order);
  }

  game.on('tick', ({ tick }) => tick % (1 / TICK_SECONDS) === 0 && orderCounts.clear());
  game.on('message', async ({ player, name, data }) => {
    const { ticket, order } = { ...(data as Record<string, unknown>) };
    if (name !== MESSAGE_NAME || typeof ticket !== 'number') return;
    try {
      reply(player, { ticket, outcome: (await serve(player, order)) as string | boolean });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reply(player, { ticket, refusal: error.message });
    }
  });
  life.events.on('slipped', ({ creature, holder }) =>
    reply(
      game.players().find(({ id }) => String(id) === holder),
      { slipped: titleOf(creature.identity.id) },
    ),
  );
}

/** The search takes a second, so it is made once for a world, and before anybody has joined it. */
async function findSpawn(game: ServerGame): Promise<Pose> {
  const kept = game.getData(SPAWN_KEY);
  if (kept) return kept as unknown as Pose;
  const { position, yaw, pitch } = await game.findSpawn();
  // If it cannot be kept, it is found again.
  game.setData(SPAWN_KEY, { position, yaw, pitch }).catch(() => {});
  return { position, yaw, pitch };
}

/** Call before anybody has joined. */
export function shareLife(game: ServerGame, { hasWildlife, takesOrders }: SharedLifeOptions): Life {
  const spawn = hasWildlife && game.world().seed !== null ? findSpawn(game) : null;
  let watchers: Watcher[] = [];
  const life = new Life(
    {
      ...game,
      settings: () => ({ creatures: hasWildlife, viewDistance: viewDistanceFor(watchers.length) }),
      findSpawn: () => spawn ?? game.findSpawn(),
    },
    () => watchers,
    LIMITS,
  );
  const changed = new Map<number, [x: number, z: number]>();
  let rereadsLeft = REREAD_BURST;
  game.on('columnChange', ({ x, z }) => {
    if (life.hasRead(x, z)) changed.set(columnKey(x >> 4, z >> 4), [x, z]);
    else life.columnChanged(x, z);
  });
  game.on('tick', () => {
    watchers = game.players().flatMap(watcherOf);
    rereadsLeft = Math.min(rereadsLeft + REREADS_PER_TICK, REREAD_BURST);
    for (const [key, corner] of changed) {
      if (rereadsLeft < 1) break;
      rereadsLeft--;
      changed.delete(key);
      life.columnChanged(...corner);
    }
    life.advance(TICK_SECONDS);
  });
  takeOrders(game, life, takesOrders);
  return life;
}
