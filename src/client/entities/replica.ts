import type { Vec3 } from '../../core/coordinates';
import { createEntity, type Entity, type EntityDetails } from '../../engine/entities/entity';
import type { CompiledModel } from '../../engine/entities/model';
import { playerSize } from '../../engine/physics/player-motion';
import { Motion, OUT_OF_VIEW } from '../../protocol/entity-messages';
import type { EntityInstance } from '../../render/entities/entity-instance';
import type { Scene } from '../../render/scene';
import type { NearbyWorld } from '../world/nearby-world';
import { AT_ONCE, Glide, type Timing } from './glide';

/** A longer move is a teleport, and is not smoothed. */
const MAX_GLIDE_BLOCKS = 8;

// Scratch arrays, so that updating an entity makes no garbage.
const heardPosition: Vec3 = [0, 0, 0];
/** The yaw, the scale, the pitch and the head's yaw. */
const stance = [0, 0, 0, 0];

/** In V8, an array that came in a message holds each fraction as an object, and makes a new one at every write. A copy does not. */
function unboxed([x, y, z]: Vec3): Vec3 {
  return [x, y, z];
}

export type EntityScene = Pick<Scene, 'entities' | 'animationSeconds' | 'isStill' | 'camera'>;

/** One of the biome's colours at a position. The page knows the biomes of only the nearest columns, and beyond them takes the camera's. */
export function writeTint(out: Vec3, tint: number, position: Vec3, nearby: NearbyWorld, { camera }: EntityScene): void {
  const isNear = nearby.has(Math.floor(position[0]) >> 4, Math.floor(position[2]) >> 4);
  nearby.tintAt(isNear ? position : camera.position, tint, out);
}

/** What a script has set, once it has been checked. */
export type EntityChanges = Partial<
  Pick<Entity, 'position' | 'velocity' | 'yaw' | 'headYaw' | 'pitch' | 'scale'> & EntityDetails
>;

/** The page's copy of an entity. What a script sets holds here at once, until the simulation has heard of it. */
export class Replica {
  readonly entity: Entity;
  model: CompiledModel | null = null;
  instance: EntityInstance | null = null;
  light = OUT_OF_VIEW;
  isRemoved = false;
  /** For each of these, the sequence of the last batch that set it. `fallSpeed` is the velocity's y, and `velocity` its x and z. */
  readonly setIn = { position: 0, velocity: 0, fallSpeed: 0, yaw: 0, scale: 0, head: 0, details: 0 };
  /** Of the last batch that set anything. */
  lastSetIn = 0;
  /** When a script last set anything, and whether that was soon after the time before. */
  setAtSeconds = -Infinity;
  isSetOften = false;
  private readonly place: Glide;
  /** Of its `stance`. `wholeTurns` are added to the yaw, so that it never jumps by 360. */
  private readonly turn: Glide;
  private wholeTurns = 0;

  /** `definition` is its model's JSON, if it is saved with one. */
  constructor(
    sent: Entity,
    readonly definition: string | undefined,
    private animationStartSeconds: number,
  ) {
    const entity = (this.entity = createEntity({
      ...sent,
      position: unboxed(sent.position),
      velocity: unboxed(sent.velocity),
    }));
    this.place = new Glide(entity.position);
    this.turn = new Glide([entity.yaw, entity.scale, entity.pitch, entity.headYaw]);
  }

  /** Takes a script's changes, which will go in the batch with this sequence. */
  set(changes: EntityChanges, sequence: number, timing: Timing): void {
    const { entity, setIn } = this;
    const { position, velocity, yaw, scale, pitch, headYaw } = changes;
    if (position) {
      this.moveTo(position, timing);
      setIn.position = sequence;
    }
    if (velocity) {
      // A script that steers a falling body passes on the fall that it last read, which the simulation knows better.
      if (!entity.gravity || velocity[1] !== entity.velocity[1]) setIn.fallSpeed = sequence;
      for (let axis = 0; axis < 3; axis++) entity.velocity[axis] = velocity[axis];
      setIn.velocity = sequence;
    }
    if (yaw !== undefined) setIn.yaw = sequence;
    if (scale !== undefined) setIn.scale = sequence;
    if ((pitch ?? headYaw) !== undefined) setIn.head = sequence;
    stance[0] = yaw ?? entity.yaw;
    stance[1] = scale ?? entity.scale;
    stance[2] = pitch ?? entity.pitch;
    stance[3] = headYaw ?? entity.headYaw;
    this.turnTo(timing);
    if (this.setDetails(changes, timing)) setIn.details = sequence;
  }

