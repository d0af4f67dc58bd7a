import type { Vec3 } from '../../core/coordinates';
import type { Entity, EntityDetails } from '../../engine/entities/entity';
import type { CompiledModel } from '../../engine/entities/model';
import { Motion, OUT_OF_VIEW } from '../../protocol/entity-messages';
import type { EntityInstance } from '../../render/entities/entity-instance';
import { Glide } from './glide';

/** A longer move is a teleport, and is not smoothed. */
const MAX_GLIDE_BLOCKS = 8;

/** When a change starts to show, on the scene's clock, and how long it takes. */
export interface Timing {
  startSeconds: number;
  seconds: number;
}

/** What a script has set, once it has been checked. */
export type EntityChanges = Partial<Pick<Entity, 'position' | 'velocity' | 'yaw' | 'scale'> & EntityDetails>;

/** The page's copy of an entity. What a script sets holds here at once, until the simulation has heard of it. */
export class Replica {
  model: CompiledModel | null = null;
  instance: EntityInstance | null = null;
  light = OUT_OF_VIEW;
  isRemoved = false;
  /** For each of these, the sequence of the last batch that set it. */
  readonly setIn = { position: 0, velocity: 0, fallSpeed: 0, yaw: 0, scale: 0, details: 0 };
  /** Of the last batch that set anything. */
  lastSetIn = 0;
  /** When a script last set anything, and whether that was soon after the time before. */
  setAtSeconds = -Infinity;
  isSetOften = false;
  private readonly glides: { x: Glide; y: Glide; z: Glide; yaw: Glide; scale: Glide };

  /** `definition` is its model's JSON, if it is saved with one. */
  constructor(
    readonly entity: Entity,
    readonly definition: string | undefined,
    private animationStartSeconds: number,
  ) {
    const [x, y, z, yaw, scale] = [...entity.position, entity.yaw, entity.scale].map((value) => new Glide(value));
    this.glides = { x, y, z, yaw, scale };
  }

  /** Takes a script's changes, which will go in the batch with this sequence. */
  set(changes: EntityChanges, sequence: number, timing: Timing): void {
    const { entity, setIn } = this;
    const { position, velocity, yaw, scale } = changes;
    if (position) {
      this.moveTo(position, 0, timing);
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
    this.turnTo(yaw ?? entity.yaw, scale ?? entity.scale, timing);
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
    } = changes;
    if (animation !== entity.animation) this.animationStartSeconds = timing.startSeconds;
    const isSame =
      gravity === entity.gravity &&
      collides === entity.collides &&
      floats === entity.floats &&
      jumpSpeed === entity.jumpSpeed &&
      animation === entity.animation &&
      data === entity.data;
    if (!isSame) Object.assign(entity, { gravity, collides, floats, jumpSpeed, animation, data });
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
  }

  /** Takes the simulation's row, but for whatever has been set since the batch with this sequence. */
  readRow(motion: Float64Array, row: number, sequence: number, timing: Timing): void {
    const { entity, setIn } = this;
    if (setIn.position <= sequence) this.moveTo(motion, row + Motion.position, timing);
    for (let axis = 0; axis < 3; axis++) {
      if ((axis === 1 ? setIn.fallSpeed : setIn.velocity) <= sequence)
        entity.velocity[axis] = motion[row + Motion.velocity + axis];
    }
    const yaw = setIn.yaw <= sequence ? motion[row + Motion.yaw] : entity.yaw;
    this.turnTo(yaw, setIn.scale <= sequence ? motion[row + Motion.scale] : entity.scale, timing);
    this.light = motion[row + Motion.light];
    entity.onGround = motion[row + Motion.onGround] === 1;
    entity.fluid = motion[row + Motion.fluid];
  }

  /** Poses its instance as it is at that time or, for a still picture, as it will be once it has arrived. */
  pose(instance: EntityInstance, seconds: number, isStill: boolean): void {
    const { glides } = this;
    const glideSeconds = isStill ? Infinity : seconds;
    instance.position[0] = glides.x.at(glideSeconds);
    instance.position[1] = glides.y.at(glideSeconds);
    instance.position[2] = glides.z.at(glideSeconds);
    instance.yaw = glides.yaw.at(glideSeconds);
    instance.scale = glides.scale.at(glideSeconds);
    instance.isHidden = this.light === OUT_OF_VIEW;
    instance.light = Math.max(this.light, 0);
    instance.animation = this.entity.animation;
    instance.animationSeconds = seconds - this.animationStartSeconds;
  }

  /** The position is the three numbers from `at`. One that is no news leaves the glide as it is. */
  private moveTo(numbers: Vec3 | Float64Array, at: number, timing: Timing): void {
    const { position } = this.entity;
    let furthest = 0;
    for (let axis = 0; axis < 3; axis++) {
      furthest = Math.max(furthest, Math.abs(numbers[at + axis] - position[axis]));
      position[axis] = numbers[at + axis];
    }
    if (furthest === 0) return;
    const seconds = furthest > MAX_GLIDE_BLOCKS ? 0 : timing.seconds;
    this.glides.x.moveTo(position[0], timing.startSeconds, seconds);
    this.glides.y.moveTo(position[1], timing.startSeconds, seconds);
    this.glides.z.moveTo(position[2], timing.startSeconds, seconds);
  }

  private turnTo(yaw: number, scale: number, { startSeconds, seconds }: Timing): void {
    const { entity, glides } = this;
    if (yaw !== entity.yaw) {
      const wholeTurns = Math.round((glides.yaw.target - yaw) / 360);
      glides.yaw.moveTo(yaw + wholeTurns * 360, startSeconds, seconds);
    }
    if (scale !== entity.scale) glides.scale.moveTo(scale, startSeconds, seconds);
    entity.yaw = yaw;
    entity.scale = scale;
  }
}
