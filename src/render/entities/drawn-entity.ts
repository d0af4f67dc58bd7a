import type { Vec3 } from '../../core/coordinates';
import { MAX_LIGHT } from '../../core/light-value';
import { RADIANS_PER_DEGREE } from '../../core/math';
import type { EntityInstance } from './entity-instance';
import type { FloatTable } from './float-table';
import type { StoredModel } from './model-store';
import { ENTITY_LOOK, ENTITY_PLACEMENT } from './records';

/** How long one animation takes to give way to the next. */
const BLEND_SECONDS = 0.2;

const { position: POSITION, scale: SCALE, heading: HEADING, pose: POSE, oldPose: OLD_POSE } = ENTITY_PLACEMENT.at;
const { poseTexels: POSE_TEXELS, oldShare: OLD_SHARE, headTurn: HEAD_TURN } = ENTITY_PLACEMENT.at;
const PLACEMENT_FLOATS = ENTITY_PLACEMENT.length;

/** What the renderer remembers of an instance from one frame to the next. */
export class DrawnEntity {
  /** It has moved or changed its pose since the last frame. */
  isMoving = false;
  /** How far it has gone since then, along the axis on which that is furthest. */
  stride = 0;
  /** The texel at which this frame's record starts, or −1 while no draw has needed one. */
  record = -1;
  /** What a shader pack knows it by, and the block that it shows. */
  entityId = 0;
  itemId = 0;
  /** The middle of its feet from the camera, and how far it reaches from there. */
  readonly offset: Vec3 = [0.5, 0.5, 0.5];
  radius = 0.5;
  /** `EntityPlacement`s, with positions in the world. */
  private now = new Float64Array(PLACEMENT_FLOATS);
  private last = new Float64Array(PLACEMENT_FLOATS);
  /** An owner's own poses: this frame's and the last one's. */
  private ownPoses: Float32Array | null = null;
  private animation: string | null;
  private isNew = true;
  private isBlending = false;

  constructor(
    readonly instance: EntityInstance,
    readonly stored: StoredModel,
  ) {
    this.animation = instance.animation;
  }

  /** Call once a frame. */
  update(eye: Vec3): void {
    // The two placements swap: the last frame's `now` becomes `last`.
    const { instance, stored, now: last, last: now, offset } = this;
    this.now = now;
    this.last = last;
    this.record = -1;
    for (let axis = 0; axis < 3; axis++) {
      now[POSITION + axis] = instance.position[axis];
      offset[axis] = instance.position[axis] - eye[axis];
    }
    this.radius = stored.radius * instance.scale;
    now[SCALE] = instance.scale;
    now[HEADING] = Math.cos(instance.yaw * RADIANS_PER_DEGREE);
    now[HEADING + 1] = Math.sin(instance.yaw * RADIANS_PER_DEGREE);
    now[POSE_TEXELS] = stored.poseTexels;
    this.turnHead();
    this.animate();
    if (this.isNew) last.set(now);
    this.stride = 0;
    for (let at = POSITION; at < POSITION + 3; at++) this.stride = Math.max(this.stride, Math.abs(now[at] - last[at]));
    this.isMoving = instance.pose !== null;
    for (let at = 0; at < PLACEMENT_FLOATS; at++) this.isMoving ||= now[at] !== last[at];

    const { pose } = instance;
    if (pose) {
      const poses = (this.ownPoses ??= Float32Array.of(...pose, ...pose));
      poses.copyWithin(pose.length, 0).set(pose);
    }
    this.isNew = false;
  }

  /** Appends its record to the frame's table, unless that is already done. */
  write(table: FloatTable, eye: Vec3): void {
    if (this.record >= 0) return;
    const { light, tint, material, pose } = this.instance;
    const ownPoses = pose && this.ownPoses ? table.append(this.ownPoses) / 4 : -1;
    const start = table.add(ENTITY_LOOK.length + PLACEMENT_FLOATS * 2);
    const { floats } = table;
    this.record = start / 4;
    for (let channel = 0; channel < 4; channel++)
      floats[start + ENTITY_LOOK.at.light + channel] = ((light >> (channel * 4)) & MAX_LIGHT) / MAX_LIGHT;
    for (let channel = 0; channel < 3; channel++) floats[start + ENTITY_LOOK.at.tint + channel] = tint[channel];
    floats[start + ENTITY_LOOK.at.material] = material;
    for (let age = 0, to = start + ENTITY_LOOK.length; age < 2; age++, to += PLACEMENT_FLOATS) {
      const placement = age === 0 ? this.now : this.last;
      for (let at = 0; at < PLACEMENT_FLOATS; at++) floats[to + at] = placement[at];
      for (let axis = 0; axis < 3; axis++) floats[to + POSITION + axis] = placement[POSITION + axis] - eye[axis];
      if (ownPoses >= 0) floats[to + POSE] = -1 - (ownPoses + age * this.stored.poseTexels);
    }
  }

  /** The pitch about x, and then the yaw about y. */
  private turnHead(): void {
    const { instance, now } = this;
    const halfPitch = (instance.pitch * RADIANS_PER_DEGREE) / 2;
    const halfYaw = (-instance.headYaw * RADIANS_PER_DEGREE) / 2;
    now[HEAD_TURN] = Math.cos(halfYaw) * Math.sin(halfPitch);
    now[HEAD_TURN + 1] = Math.sin(halfYaw) * Math.cos(halfPitch);
    now[HEAD_TURN + 2] = -Math.sin(halfYaw) * Math.sin(halfPitch);
    now[HEAD_TURN + 3] = Math.cos(halfYaw) * Math.cos(halfPitch);
  }

  private animate(): void {
    const { instance, stored, now, last } = this;
    const name = instance.pose ? null : instance.animation;
    // It blends from the pose that it was last seen in. If that was itself a blend, from the greater part of it.
    const from = name !== this.animation && last[OLD_SHARE] < 0.5 ? POSE : OLD_POSE;
    now[OLD_POSE] = last[from];
    now[OLD_POSE + 1] = last[from + 1];
    if (name !== this.animation) this.isBlending = !this.isNew;
    this.animation = name;
    this.isBlending &&= instance.animationSeconds < BLEND_SECONDS;
    now[OLD_SHARE] = this.isBlending ? Math.min(1 - instance.animationSeconds / BLEND_SECONDS, 1) : 0;

    const animation = name === null ? undefined : stored.animations.get(name);
    now[POSE] = stored.restPose;
    now[POSE + 1] = 0;
    if (!animation) return;
    const cycles = instance.animationSeconds / animation.seconds;
    // Not by `wrap` and `clamp`: V8 makes an object of a fraction that is passed to a function which it has not inlined.
    const step = (animation.loops ? cycles - Math.floor(cycles) : Math.min(Math.max(cycles, 0), 1)) * animation.steps;
    now[POSE] = animation.start + Math.floor(step) * stored.poseTexels;
    now[POSE + 1] = step - Math.floor(step);
  }
}
