import { glMatrix } from 'gl-matrix';
import { lookDirection, type Pose } from '../../core/camera';
import { type Vec3, WORLD_LIMIT } from '../../core/coordinates';
import { clamp, RADIANS_PER_DEGREE, wrap } from '../../core/math';
import type { CameraKind, CameraPose } from '../../api/camera';
import type { Outline } from '../../protocol/subject';
import type { Scene } from '../../render/scene';
import { ISOMETRIC_PITCH, nearestCorner, ORBIT_FOV_DEGREES, slopeOfLens } from './lens';
import { fitInView, flatteringAngle, type Frustum } from './framing';

const ORBIT_SLOPE = Math.tan((ORBIT_FOV_DEGREES / 2) * RADIANS_PER_DEGREE);
/** Beyond the edge of the widest view, so that nothing is behind the eye. */
const ISOMETRIC_EYE_BLOCKS = 800;
const DISTANCE_RANGE = { min: 2, max: 3000 };

function along(point: Vec3, direction: Vec3, distance: number): Vec3 {
  return point.map((value, axis) => clamp(value + direction[axis] * distance, -WORLD_LIMIT, WORLD_LIMIT)) as Vec3;
}

/** A camera that is not the player's. It looks at a target from a distance; a free one turns about itself instead. */
export class PhotoCamera {
  /** See `CameraLook`. */
  lens: number | null = null;
  roll = 0;
  private currentKind: CameraKind = 'orbit';
  private target: Vec3 = [0, 0, 0];
  private yaw = 0;
  private pitch = 0;
  /** Those that it would have if it were not isometric. */
  private usualAngles = { yaw: 0, pitch: 0 };
  /** What was framed, and how that left the camera. Null once it has been put somewhere else. */
  private framing: { subject: Outline; aspect: number; kind: CameraKind; slope: number; placing: string } | null = null;

  constructor(
    pose: Pose,
    public distance: number,
  ) {
    this.placeAt(pose);
  }

  get kind(): CameraKind {
    return this.currentKind;
  }

  /** One that becomes isometric goes to the nearest corner. Unless it is turned from there, it comes back afterwards. */
  set kind(kind: CameraKind) {
    const { yaw, pitch, currentKind, usualAngles: usual } = this;
    if (kind === currentKind) return;
    const isAtCorner =
      glMatrix.equals(wrap(yaw - nearestCorner(usual.yaw) + 180, 360), 180) && glMatrix.equals(pitch, ISOMETRIC_PITCH);
    if (currentKind === 'isometric' && isAtCorner) this.face(usual.yaw, usual.pitch);
    this.currentKind = kind;
    if (kind !== 'isometric') return;
    this.usualAngles = { yaw, pitch };
    this.face(nearestCorner(yaw), ISOMETRIC_PITCH);
  }

  get pose(): Pose {
    const { yaw, pitch } = this;
    const distance = this.kind === 'isometric' ? ISOMETRIC_EYE_BLOCKS : this.distance;
    return { position: along(this.target, lookDirection(yaw, pitch), -distance), yaw, pitch };
  }

  /** Where an ordinary eye would see the same. An isometric one stands much further off. */
  get perspectivePose(): Pose {
    const { yaw, pitch } = this;
    return { position: along(this.target, lookDirection(yaw, pitch), -this.distance), yaw, pitch };
  }

  /** All that says where it is, as a keyframe or a saved camera keeps it. */
  get placement(): CameraPose {
    return { ...this.perspectivePose, distance: this.distance };
  }

  set placement({ distance, ...pose }: CameraPose) {
    this.distance = distance;
    this.placeAt(pose);
  }

  /** Keeps a framed build in the picture, as `reframe` does, when it has grown. */
  refit(subject: Outline): void {
    const { framing, yaw, pitch } = this;
    if (framing?.placing === this.placing) this.frame(subject, framing.aspect, { yaw, pitch });
    else if (framing) framing.subject = subject;
  }

  /** Turns to these angles. A build that still fills the picture as it was framed is fitted afresh. */
  face(yaw: number, pitch: number): void {
    const { framing } = this;
    if (framing?.placing === this.placing && this.kind !== 'free')
      this.frame(framing.subject, framing.aspect, { yaw, pitch });
    else this.turn(yaw - this.yaw, pitch - this.pitch);
  }

  placeAt({ position, yaw, pitch }: Pose): void {
    this.framing = null;
    this.target = along(position, lookDirection(yaw, pitch), this.distance);
    [this.yaw, this.pitch] = [yaw, pitch];
  }

  /** Fills the picture with a build. */
  frame(subject: Outline, aspect: number, from: Partial<Pose> = {}): void {
    this.turnTo(from, flatteringAngle(subject));
    Object.assign(this, this.fit(subject, aspect));
    this.framing = { subject, aspect, kind: this.kind, slope: this.slope, placing: this.placing };
  }

  /** Takes the angles that were asked for, and for the rest those that suit its kind. From straight above, north is up. */
  turnTo({ yaw, pitch }: Partial<Pose>, usual: Pick<Pose, 'yaw' | 'pitch'>): void {
    const isIsometric = this.kind === 'isometric';
    if (yaw === undefined && pitch === undefined) this.usualAngles = { yaw: usual.yaw, pitch: usual.pitch };
    this.pitch = pitch ?? (isIsometric ? ISOMETRIC_PITCH : usual.pitch);
    this.yaw = yaw ?? (!isIsometric ? usual.yaw : pitch === 90 ? 180 : nearestCorner(usual.yaw));
  }

