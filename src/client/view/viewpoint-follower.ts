import { vec3 } from 'gl-matrix';
import type { Pose } from '../../core/camera';
import { isWithinViewDistance, toSection, type Vec3 } from '../../core/coordinates';
import type { Viewpoint } from '../../protocol/host-messages';
import type { ViewSettings } from '../../render/settings';
import { VOLUME_WIDTH } from '../../render/pipelines/deferred/bounce/voxel-layout';
import { farReach } from '../../render/quality';
import type { Renderer } from '../../render/renderer';
import type { Scene } from '../../render/scene';
import type { HostClient } from '../world/host-client';
import { NearbyWorld } from '../world/nearby-world';
import { isInBlock } from './place-eye';

/** The load order follows the head in steps of this many degrees, so that looking round sends few messages. */
const YAW_STEP_DEGREES = 30;
/** After a teleport within the loaded world, the last picture stays up to this long while the caves there are fetched. */
const CAVE_WAIT_MS = 250;
/** More than a camera ever stands behind the player. */
const CAMERA_ARM_BLOCKS = 8;

function sectionsBetween(section: Vec3, point: Vec3): number {
  let most = 0;
  for (let axis = 0; axis < 3; axis++) most = Math.max(most, Math.abs(toSection(point[axis]) - section[axis]));
  return most;
}

interface View {
  scene: Scene;
  settings: ViewSettings;
  nearby: NearbyWorld;
  renderer: Renderer;
  host: HostClient;
  isStarting: boolean;
}

/** Tells the host where the camera is, whenever that changes what it should load. */
export class ViewpointFollower {
  /** What the host was last asked to load round. */
  viewpoint: Viewpoint | null = null;
  private followedSettings: ViewSettings | null = null;
  private waitsForCavesUntilMs = 0;
  /** A frame is drawn between any two waits, or a camera that kept jumping would never be drawn at all. */
  private mayWaitForCaves = true;

  constructor(private readonly view: View) {}

  /** A frame that was drawn now might show holes. */
  get waitsForCaves(): boolean {
    return this.waitsForCavesUntilMs > 0 && performance.now() < this.waitsForCavesUntilMs;
  }

  /** Has the host load what can be seen from here, or what lies round the scene's focus. */
  follow({ position: eye, yaw }: Pose): void {
    const { scene, settings, nearby, renderer, isStarting } = this.view;
    const position = scene.focus ?? eye;
    const last = this.viewpoint;
    const columnX = toSection(position[0]);
    const columnZ = toSection(position[2]);
    const roundYaw = Math.round(yaw / YAW_STEP_DEGREES) * YAW_STEP_DEGREES;
    // In third person, the camera stands a little way from the eye that is followed.
    const { position: camera } = scene.camera;
    const lens = vec3.distance(camera, eye) < CAMERA_ARM_BLOCKS ? camera : eye;
    const seesAll = scene.focus !== null || !settings.occlusionCulling || isInBlock(nearby, lens);
    const steps = seesAll || !last?.eyeSection ? 0 : sectionsBetween(last.eyeSection, lens);
    if (
      last?.columnX === columnX &&
      last.columnZ === columnZ &&
      seesAll === !last.eyeSection &&
      steps === 0 &&
      last.yaw === roundYaw &&
      this.followedSettings === settings &&
      !last.far === isStarting
    )
      return;
    if (steps > 1 && this.mayWaitForCaves && renderer.hasColumn(columnX, columnZ)) {
      this.waitsForCavesUntilMs = performance.now() + CAVE_WAIT_MS;
      this.mayWaitForCaves = false;
    }
    const eyeSection = seesAll ? undefined : (lens.map(toSection) as Vec3);
    this.followedSettings = settings;
    const { viewDistance } = settings;
    const far = isStarting ? undefined : farReach(settings);
    const copyRadius = settings.bouncedLight ? VOLUME_WIDTH / 2 / 16 : 0;
    this.viewpoint = { columnX, columnZ, eyeSection, yaw: roundYaw, viewDistance, far, copyRadius };
    this.view.host.tell({ type: 'viewpoint', viewpoint: this.viewpoint });
  }

  /** The share of the columns within `radius` of the viewpoint that are on the GPU. */
  loadedShare(radius: number): number {
    if (!this.viewpoint) return 0;
    let wanted = 0;
    let loaded = 0;
    for (let z = -radius; z <= radius; z++) {
      for (let x = -radius; x <= radius; x++) {
        if (!isWithinViewDistance(x, z, radius)) continue;
        wanted++;
        if (this.view.renderer.hasColumn(this.viewpoint.columnX + x, this.viewpoint.columnZ + z)) loaded++;
      }
    }
    return loaded / wanted;
  }

  noteFrame(): void {
    this.mayWaitForCaves = true;
  }

  noteCaves(): void {
    this.waitsForCavesUntilMs = 0;
  }
}
