import { EMISSION } from '../../blocks/state-tables';
import { findState } from '../../blocks/states';
import { lookDirection, type Pose } from '../../core/camera';
import type { Vec3 } from '../../core/coordinates';
import { raycast, type RayHit } from '../../physics/raycast';
import { type Scene, SCENE_MESHES } from '../../render/scene';
import type { NearbyWorld } from '../nearby-world';
import type { Player } from '../player';
import { addBody } from './body';
import { stridePhase } from './figure';
import { addHand } from './hand';
import { HandMotion } from './hand-motion';
import { addOutline } from './outline';
import { Particles } from './particles';

const PERSPECTIVES = ['own eyes', 'from behind', 'from the front'] as const;
const BOB_BLOCKS = 0.05;
const THIRD_PERSON_BLOCKS = 4;
/** Keeps the near plane's corners out of a wall that the camera has backed into. */
const WALL_CLEARANCE_BLOCKS = 0.25;
/** With the camera nearer than this, it would be inside the head. */
const NEAREST_BODY_BLOCKS = 0.5;

/** All that is seen of the player: the camera, the hand or the body, the outline and flying debris. */
export class PlayerVisuals {
  /** Hides the outline too. */
  hidesHand = false;
  private perspective = 0;
  private readonly hand = new HandMotion();
  private readonly particles: Particles;

  constructor(
    private readonly world: NearbyWorld,
    private readonly player: Player,
  ) {
    this.particles = new Particles(world);
  }

  nextPerspective(): void {
    this.perspective = (this.perspective + 1) % PERSPECTIVES.length;
  }

  swingHand(): void {
    this.hand.swing();
  }

  shatter(cell: Vec3, state: number): void {
    this.particles.shatter(cell, state);
  }

  tick(heldBlock: string): void {
    this.hand.tick(findState(heldBlock));
    this.particles.tick();
  }

  /** `progress` is how far the moment is from one tick to the next. */
  arrange(
    scene: Scene,
    progress: number,
    lens: { fovDegrees: number; aspect: number },
    findTarget: (eye: Pose) => RayHit | null,
  ): void {
    const { world, player } = this;
    const appearance = player.appearance(progress);
    const [x, y, z] = appearance.feet;
    const isFirstPerson = PERSPECTIVES[this.perspective] === 'own eyes';
    if (scene.reducesMotion) appearance.fovFactor = 1;
    if (scene.reducesMotion && isFirstPerson) appearance.stride = 0;
    const bob = isFirstPerson
      ? (Math.abs(Math.cos(stridePhase(appearance))) - 0.5) * BOB_BLOCKS * appearance.stride
      : 0;
    const eye: Pose = { position: [x, y + appearance.eyeHeight + bob, z], yaw: player.yaw, pitch: player.pitch };
    const { camera, distance } = this.placeCamera(eye);
    scene.camera = camera;
    scene.fovFactor = appearance.fovFactor;
    for (const name of SCENE_MESHES) scene.meshes[name].clear();

    const hand = this.hand.at(progress);
    const figure = {
      eye,
      appearance,
      hand,
      light: world.lightAround(eye.position),
      tintOf: (tint: number) => world.tintAt(eye.position, tint),
    };
    if (isFirstPerson && !this.hidesHand) addHand(scene, figure, lens.fovDegrees * scene.fovFactor, lens.aspect);
    if (distance > NEAREST_BODY_BLOCKS) addBody(scene, figure);
    else if (scene.wantsShadowBody) addBody(scene, figure, scene.meshes.shadowBody);
    scene.heldState = hand.state;
    scene.heldLight = EMISSION[hand.state];
    scene.heldLightPosition = eye.position.map((value, axis) => value - camera.position[axis]) as Vec3;

    this.particles.addTo(scene, progress);
    const target = findTarget(eye);
    if (target && !this.hidesHand) addOutline(scene, target);
  }

  private placeCamera(eye: Pose): { camera: Pose; distance: number } {
    const perspective = PERSPECTIVES[this.perspective];
    if (perspective === 'own eyes') return { camera: eye, distance: 0 };
    const [yaw, pitch] = perspective === 'from behind' ? [eye.yaw, eye.pitch] : [eye.yaw + 180, -eye.pitch];
    const away = lookDirection(yaw + 180, -pitch);
    // Rays from either side as well, since a wall that runs beside the middle one can still cut the picture.
    const room = [0, -5, 5].flatMap((turn) =>
      [0, -5, 5].map((tilt) => this.roomToward(eye.position, lookDirection(yaw + 180 + turn, tilt - pitch))),
    );
    const distance = Math.max(Math.min(...room) - WALL_CLEARANCE_BLOCKS, 0);
    return {
      camera: { position: eye.position.map((value, axis) => value + away[axis] * distance) as Vec3, yaw, pitch },
      distance,
    };
  }

  private roomToward(origin: Vec3, direction: Vec3): number {
    const reach = THIRD_PERSON_BLOCKS + WALL_CLEARANCE_BLOCKS;
    return raycast(this.world, origin, direction, reach, 'collision')?.distance ?? reach;
  }
}