  /** Keeps a framed build in a picture whose shape or lens has changed, with any turn or zoom that was made since. */
  reframe(aspect: number): void {
    const { framing, kind, slope, yaw, pitch } = this;
    // A picture that is not laid out has no shape.
    if (!framing || !(aspect > 0 && aspect < Infinity)) return;
    if (aspect === framing.aspect && kind === framing.kind && slope === framing.slope) return;
    if (framing.placing === this.placing) return this.frame(framing.subject, aspect, { yaw, pitch });
    if (kind !== 'free')
      this.zoom(
        this.fit(framing.subject, aspect).distance / this.fit(framing.subject, framing.aspect, framing.slope).distance,
      );
    Object.assign(framing, { aspect, kind, slope });
  }

  /** Half the picture's height, over the distance. */
  private get slope(): number {
    return this.lens === null || this.kind === 'isometric' ? ORBIT_SLOPE : slopeOfLens(this.lens);
  }

  /** The same, as it is drawn: a free camera with no lens of its own sees as the player does. */
  private viewSlope(fovDegrees: number): number {
    return this.kind === 'free' && this.lens === null ? Math.tan((fovDegrees / 2) * RADIANS_PER_DEGREE) : this.slope;
  }

  private get placing(): string {
    return [...this.target, this.distance, wrap(this.yaw, 360), this.pitch].map((value) => value.toFixed(3)).join();
  }

  frustum(aspect: number, slope = this.slope): Frustum {
    return { axes: this.axes(), slope, aspect, isOrthographic: this.kind === 'isometric' };
  }

  private fit(subject: Outline, aspect: number, slope = this.slope): { target: Vec3; distance: number } {
    const { target, distance } = fitInView(subject, this.frustum(aspect, slope));
    return { target, distance: Math.max(distance, DISTANCE_RANGE.min) };
  }

  /** In degrees. */
  turn(right: number, down: number): void {
    const eye = this.pose.position;
    this.yaw = wrap(this.yaw + right + 180, 360) - 180;
    this.pitch = clamp(this.pitch + down, -90, 90);
    if (this.kind === 'free') this.target = along(eye, lookDirection(this.yaw, this.pitch), this.distance);
  }

  /** Above 1 it goes further off. */
  zoom(factor: number): void {
    const wanted = clamp(this.distance * factor, DISTANCE_RANGE.min, DISTANCE_RANGE.max);
    if (this.kind === 'free') this.target = along(this.target, this.axes()[2], this.distance - wanted);
    else this.distance = wanted;
  }

  /** Slides across the picture, by shares of its height. */
  pan(right: number, up: number): void {
    const blocks = this.distance * this.slope * 2;
    const axes = this.axes();
    this.target = along(along(this.target, axes[0], right * blocks), axes[1], up * blocks);
  }

  /** Level, as a player flies. The further off it looks, the faster it goes. */
  fly(forward: number, right: number, up: number): void {
    const { yaw } = this.pose;
    const blocks = Math.max(this.distance * 0.4, 8);
    const moved = along(this.target, lookDirection(yaw, 0), forward * blocks);
    this.target = along(along(moved, lookDirection(yaw + 90, 0), right * blocks), [0, 1, 0], up * blocks);
  }

  /** `widening` is how many times the picture's height the scene is to show. */
  aim(scene: Scene, fovDegrees: number, widening = 1): void {
    scene.camera = { ...this.pose, roll: this.roll };
    scene.focus = this.kind === 'free' ? null : this.target;
    scene.fovFactor = (2 * Math.atan(this.viewSlope(fovDegrees) * widening)) / RADIANS_PER_DEGREE / fovDegrees;
    scene.orthographicRadius = this.kind === 'isometric' ? this.distance * ORBIT_SLOPE * widening : 0;
  }

  /** The line of sight through a point of the picture, measured from its middle in halves of its height. */
  rayThrough(right: number, up: number, fovDegrees: number): { origin: Vec3; direction: Vec3 } {
    const [rightward, upward, forward] = this.axes();
    const aside = (from: Vec3, scale: number): Vec3 => along(along(from, rightward, right * scale), upward, up * scale);
    // Clear of what is framed, but nearer than the isometric eye, from which a ray would load much empty land.
    const start = along(this.target, forward, -2 * this.distance);
    if (this.kind === 'isometric') return { origin: aside(start, this.distance * ORBIT_SLOPE), direction: forward };
    const direction = aside(forward, this.viewSlope(fovDegrees));
    return { origin: this.pose.position, direction: along([0, 0, 0], direction, 1 / Math.hypot(...direction)) };
  }

  private axes(): [right: Vec3, up: Vec3, forward: Vec3] {
    const { yaw, pitch, roll } = this;
    const [right, up] = [lookDirection(yaw + 90, 0), lookDirection(yaw, pitch - 90)];
    const leaning = (degrees: number): Vec3 =>
      along(
        along([0, 0, 0], up, Math.cos(degrees * RADIANS_PER_DEGREE)),
        right,
        Math.sin(degrees * RADIANS_PER_DEGREE),
      );
    return [leaning(roll + 90), leaning(roll), lookDirection(yaw, pitch)];
  }
}
