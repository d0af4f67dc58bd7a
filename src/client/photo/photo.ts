import { vec3 } from 'gl-matrix';
import { lookDirection } from '../../core/camera';
import { type Bounds, sizeOfBounds, type Vec3 } from '../../core/coordinates';
import { Store } from '../../core/store';
import { raycast } from '../../engine/physics/raycast';
import type { CameraKind, CameraOptions, CameraState } from '../../api/camera';
import { SCENE_MESHES } from '../../render/scene';
import type { Viewer } from '../view/viewer';
import { describeLeftOut } from './left-out';
import { PhotoCamera } from './photo-camera';

/** An orbit is about what the player was looking at, or else about a point this far ahead. */
const FURTHEST_TARGET_BLOCKS = 32;

/** Columns are drawn round the focus. Seen from afar, a wide build needs it near its middle, or loses a corner. */
export function seeingAll(subject: Bounds, focus: Vec3, cameraDistance: number, viewDistance: number): Vec3 {
  const [width, , depth] = sizeOfBounds(subject);
  const radius = Math.hypot(width, depth) / 2;
  const middle: Vec3 = [subject.low[0] + width / 2, focus[1], subject.low[2] + depth / 2];
  const slack = (viewDistance - 1) * 16 - radius;
  return cameraDistance > radius && slack >= 0 && vec3.distance(focus, middle) > slack ? middle : focus;
}

/** How a picture is set up, whoever takes it: photo mode, `sunhewn render` or an embedded view. */
export class Photo extends Store<CameraState> {
  readonly camera: PhotoCamera;
  /** The kind of camera that suits this world. */
  readonly defaultKind: CameraKind;

  /** It frames a showroom's build, unless told not to. Otherwise it starts from the scene's camera. */
  constructor(
    private readonly viewer: Viewer,
    options: CameraOptions,
    aspect: number,
    /** One that an earlier `Photo` of this world made. */
    camera?: PhotoCamera,
  ) {
    const { subject } = viewer.shape;
    const frames = subject !== null && options.framesBuild !== false;
    const defaultKind = frames ? 'orbit' : 'free';
    super({
      kind: options.kind ?? defaultKind,
      slice: options.slice ?? null,
      clearsBackground: options.clearsBackground ?? false,
      leftOut: '',
    });
    this.defaultKind = defaultKind;
    const { position, yaw, pitch } = viewer.scene.camera;
    const hit = raycast(viewer.nearby, position, lookDirection(yaw, pitch), FURTHEST_TARGET_BLOCKS);
    this.camera =
      camera ??
      new PhotoCamera(structuredClone(viewer.scene.camera), Math.max(hit?.distance ?? FURTHEST_TARGET_BLOCKS, 4));
    this.camera.kind = this.value.kind;
    if (frames && !camera) this.camera.frame(subject.detail ?? subject, aspect, options);
  }

  /** Call before each frame. Give the picture's `aspect` if that can change. */
  arrange(aspect?: number): void {
    const { viewer, camera } = this;
    const { scene, settings, shape } = viewer;
    const { slice, clearsBackground } = this.value;
    camera.kind = this.value.kind;
    if (aspect) camera.reframe(aspect);
    camera.aim(scene, settings.fov);
    if (shape.subject && scene.focus)
      scene.focus = seeingAll(shape.subject, scene.focus, camera.distance, settings.viewDistance);
    scene.clearsBackground = clearsBackground;
    scene.heldLight = 0;
    for (const name of SCENE_MESHES) scene.meshes[name].clear();
    // The showroom goes with the sky.
    const minY = clearsBackground && shape.subject ? 0 : -Infinity;
    viewer.slice = slice === null && minY === -Infinity ? undefined : { minY, maxY: slice ?? Infinity };
    viewer.follow(scene.camera);
    const leftOut = describeLeftOut(
      shape.subject,
      scene.focus ?? scene.camera.position,
      settings.viewDistance,
      this.defaultKind === 'orbit',
    );
    if (leftOut !== this.value.leftOut) this.update({ leftOut });
  }

  /** Puts the scene back as a player sees it. */
  end(): void {
    Object.assign(this.viewer.scene, { focus: null, orthographicRadius: 0, clearsBackground: false });
    this.viewer.slice = undefined;
  }
}
