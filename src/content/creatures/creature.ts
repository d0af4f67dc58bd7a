import type { Json, Vec3 } from '../../api/common';
import type { Entity, EntityOptions, EntityState } from '../../api/entities';
import { smoothstep } from '../../core/math';
import { Random } from '../../core/random';
import { Animal, type Surroundings } from './behaviour/animal';
import { CREATURE_ART, type Figure } from './models';
import { savedCreatureIn } from './saved';
import { CREATURE_IDS, type CreatureId, kindOf } from './species';

/** A wild one grows from nothing in this time, and dwindles away in it, so that it never pops into view. */
const GROWTH_SECONDS = 0.7;

/** Its herd's name, and its place among the members. */
export type Origin = [herd: string, member: number];

/** All that is saved of a creature, besides where it stands. */
export interface Identity {
  id: CreatureId;
  look: string;
  isYoung: boolean;
  /** Null if it never was wild. */
  origin: Origin | null;
}

/** Null unless it is a creature that has been kept. A save may be anyone's, so nothing in it is relied on. */
export function identityOf(entity: Entity): Identity | null {
  const id = CREATURE_IDS.find((it) => kindOf(it) === entity.kind);
  const saved = id && savedCreatureIn(entity.data);
  if (!saved) return null;
  const { look, isYoung, origin } = saved as Partial<Record<keyof Identity, Json>>;
  const hasOrigin = Array.isArray(origin) && typeof origin[0] === 'string' && Number.isInteger(origin[1]);
  return { id, look: String(look), isYoung: isYoung === true, origin: hasOrigin ? (origin as Origin) : null };
}

/** By the looks' weights. In the snow, those that suit it are far likelier. */
export function pickLook(id: CreatureId, roll: number, isInSnow = false): string {
  const { looks } = CREATURE_ART[id];
  const weights = looks.map(({ weight, suitsSnow }) => (isInSnow && suitsSnow ? weight + 30 : weight));
  let left = roll * weights.reduce((sum, weight) => sum + weight);
  return (looks.find((_, index) => (left -= weights[index]) < 0) ?? looks[0]).name;
}

/** Joins an animal to the entity that shows it. */
export class Creature {
  readonly animal: Animal;
  /** Null until it has been spawned. A wild one gets another when it is kept. */
  entity: Entity | null = null;
  /** From 0 to 1. It falls while the creature is leaving. */
  growth = 1;
  isLeaving = false;
  private readonly figure: Figure;
  /** What the entity was last given. */
  private readonly shown: Pick<EntityState, 'position' | 'yaw' | 'headYaw' | 'pitch' | 'scale' | 'animation'>;

  constructor(
    readonly identity: Identity,
    position: Vec3,
    yaw: number,
    around: Surroundings,
    seed: number,
  ) {
    const { id, look, isYoung } = identity;
    this.figure = CREATURE_ART[id].figure(look, isYoung);
    const { size, scale, walkSpeed, runSpeed } = this.figure;
    const build = { id, isYoung, width: size[0] * scale, height: size[1] * scale, walkSpeed, runSpeed };
    this.animal = new Animal(build, position, yaw, around, new Random(seed));
    this.shown = { position: [...position], yaw, headYaw: 0, pitch: 0, scale, animation: null };
  }

  /** For an entity that shows it as it now is. Only a tame one's is saved. */
  spawnOptions(): EntityOptions {
    const { id, ...saved } = this.identity;
    const model = { creature: id, look: saved.look, isYoung: saved.isYoung };
    const { size } = this.figure;
    const { isTame } = this.animal;
    this.update();
    return { ...this.shown, model, size, kind: kindOf(id), saved: isTame, data: isTame ? { creature: saved } : null };
  }

  /** The entity takes the place of any that it had. */
  attach(entity: Entity): void {
    this.entity?.remove();
    this.entity = entity;
    this.update();
    entity.set(this.shown);
  }

  advance(seconds: number): void {
    const { entity, animal, shown } = this;
    if (!entity) return;
    // A script may have moved it.
    const { position } = entity;
    if (position[0] !== shown.position[0] || position[1] !== shown.position[1] || position[2] !== shown.position[2]) {
      animal.body.placeAt(position);
      animal.settleHere();
    }
    animal.advance(seconds);
    this.grow(seconds);
  }

  grow(seconds: number): void {
    this.growth = Math.min(Math.max(this.growth + ((this.isLeaving ? -1 : 1) * seconds) / GROWTH_SECONDS, 0), 1);
    if (this.update()) this.entity?.set(this.shown);
  }

  /** Returns whether anything has changed. */
  private update(): boolean {
    const { shown } = this;
    const { body, head, animation } = this.animal;
    const scale = this.figure.scale * smoothstep(0, 1, this.growth);
    let hasChanged =
      shown.yaw !== body.yaw ||
      shown.headYaw !== head.yaw ||
      shown.pitch !== head.pitch ||
      shown.scale !== scale ||
      shown.animation !== animation;
    for (let axis = 0; axis < 3; axis++) {
      hasChanged ||= shown.position[axis] !== body.position[axis];
      shown.position[axis] = body.position[axis];
    }
    shown.yaw = body.yaw;
    shown.headYaw = head.yaw;
    shown.pitch = head.pitch;
    shown.scale = scale;
    shown.animation = animation;
    return hasChanged;
  }
}
