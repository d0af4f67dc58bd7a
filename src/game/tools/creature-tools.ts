// Places, leads and removes creatures. It is loaded when the player first does one of those.
import type { BlockHit } from '../../api/blocks';
import type { GameEvents } from '../../api/events';
import type { Game } from '../../api/game';
import { Keeper, titleOf } from '../../content/creatures/keeper';
import { lifeOf, OWN_PLAYER } from '../../content/creatures/local-life';
import { CREATURE_IDS, type CreatureId, kindOf } from '../../content/creatures/species';
import { lookDirection } from '../../core/camera';
import type { Vec3 } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import { ITEM_PREFIX } from '../../core/item-names';
import { DOUBLE_PRESS_MS } from '../ui/repeat-filter';
import { RemoteKeeper } from './remote-keeper';
import type { Workbench } from './workbench';

/** Water lets a click through, so a creature is put this far off in water that shows no bed. */
const WATER_REACH = 4;

export class CreatureTools {
  private readonly game: Game;
  private readonly keeper: Pick<Keeper, 'carryOut'>;
  /** Of the last click that placed or led one. */
  private lastAtMs = -Infinity;

  constructor(bench: Pick<Workbench, 'game' | 'report'>) {
    const game = (this.game = bench.game);
    const server = game.server();
    const onSlipped = (title: string): void => bench.report(Promise.resolve(`The ${title} slipped its lead`));
    if (server) this.keeper = new RemoteKeeper(game, server, onSlipped);
    else {
      const life = lifeOf(game);
      life.events.on('slipped', ({ creature }) => onSlipped(titleOf(creature.identity.id)));
      this.keeper = new Keeper(life, OWN_PLAYER);
    }
    game.on('edit', () => this.forgetHistory());
  }

  /** `held` is what was in the hand. Resolves to what the player should be told. */
  async click({ button, block, entity }: GameEvents['click'], held: string, atMs: number): Promise<string | undefined> {
    const { keeper, game } = this;
    if (!entity) {
      const id = CREATURE_IDS.find((it) => ITEM_PREFIX + it === held);
      // A door or a gate opens, whatever is in the hand.
      if (!id || block?.state.includes('open=')) return undefined;
      this.lastAtMs = atMs;
      await this.place(id, await this.placeFor(block));
      return undefined;
    }
    const id = CREATURE_IDS.find((it) => kindOf(it) === entity.kind);
    if (!id) return undefined;
    if (button === 'right') {
      const isRepeat = atMs - this.lastAtMs <= DOUBLE_PRESS_MS;
      if (!isRepeat) this.lastAtMs = atMs;
      const outcome = await keeper.carryOut({ type: 'lead', entity: entity.id, isRepeat });
      return typeof outcome === 'string' ? outcome : undefined;
    }
    if (button === 'left') await keeper.carryOut({ type: 'remove', entity: entity.id });
    else {
      const slot = game.hotbar().slots.indexOf(ITEM_PREFIX + id);
      game.configurePlayer(slot < 0 ? { held: ITEM_PREFIX + id } : { selectedSlot: slot });
    }
    return undefined;
  }

  /** By default, where the player aims, or else where they stand. */
  async summon(id: CreatureId, position?: Vec3): Promise<string> {
    const { game } = this;
    const hit = game.target({ reach: 32, solidOnly: true });
    await this.place(id, position ?? (hit ? before(hit) : game.player().feet));
    return `Summoned a ${titleOf(id)}`;
  }

  letAllGo(): void {
    this.tell('letAllGo');
  }

  /** Resolves to false if the last thing done, or undone, was not to a creature. */
  async step(direction: 'undo' | 'redo'): Promise<boolean> {
    return (await this.keeper.carryOut({ type: direction })) === true;
  }

  /** Call when blocks have been edited, since undo must take that back first. */
  forgetHistory(): void {
    this.tell('forget');
  }

  /** Only a server refuses these, and the player has asked for nothing that they would miss. */
  private tell(type: 'letAllGo' | 'forget'): void {
    this.keeper.carryOut({ type }).catch(() => {});
  }

  private place(id: CreatureId, position: Vec3): Promise<unknown> {
    return this.keeper.carryOut({ type: 'place', id, position, yaw: this.game.player().yaw + 160 });
  }

  private async placeFor(block: BlockHit | null): Promise<Vec3> {
    if (block) return before(block);
    const { position, yaw, pitch } = this.game.player();
    const point = lookDirection(yaw, pitch).map((part, axis) => position[axis] + part * WATER_REACH) as Vec3;
    const state = await this.game.getBlock(...point);
    if (!/water\[|kelp|seagrass|waterlogged=true/.test(state)) throw new InputError('Aim at the ground, or at water');
    return point;
  }
}

/** The middle of the cell that lies before a face. */
function before({ position, normal, point }: BlockHit): Vec3 {
  const [x, y, z] = position.map((value, axis) => value + normal[axis]);
  return [x + 0.5, normal[1] > 0 ? point[1] : y, z + 0.5];
}
