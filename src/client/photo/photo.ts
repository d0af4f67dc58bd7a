import { vec3 } from 'gl-matrix';
import { lookDirection, type Pose } from '../../core/camera';
import { type Bounds, sizeOfBounds, type Vec3 } from '../../core/coordinates';
import { clamp } from '../../core/math';
import { Store } from '../../core/store';
import { raycast } from '../../engine/physics/raycast';
import { changedWeather } from '../../engine/world/weather';
import type { CameraKind, CameraLook, CameraOptions, CameraState } from '../../api/camera';
import { NOON_EXPOSURE } from '../../render/frame/estimated-exposure';
import type { Subject } from '../../protocol/subject';
import { SCENE_MESHES } from '../../render/scene';
import type { Viewer } from '../view/viewer';
import { describeLeftOut } from './left-out';
import { Autofocus, FAR_FOCUS_BLOCKS } from './autofocus';
import { LENS_RANGE, lensOfFov, lensRadius } from './lens';
import { distanceAhead, pointSeen, type Ray, visiblePart } from './line-of-sight';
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
  aspect: null,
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
  /** A spot that was focused on, and the `focus` that was last set for it. Any other ends the following. */
  followed: { point: Vec3; focus: number } | null = null;
  /** A framed build stays framed while blocks are added to it. */
  followsEdits = false;
  private readonly autofocus: Autofocus;
  private subject: Subject | null;
  /** Of all that is drawn, which may be more than the picture. */
  private drawnAspect: number;

  /** It frames a showroom's build, unless told not to. Otherwise it starts from the scene's camera. */
  constructor(
    private readonly viewer: Viewer,
    { framesBuild, yaw, pitch, distance, zoom = 1, ...look }: CameraOptions,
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
    this.camera = camera ?? new PhotoCamera(eye, distance ?? Math.max(hit?.distance ?? FURTHEST_TARGET_BLOCKS, 4));
    this.autofocus = new Autofocus(viewer, this.camera, () => pointSeen(viewer, this.rayThrough(0, 0)));
    this.subject = subject;
    this.drawnAspect = aspect;
    this.subscribe(() => this.fitCamera());
    if (camera) return;
    this.fitCamera();
    if (frames) this.camera.frame(subject.detail ?? subject, this.value.aspect ?? aspect, { yaw, pitch });
    else if (this.value.kind === 'isometric') this.camera.turnTo({ yaw, pitch }, eye);
    if (zoom === 1) return;
    if (this.value.kind !== 'free') this.camera.zoom(1 / zoom);
    else this.update({ lens: clamp((this.value.lens ?? lensOfFov(viewer.settings.fov)) * zoom, ...LENS_RANGE) });
  }

  /** By default, from the way that it looks now. */
  frameBuild(from: Partial<Pose>): void {
    const { camera, subject } = this;
    const { yaw = camera.pose.yaw, pitch = camera.pose.pitch } = from;
    if (!subject) return;
    if (camera.kind === 'free') this.update({ kind: 'orbit' });
    camera.frame(subject.detail ?? subject, this.value.aspect ?? this.drawnAspect, { yaw, pitch });
  }

  /** The line of sight through a point of what is drawn, measured from its middle in halves of its height. */
  rayThrough(right: number, up: number): Ray {
    const { camera, widening } = this;
    const { fov, viewDistance } = this.viewer.settings;
    const line = camera.rayThrough(right * widening, up * widening, fov);
    return visiblePart(line, this.value.slice, 2 * camera.distance + viewDistance * 16);
  }

  /** At such a point. */
  async focusAt(right: number, up: number): Promise<void> {
    const point = await pointSeen(this.viewer, this.rayThrough(right, up));
    const focus = point ? distanceAhead(this.camera, point) : FAR_FOCUS_BLOCKS;
    this.followed = point && { point, focus };
    this.update({ focus });
  }

  /** Call before each frame. Give the picture's `aspect` if that can change. */
  arrange(aspect?: number): void {
    const { viewer, camera } = this;
    const { scene, settings, shape } = viewer;
    const { slice, clearsBackground } = this.value;
    this.fitCamera();
    // A host that fails says so itself.
    if (this.followsEdits) viewer.measureBuild().catch(() => {});
    if (shape.subject && shape.subject !== this.subject) {
      this.subject = shape.subject;
      camera.refit(shape.subject.detail ?? shape.subject);
    }
    // A picture that is not laid out has no shape.
    if (aspect && aspect < Infinity) this.drawnAspect = aspect;
    camera.reframe(this.value.aspect ?? this.drawnAspect);
    camera.aim(scene, settings.fov, this.widening);
    if (shape.subject && scene.focus)
      scene.focus = seeingAll(shape.subject, scene.focus, camera.distance, settings.viewDistance);
    this.stage(this.value);
    this.focus();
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
    this.viewer.scene.lens = { focus: 1, radius: 0 };
    this.viewer.staging = null;
    this.viewer.slice = undefined;
  }

  /** A picture that is wider than what is drawn takes only a band of its height. */
  private get widening(): number {
    return Math.max((this.value.aspect ?? 0) / this.drawnAspect, 1);
  }

  private fitCamera(): void {
    const { kind, lens, roll } = this.value;
    Object.assign(this.camera, { lens, roll, kind });
  }

  private focus(): void {
    const { viewer, camera, autofocus, followed } = this;
    if (followed?.focus !== this.value.focus) this.followed = null;
    else if (camera.kind !== 'isometric')
      this.update({ focus: (followed.focus = distanceAhead(camera, followed.point)) });
    const { aperture, focus, slice } = this.value;
    // It is the scene's only until the next frame is arranged, so a late answer changes nothing.
    const lens = (viewer.scene.lens = { focus: 1, radius: 0 });
    const setLens = (): void => {
      lens.focus = focus ?? autofocus.distance;
      lens.radius = lensRadius(camera, aperture, lens.focus);
    };
    setLens();
    if (focus !== null || lens.radius === 0) return;
    autofocus.follow(slice);
    viewer.staging = autofocus.settled.then(setLens);
  }

  private stage({ clearsBackground, hours, weather, sun, exposure }: typeof PLAIN_LOOK): void {
    const { viewer } = this;
    const { scene, staged } = viewer;
    scene.clearsBackground = clearsBackground;
    scene.sun = sun;
    scene.exposure = exposure === null ? null : [NOON_EXPOSURE * 2 ** exposure, 1];
    staged.hours = hours;
    if (weather !== staged.weather?.kind) staged.weather = weather && changedWeather(viewer.weather.now, weather);
  }
}
