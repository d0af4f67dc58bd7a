import { vec3 } from 'gl-matrix';
import { createPose, type Pose } from '../../core/camera';
import { toSection, type Vec3 } from '../../core/coordinates';
import { clamp, wrap } from '../../core/math';
import type { HeldActions } from '../input/held-actions';
import { isObstructed, shifted } from '../../engine/physics/collision';
import { bodyBounds, createBody, EYE_HEIGHT, tickPlayer } from '../../engine/physics/player-motion';
import type { World } from '../../engine/world/world';
import { AppearanceTrack, eyeHeightOf } from './appearance';

/** A player who can fly starts to, this far below the world. */
const FLIGHT_DEPTH_BLOCKS = 16;

export class Player {
  /** In a game with no player, the clocks and the ticks run, but nobody moves or is seen. */
  exists = true;
  body = createBody([0, 0, 0]);
  yaw = 0;
  pitch = 0;
  canFly = true;
  /** How far the last tick took it. */
  readonly lastMove: Vec3 = [0, 0, 0];
  appearance!: AppearanceTrack;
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
    out.position[1] += eyeHeightOf(this.body);
    out.yaw = this.yaw;
    out.pitch = this.pitch;
    return out;
  }

  /** With "ifInAir" the player flies unless there is ground underfoot, which is known only once that has loaded. */
  placeAt({ position: [x, y, z], yaw, pitch }: Pose, flying: boolean | 'ifInAir'): void {
    this.body = { ...createBody([x, y - EYE_HEIGHT, z], this.body.movement), flying: flying === true };
    this.hoversIfInAir = flying === 'ifInAir';
    [this.yaw, this.pitch] = [yaw, pitch];
    this.appearance = new AppearanceTrack(this.body.feet);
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
    const { body } = this;
    const lastFeet = body.feet;
    if (this.hoversIfInAir) {
      if (!this.hasLoadedGround(world)) return;
      this.hoversIfInAir = false;
      body.flying = !isObstructed(world, shifted(bodyBounds(body), 0, -0.5, 0));
    }
    // There is nothing to land on, so the fall ends in flight.
    if (this.canFly && body.feet[1] < world.minY - FLIGHT_DEPTH_BLOCKS) body.flying = true;
    tickPlayer(world, body, {
      forward: clamp(actions.axis('back', 'forward') + this.steering.forward, -1, 1),
      right: clamp(actions.axis('left', 'right') + this.steering.right, -1, 1),
      yaw: this.yaw,
      jump: actions.isOn('jump'),
      sneak: actions.isOn('sneak'),
      sprint: actions.isOn('sprint') || this.sprintTapped,
    });
    this.sprintTapped = false;
    vec3.subtract(this.lastMove, body.feet, lastFeet);
    this.appearance.tick(body, Math.hypot(this.lastMove[0], this.lastMove[2]));
  }
}
