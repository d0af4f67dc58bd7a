import { vec3 } from 'gl-matrix';
import { itemModel } from '../../../engine/blocks/item-model';
import { Tint } from '../../../engine/blocks/model';
import { EMISSION } from '../../../engine/blocks/state-tables';
import { createPose, lookDirection, type Pose } from '../../../core/camera';
import type { Vec3 } from '../../../core/coordinates';
import { createRayHit, raycast } from '../../../engine/physics/raycast';
import { type Scene, SCENE_MESHES } from '../../../render/scene';
import { Material } from '../../../render/textures/template-table';
import type { Builder } from '../builder';
import type { NearbyWorld } from '../../world/nearby-world';
import type { Player } from '../player';
import { Body } from './body';
import { createFigure, stridePhase } from './figure';
import { addHand, type Lens } from './hand';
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
const RAY_SPREAD_DEGREES = 5;

const away: Vec3 = [0, 0, 0];
const hit = createRayHit();

/** All that is seen of the player: the camera, the hand or the body, the outline and flying debris. */
export class PlayerVisuals {
  /** Hides the outline too. */
  hidesHand = false;
  /** A camera that a script has placed. */
  fixedCamera: Pose | null = null;
  readonly hand = new HandMotion();
  readonly body = new Body(true);
  private perspective = 0;
  private hasBuilt = false;
  private readonly particles: Particles;
  private readonly camera = createPose();
  private readonly figure = createFigure(Material.carried);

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
    this.hasBuilt = true;
    this.hand.swing();
  }

  shatter(cell: Vec3, state: number): void {
    this.particles.shatter(cell, state);
  }

  tick(heldState: number): void {
    this.hand.tick(heldState);
    this.particles.tick();
  }

  /** `progress` is how far the moment is from one tick to the next. A picture never has the hand. */
  arrange(scene: Scene, progress: number, lens: Lens, builder: Pick<Builder, 'target'>, isPicture = false): void {
    const showsHand = !this.hidesHand && !isPicture;
    const { world, player, figure } = this;
    const { eye, appearance, hand } = figure;
    const isFirstPerson = !this.fixedCamera && PERSPECTIVES[this.perspective] === 'own eyes';
    player.appearance.write(appearance, progress);
    if (scene.reducesMotion) appearance.fovFactor = 1;
    if (scene.reducesMotion && isFirstPerson) appearance.stride = 0;
    const bob = isFirstPerson
      ? (Math.abs(Math.cos(stridePhase(appearance))) - 0.5) * BOB_BLOCKS * appearance.stride
      : 0;
    vec3.copy(player.writePose(eye).position, appearance.feet);
    eye.position[1] += appearance.eyeHeight + bob;
    scene.camera = this.fixedCamera ?? (isFirstPerson ? eye : this.backAway());
    scene.fovFactor = this.fixedCamera ? 1 : appearance.fovFactor;
    // An edit can make sand fall, which would not show while the shaders for entities compiled.
    scene.expectsEntities ||= this.hasBuilt;
    for (const name of SCENE_MESHES) scene.meshes[name].clear();
    this.particles.addTo(scene, progress);
    if (!player.exists) return this.leave(scene);

    this.hand.writePose(hand, progress);
    figure.light = world.lightAround(eye.position);
    world.tintAt(eye.position, itemModel(hand.state).quads.at(0)?.tint ?? Tint.none, figure.tint);
    vec3.subtract(scene.heldLightPosition, eye.position, scene.camera.position);
    if (isFirstPerson && showsHand) addHand(scene, figure, lens, this.body.model);
    this.body.show(scene, figure, vec3.length(scene.heldLightPosition) <= NEAREST_BODY_BLOCKS);
    scene.heldState = hand.state;
    scene.heldLight = EMISSION[hand.state];

    const target = builder.target(eye, hit);
    if (target && showsHand) addOutline(scene, target);
  }

  /** Takes the body out of a scene that something else is to arrange. */
  leave(scene: Scene): void {
    this.body.hide(scene);
  }

  /** Places the third-person camera. */
  private backAway(): Pose {
    const { camera } = this;
    const { eye } = this.figure;
    const isBehind = PERSPECTIVES[this.perspective] === 'from behind';
    camera.yaw = isBehind ? eye.yaw : eye.yaw + 180;
    camera.pitch = isBehind ? eye.pitch : -eye.pitch;
    let room = THIRD_PERSON_BLOCKS + WALL_CLEARANCE_BLOCKS;
    // Rays from either side as well, since a wall that runs beside the middle one can still cut the picture.
    for (let turn = -RAY_SPREAD_DEGREES; turn <= RAY_SPREAD_DEGREES; turn += RAY_SPREAD_DEGREES) {
      for (let tilt = -RAY_SPREAD_DEGREES; tilt <= RAY_SPREAD_DEGREES; tilt += RAY_SPREAD_DEGREES) {
        lookDirection(camera.yaw + 180 + turn, tilt - camera.pitch, away);
        room = raycast(this.world, eye.position, away, room, 'collision', hit)?.distance ?? room;
      }
    }
    lookDirection(camera.yaw + 180, -camera.pitch, away);
    vec3.scaleAndAdd(camera.position, eye.position, away, Math.max(room - WALL_CLEARANCE_BLOCKS, 0));
    return camera;
  }
}
