// Places, leads and removes creatures. It is loaded when the player first does one of those.
import type { BlockHit } from '../../api/blocks';
import type { GameEvents } from '../../api/events';
import type { Game } from '../../api/game';
import type { Creature } from '../../content/creatures/creature';
import type { Life } from '../../content/creatures/life';
import { lifeOf, OWN_PLAYER } from '../../content/creatures/local-life';
import { CREATURE_IDS, type CreatureId } from '../../content/creatures/species';
import { lookDirection } from '../../core/camera';
import type { Vec3 } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import { ITEM_PREFIX } from '../../core/item-names';
import { DOUBLE_PRESS_MS } from '../ui/repeat-filter';
import type { Workbench } from './workbench';

/** Water lets a click through, so a creature is put this far off in water that shows no bed. */
const WATER_REACH = 4;
const MAX_UNDONE = 100;

const titleOf = ({ identity }: Creature): string => identity.id.replaceAll('_', ' ');

/** A creature that has been placed or removed. Undoing either is the other. */
interface Change {
  creature: Creature;
}

export class CreatureTools {
  private readonly game: Game;
  private readonly life: Life;
  /** Since blocks were last edited. */
  private readonly history: Record<'undo' | 'redo', Change[]> = { undo: [], redo: [] };
  /** The creature that was last placed or led by a click. The second half of a double click leaves it alone. */
  private last: { creature: Creature | null; atMs: number } = { creature: null, atMs: 0 };
  private lastStep = Promise.resolve(false);

  constructor(bench: Pick<Workbench, 'game' | 'report'>) {
    this.game = bench.game;
    this.life = lifeOf(bench.game);
    this.life.events.on('slipped', ({ creature }) =>
      bench.report(Promise.resolve(`The ${titleOf(creature)} slipped its lead`)),
    );
    this.game.on('edit', () => this.forgetHistory());
  }

  /** `held` is what was in the hand. Resolves to what the player should be told. */
  async click({ button, block, entity }: GameEvents['click'], held: string, atMs: number): Promise<string | undefined> {
    const { life, game } = this;
    const creature = entity && life.creatureOf(entity);
    if (!creature) {
      const id = CREATURE_IDS.find((it) => ITEM_PREFIX + it === held);
      // A door or a gate opens, whatever is in the hand.
      if (id && !entity && !block?.state.includes('open='))
        this.last = { creature: await this.place(id, await this.placeFor(block)), atMs };
    } else if (button === 'middle') {
      const name = ITEM_PREFIX + creature.identity.id;
      const slot = game.hotbar().slots.indexOf(name);
      game.configurePlayer(slot < 0 ? { held: name } : { selectedSlot: slot });
    } else if (button === 'left') {
      life.remove(creature);
      this.record(creature);
    } else if (creature !== this.last.creature || atMs - this.last.atMs > DOUBLE_PRESS_MS) {
      this.last = { creature, atMs };
      return this.toggleLead(creature);
    }
    return undefined;
  }

  /** By default, where the player aims, or else where they stand. */
  async summon(id: CreatureId, position?: Vec3): Promise<string> {
    const { game } = this;
    const hit = game.target({ reach: 32, solidOnly: true });
    return `Summoned a ${titleOf(await this.place(id, position ?? (hit ? before(hit) : game.player().feet)))}`;
  }

  letAllGo(): void {
    for (const creature of this.life.ledBy(OWN_PLAYER)) this.life.letGo(creature);
  }

  /** Resolves to false if the last thing done, or undone, was not to a creature. */
  step(direction: 'undo' | 'redo'): Promise<boolean> {
    // A creature takes a moment to come back, and a step that did not wait for it would place it again.
    const take = (): Promise<boolean> => this.takeStep(direction);
    return (this.lastStep = this.lastStep.then(take, take));
  }

  private async takeStep(direction: 'undo' | 'redo'): Promise<boolean> {
    const { life, history } = this;
    const change = history[direction].pop();
    if (!change) return false;
    history[direction === 'undo' ? 'redo' : 'undo'].push(change);
    const { creature } = change;
    const { body, isGone } = creature.animal;
    if (isGone) {
      const restored = await life.place(creature.identity, body.position, body.yaw);
      for (const other of [...history.undo, ...history.redo])
        if (other.creature === creature) other.creature = restored;
    } else life.remove(creature);
    return true;
  }

  /** Call when blocks have been edited, since undo must take that back first. */
  forgetHistory(): void {
    this.history.undo.length = this.history.redo.length = 0;
  }

  private record(creature: Creature): void {
    const { undo, redo } = this.history;
    if (undo.push({ creature }) > MAX_UNDONE) undo.shift();
    redo.length = 0;
  }

  private async place(id: CreatureId, position: Vec3): Promise<Creature> {
    const creature = await this.life.place(id, position, this.game.player().yaw + 160);
    this.record(creature);
    return creature;
  }

  private async placeFor(block: BlockHit | null): Promise<Vec3> {
    if (block) return before(block);
    const { position, yaw, pitch } = this.game.player();
    const point = lookDirection(yaw, pitch).map((part, axis) => position[axis] + part * WATER_REACH) as Vec3;
    const state = await this.game.getBlock(...point);
    if (!/water\[|kelp|seagrass|waterlogged=true/.test(state)) throw new InputError('Aim at the ground, or at water');
    return point;
  }

  private async toggleLead(creature: Creature): Promise<string> {
    const { life } = this;
    if (creature.animal.isLed) {
      life.letGo(creature);
      return `You let the ${titleOf(creature)} go`;
    }
    await life.lead(creature, OWN_PLAYER);
    return `The ${titleOf(creature)} follows you. Do the same again to let it go.`;
  }
}

/** The middle of the cell that lies before a face. */
function before({ position, normal, point }: BlockHit): Vec3 {
  const [x, y, z] = position.map((value, axis) => value + normal[axis]);
  return [x + 0.5, normal[1] > 0 ? point[1] : y, z + 0.5];
}