  /** Returns whether any has changed. */
  setDetails(changes: Partial<EntityDetails>, timing: Timing): boolean {
    const { entity } = this;
    const {
      gravity = entity.gravity,
      collides = entity.collides,
      floats = entity.floats,
      jumpSpeed = entity.jumpSpeed,
      animation = entity.animation,
      data = entity.data,
      player = entity.player,
    } = changes;
    if (animation !== entity.animation) this.animationStartSeconds = timing.startSeconds;
    const isSame =
      gravity === entity.gravity &&
      collides === entity.collides &&
      floats === entity.floats &&
      jumpSpeed === entity.jumpSpeed &&
      animation === entity.animation &&
      data === entity.data &&
      player === entity.player;
    if (!isSame) Object.assign(entity, { gravity, collides, floats, jumpSpeed, animation, data, player });
    if (player) entity.size = playerSize(player.isSneaking);
    return !isSame;
  }

  /** Writes what the batch with this sequence sets, into a row that is full of NaN. */
  writeRow(motion: Float64Array, row: number, sequence: number): void {
    const { entity, setIn } = this;
    motion[row + Motion.id] = entity.id;
    for (let axis = 0; axis < 3; axis++) {
      if (setIn.position === sequence) motion[row + Motion.position + axis] = entity.position[axis];
      if ((axis === 1 ? setIn.fallSpeed : setIn.velocity) === sequence)
        motion[row + Motion.velocity + axis] = entity.velocity[axis];
    }
    if (setIn.yaw === sequence) motion[row + Motion.yaw] = entity.yaw;
    if (setIn.scale === sequence) motion[row + Motion.scale] = entity.scale;
    if (setIn.head !== sequence) return;
    motion[row + Motion.pitch] = entity.pitch;
    motion[row + Motion.headYaw] = entity.headYaw;
  }

  /** Takes the simulation's row, but for whatever has been set since the batch with this sequence. */
  readRow(motion: Float64Array, row: number, sequence: number, timing: Timing): void {
    const { entity, setIn } = this;
    for (let axis = 0; axis < 3; axis++) {
      heardPosition[axis] = motion[row + Motion.position + axis];
      if ((axis === 1 ? setIn.fallSpeed : setIn.velocity) <= sequence)
        entity.velocity[axis] = motion[row + Motion.velocity + axis];
    }
    if (setIn.position <= sequence) this.moveTo(heardPosition, timing);
    stance[0] = setIn.yaw <= sequence ? motion[row + Motion.yaw] : entity.yaw;
    stance[1] = setIn.scale <= sequence ? motion[row + Motion.scale] : entity.scale;
    stance[2] = setIn.head <= sequence ? motion[row + Motion.pitch] : entity.pitch;
    stance[3] = setIn.head <= sequence ? motion[row + Motion.headYaw] : entity.headYaw;
    this.turnTo(timing);
    this.light = motion[row + Motion.light] | 0;
    entity.onGround = motion[row + Motion.onGround] === 1;
    entity.fluid = motion[row + Motion.fluid] | 0;
  }

  pose(instance: EntityInstance, scene: EntityScene): void {
    this.place.write(instance.position, scene);
    this.turn.write(stance, scene);
    instance.yaw = stance[0];
    instance.scale = stance[1];
    instance.pitch = stance[2];
    instance.headYaw = stance[3];
    instance.isHidden = this.light === OUT_OF_VIEW;
    instance.light = Math.max(this.light, 0);
    instance.animation = this.entity.animation;
    instance.animationSeconds = scene.animationSeconds - this.animationStartSeconds;
  }

  /** A position that is no news leaves the glide as it is. */
  private moveTo(target: Vec3, timing: Timing): void {
    const { position } = this.entity;
    let furthest = 0;
    for (let axis = 0; axis < 3; axis++) {
      furthest = Math.max(furthest, Math.abs(target[axis] - position[axis]));
      position[axis] = target[axis];
    }
    if (furthest > 0) this.place.moveTo(position, furthest > MAX_GLIDE_BLOCKS ? AT_ONCE : timing);
  }

  /** To `stance`, by the shorter way round. */
  private turnTo(timing: Timing): void {
    const { entity } = this;
    if (
      stance[0] === entity.yaw &&
      stance[1] === entity.scale &&
      stance[2] === entity.pitch &&
      stance[3] === entity.headYaw
    )
      return;
    this.wholeTurns += Math.round((entity.yaw - stance[0]) / 360);
    entity.yaw = stance[0];
    entity.scale = stance[1];
    entity.pitch = stance[2];
    entity.headYaw = stance[3];
    stance[0] += this.wholeTurns * 360;
    this.turn.moveTo(stance, timing);
  }
}
