import { vec3 } from 'gl-matrix';
import { lookDirection } from '../../core/camera';
import { type Bounds, sizeOfBounds, type Vec3 } from '../../core/coordinates';
import { Store } from '../../core/store';
import { raycast } from '../../engine/physics/raycast';
import { changedWeather } from '../../engine/world/weather';
import type { CameraKind, CameraLook, CameraOptions, CameraState } from '../../api/camera';
import { NOON_EXPOSURE } from '../../render/frame/estimated-exposure';
import { SCENE_MESHES } from '../../render/scene';
import type { Viewer } from '../view/viewer';
import { describeLeftOut } from './left-out';
import { lensRadius } from './lens';
import { PhotoCamera } from './photo-camera';

/** An orbit is about what the player was looking at, or else about a point this far ahead. */
const FURTHEST_TARGET_BLOCKS = 32;

/** The world as it is. */
export const PLAIN_LOOK: Omit<CameraLook, 'kind'> = {
  slice: null,
  clearsBackground: false,
  hours: null,
  weather: null,
  sun: null,
  exposure: null,
  lens: null,
  aperture: null,
  focus: null,
  roll: 0,
};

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
    { framesBuild, yaw, pitch, zoom = 1, ...look }: CameraOptions,
    aspect: number,
    /** One that an earlier `Photo` of this world made. */
    camera?: PhotoCamera,
  ) {
    const { subject } = viewer.shape;
    const frames = subject !== null && framesBuild !== false;
    const defaultKind = frames ? 'orbit' : 'free';
    const given = Object.fromEntries(Object.entries(look).filter(([, value]) => value !== undefined));
    super({ kind: defaultKind, ...PLAIN_LOOK, ...given, leftOut: '', trace: null });
    this.defaultKind = defaultKind;
    const eye = viewer.scene.camera;
    const hit = raycast(viewer.nearby, eye.position, lookDirection(eye.yaw, eye.pitch), FURTHEST_TARGET_BLOCKS);
    this.camera = camera ?? new PhotoCamera(eye, Math.max(hit?.distance ?? FURTHEST_TARGET_BLOCKS, 4));
    this.subscribe(() => this.fitCamera());
    if (camera) return;
    this.fitCamera();
    if (frames) this.camera.frame(subject.detail ?? subject, aspect, { yaw, pitch });
    else if (this.value.kind === 'isometric') this.camera.turnTo({ yaw, pitch }, eye);
    if (this.value.kind !== 'free') this.camera.zoom(1 / zoom);
  }

  private fitCamera(): void {
    const { kind, lens, roll } = this.value;
    Object.assign(this.camera, { lens, roll, kind });
  }

  /** Call before each frame. Give the picture's `aspect` if that can change. */
  arrange(aspect?: number): void {
    const { viewer, camera } = this;
    const { scene, settings, shape } = viewer;
    const { slice, clearsBackground } = this.value;
    this.fitCamera();
    if (aspect) camera.reframe(aspect);
    camera.aim(scene, settings.fov);
    if (shape.subject && scene.focus)
      scene.focus = seeingAll(shape.subject, scene.focus, camera.distance, settings.viewDistance);
    this.stage(this.value);
    scene.heldLight = 0;
    for (const name of SCENE_MESHES) scene.meshes[name].clear();
    // The studio's floor goes with the sky.
    const minY = clearsBackground && shape.subject?.ground === 'studio' ? 0 : -Infinity;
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
    Object.assign(this.viewer.scene, { focus: null, orthographicRadius: 0 });
    this.stage(PLAIN_LOOK);
    this.viewer.slice = undefined;
  }

  private stage({ clearsBackground, hours, weather, sun, exposure, aperture, focus }: typeof PLAIN_LOOK): void {
    const { viewer, camera } = this;
    const { scene, staged } = viewer;
    scene.clearsBackground = clearsBackground;
    scene.sun = sun;
    scene.exposure = exposure === null ? null : [NOON_EXPOSURE * 2 ** exposure, 1];
    scene.lens.focus = focus ?? camera.distance;
    scene.lens.radius = lensRadius(camera, aperture, scene.lens.focus);
    staged.hours = hours;
    if (weather !== staged.weather?.kind) staged.weather = weather && changedWeather(viewer.weather.now, weather);
  }
}
