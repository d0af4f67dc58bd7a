import { vec3 } from 'gl-matrix';
import { createPose, type Pose } from '../../core/camera';
import { toSection, type Vec3 } from '../../core/coordinates';
import { clamp, lerp, wrap } from '../../core/math';
import type { HeldActions } from '../input/held-actions';
import { isObstructed, shifted } from '../../engine/physics/collision';
import {
  bodyBounds,
  createBody,
  EYE_HEIGHT,
  SNEAKING_EYE_HEIGHT,
  tickPlayer,
} from '../../engine/physics/player-motion';
import type { World } from '../../engine/world/world';

const VOID_DEPTH_BLOCKS = 16;
const SPRINT_FOV_FACTOR = 1.12;
/** The share of the way that an eased value goes each tick. */
const EASING = 0.45;
/** A sprint's speed, at which a stride is at its fullest. */
const FULL_STRIDE_BLOCKS_PER_TICK = 0.25;

/** How the player appears at one tick. A frame blends the last two. */
export interface Appearance {
  feet: Vec3;
  eyeHeight: number;
  fovFactor: number;
  /** Blocks walked, which drive the legs and the bob, and how hard those swing, from 0 to 1. */
  walked: number;
  stride: number;
}

export function createAppearance(feet: Vec3 = [0, 0, 0]): Appearance {
  return { feet, eyeHeight: EYE_HEIGHT, fovFactor: 1, walked: 0, stride: 0 };
}

export class Player {
  body = createBody([0, 0, 0]);
  yaw = 0;
  pitch = 0;
  canFly = true;
  private current!: Appearance;
  private previous!: Appearance;
  /** From a stick, each from −1 to 1. */
  steering = { forward: 0, right: 0 };
  private sprintTapped = false;
  private hoversIfInAir = false;

  constructor(pose: Pose) {
    this.placeAt(pose, false);
  }

  get pose(): Pose {
    return this.writePose(createPose());
  }

  writePose(out: Pose): Pose {
    vec3.copy(out.position, this.body.feet);
    out.position[1] += this.eyeHeight;
    out.yaw = this.yaw;
    out.pitch = this.pitch;
    return out;
  }

  /** With "ifInAir" the player flies unless there is ground underfoot, which is known only once that has loaded. */
  placeAt({ position: [x, y, z], yaw, pitch }: Pose, flying: boolean | 'ifInAir'): void {
    this.body = { ...createBody([x, y - EYE_HEIGHT, z], this.body.movement), flying: flying === true };
    this.hoversIfInAir = flying === 'ifInAir';
    [this.yaw, this.pitch] = [yaw, pitch];
    this.current = this.previous = createAppearance(this.body.feet);
  }

  turn(right: number, down: number): void {
    this.yaw = wrap(this.yaw + right + 180, 360) - 180;
    this.pitch = clamp(this.pitch + down, -90, 90);
  }

  toggleFlight(): void {
    this.body.flying = this.canFly && !this.body.flying;
  }

  startSprint(): void {
    this.sprintTapped = true;
  }

  /** A body may stand across four columns, and one that has not loaded would be taken for ground. */
  hasLoadedGround(world: World): boolean {
    const [west, , north, east, , south] = bodyBounds(this.body).map(toSection);
    return [west, east].every((x) => world.column(x, north) && world.column(x, south));
  }

  tick(world: World, actions: HeldActions): void {
    const { body, current } = this;
    if (this.hoversIfInAir) {
      if (!this.hasLoadedGround(world)) return;
      this.hoversIfInAir = false;
      body.flying = !isObstructed(world, shifted(bodyBounds(body), 0, -0.5, 0));
    }
    // There is nothing to land on, so the fall ends in flight.
    if (this.canFly && body.feet[1] < world.minY - VOID_DEPTH_BLOCKS) body.flying = true;
    tickPlayer(world, body, {
      forward: clamp(actions.axis('back', 'forward') + this.steering.forward, -1, 1),
      right: clamp(actions.axis('left', 'right') + this.steering.right, -1, 1),
      yaw: this.yaw,
      jump: actions.isOn('jump'),
      sneak: actions.isOn('sneak'),
      sprint: actions.isOn('sprint') || this.sprintTapped,
    });
    this.sprintTapped = false;

    const step = Math.hypot(body.feet[0] - current.feet[0], body.feet[2] - current.feet[2]);
    this.previous = current;
    this.current = {
      feet: body.feet,
      eyeHeight: lerp(current.eyeHeight, this.eyeHeight, EASING),
      fovFactor: lerp(current.fovFactor, body.sprinting ? SPRINT_FOV_FACTOR : 1, EASING),
      walked: current.walked + Math.min(step, FULL_STRIDE_BLOCKS_PER_TICK * 1.2),
      stride: lerp(current.stride, body.onGround ? Math.min(step / FULL_STRIDE_BLOCKS_PER_TICK, 1) : 0, EASING),
    };
  }

  /** `progress` runs from 0 at the tick before last to 1 at the last. */
  writeAppearance(out: Appearance, progress: number): void {
    const { previous, current } = this;
    vec3.lerp(out.feet, previous.feet, current.feet, progress);
    out.eyeHeight = lerp(previous.eyeHeight, current.eyeHeight, progress);
    out.fovFactor = lerp(previous.fovFactor, current.fovFactor, progress);
    out.walked = lerp(previous.walked, current.walked, progress);
    out.stride = lerp(previous.stride, current.stride, progress);
  }

  private get eyeHeight(): number {
    return this.body.sneaking ? SNEAKING_EYE_HEIGHT : EYE_HEIGHT;
  }
}
