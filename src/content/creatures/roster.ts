import type { Entity } from '../../api/entities';
import { distanceAcross } from '../../core/coordinates';
import { hash2 } from '../../core/random';
import { NOTICE_BLOCKS, type Surroundings } from './behaviour/animal';
import { Creature, identityOf } from './creature';
import { Crowd } from './crowd';
import { Ground } from './ground';
import { GoneList } from './wild/gone';
import type { CreatureGame } from './world';

/** A tame creature joins the herd of one of its kind that is this close. */
const JOINING_BLOCKS = 10;

/** The creatures that are in the world, and how they come, are kept and go. */
export class Roster {
  readonly creatures = new Set<Creature>();
  readonly around: Surroundings;
  readonly gone: GoneList;
  /** Every entity that has been looked at, with null for one that is no creature. */
  private readonly byEntity = new WeakMap<Entity, Creature | null>();
  private readonly pending = new Set<Promise<void>>();
  private failure: { cause: unknown } | null = null;

  constructor(private readonly game: CreatureGame) {
    this.around = {
      ground: new Ground(game, this.track),
      players: new Crowd(NOTICE_BLOCKS * 2, ({ feet }) => feet),
      hours: 12,
    };
    this.gone = new GoneList(game);
  }

  /** For work that nobody waits for. If it fails, `throwFailure` tells of that. */
  readonly track = (work: Promise<unknown>): Promise<void> => {
    const tracked: Promise<void> = work
      .catch((cause: unknown) => (this.failure ??= { cause }))
      .then(() => void this.pending.delete(tracked));
    this.pending.add(tracked);
    return tracked;
  };

  async idle(): Promise<void> {
    while (this.pending.size > 0) await Promise.all(this.pending);
  }

  throwFailure(): void {
    const { failure } = this;
    this.failure = null;
    if (failure) throw failure.cause;
  }

  /** Takes in a creature that was kept at an earlier visit, if it has not been met before. */
  creatureOf(entity: Entity): Creature | null {
    if (this.byEntity.has(entity)) return this.byEntity.get(entity) ?? null;
    const identity = identityOf(entity);
    const creature =
      identity && new Creature(identity, entity.position, entity.yaw, this.around, hash2(0, entity.id, 0));
    this.byEntity.set(entity, creature);
    if (!creature) return null;
    creature.entity = entity;
    this.tame(creature);
    this.takeFromWild(creature);
    this.creatures.add(creature);
    return creature;
  }

  /** Gives it an entity, in place of any that it has. */
  async add(creature: Creature): Promise<void> {
    const { animal } = creature;
    const wasTame = animal.isTame;
    this.creatures.add(creature);
    const entity = await this.game.spawn(creature.spawnOptions()).catch((error: unknown) => {
      if (!creature.entity) this.drop(creature);
      throw error;
    });
    this.byEntity.set(entity, creature);
    // It may have been removed or kept meanwhile.
    if (animal.isGone || animal.isTame !== wasTame) return entity.remove();
    creature.attach(entity);
    // Not before its saved entity is there, or it could end up in neither place.
    if (wasTame) this.takeFromWild(creature);
  }

  /** From now on it is saved. If the world has no room for another entity, it stays wild. */
  async keep(creature: Creature): Promise<void> {
    if (creature.animal.isTame) return;
    this.tame(creature);
    await this.add(creature).catch((error: unknown) => {
      creature.animal.isTame = false;
      throw error;
    });
  }

  tame(creature: Creature): void {
    const { animal } = creature;
    creature.isLeaving = false;
    animal.isTame = true;
    animal.home = [...animal.body.position];
    this.joinHerd(creature);
  }

  /** With the oldest of its kind that is tame and near, if its kind herds. A wild young one stays with its parent. */
  joinHerd({ animal }: Creature): void {
    const { build, species, body } = animal;
    if (build.isYoung && animal.leader?.isTame) return;
    animal.leader = null;
    if (species.spread === 0 && !build.isYoung) return;
    for (const { animal: other } of this.creatures) {
      const leads = other !== animal && other.isTame && !other.leader && !other.build.isYoung;
      if (!leads || other.build.id !== build.id || distanceAcross(other.body.position, body.position) > JOINING_BLOCKS)
        continue;
      animal.leader = other;
      return;
    }
  }

  /** For good. */
  remove(creature: Creature): void {
    this.takeFromWild(creature);
    this.drop(creature);
  }

  /** A wild one will be there again when its herd next comes. */
  drop(creature: Creature): void {
    creature.entity?.remove();
    this.forget(creature);
  }

  /** Leaves its entity as it is. */
  forget(creature: Creature): void {
    creature.animal.leave();
    this.creatures.delete(creature);
  }

  private takeFromWild({ identity: { origin } }: Creature): void {
    if (origin) void this.track(this.gone.add(origin));
  }
}
