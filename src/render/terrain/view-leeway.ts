import { vec3 } from 'gl-matrix';
import { toSection, type Vec3 } from '../../core/coordinates';
import type { Frustum } from './frustum';

/** A choice lasts at most this many frames, and has the leeway for that if the camera goes on as it has been. */
const MOST_FRAMES = 6;
/** More leeway than this would draw too much that is out of view. */
const MAX_EYE_BLOCKS = 2;
const MAX_SIDE_BLOCKS = 3;

/** An eye, and the directions of the view's four sides. */
class View {
  readonly eye: Vec3 = [Infinity, 0, 0];
  readonly normals = new Float64Array(12);

  set(eye: Vec3, { planes }: Frustum): void {
    vec3.copy(this.eye, eye);
    for (let side = 0; side < 4; side++) {
      const at = side * 4;
      const length = Math.sqrt(planes[at] ** 2 + planes[at + 1] ** 2 + planes[at + 2] ** 2);
      for (let axis = 0; axis < 3; axis++) this.normals[side * 3 + axis] = planes[at + axis] / length;
    }
  }

  /** The most that any side has turned, in radians. */
  turnFrom({ normals: others }: View): number {
    const { normals } = this;
    let most = 0;
    for (let at = 0; at < 12; at += 3) {
      let squared = 0;
      for (let axis = 0; axis < 3; axis++) squared += (normals[at + axis] - others[at + axis]) ** 2;
      most = Math.max(most, squared);
    }
    return Math.sqrt(most);
  }
}

/** Choosing what to draw is most of the page's work, so it is done with some leeway, and holds until that is used up. */
export class ViewLeeway {
  /** In blocks: how far the eye may move, and how far the view's sides may, anywhere that terrain is drawn. */
  eyeBlocks = 0;
  sideBlocks = 0;
  /** The most that terrain lies from the eye. */
  furthest = 0;
  private now = new View();
  private last = new View();
  private readonly chosen = new View();
  private age = 0;

  /** Call once a frame. Returns whether the last choice holds. */
  follow(eye: Vec3, frustum: Frustum, furthest: number): boolean {
    const { last: now, chosen } = this;
    this.last = this.now;
    this.now = now;
    this.furthest = furthest;
    now.set(eye, frustum);
    if (++this.age >= MOST_FRAMES) return false;
    for (let axis = 0; axis < 3; axis++) if (toSection(eye[axis]) !== toSection(chosen.eye[axis])) return false;
    const moved = vec3.distance(eye, chosen.eye);
    return moved <= this.eyeBlocks && moved + now.turnFrom(chosen) * furthest <= this.sideBlocks;
  }

  /** Call before choosing afresh. A camera that is too quick for any choice to hold gets no leeway. */
  renew(frustum: Frustum, hasLeeway: boolean): void {
    const { now, last } = this;
    const moved = vec3.distance(now.eye, last.eye);
    const shifted = moved + now.turnFrom(last) * this.furthest;
    const mayHold = hasLeeway && moved < MAX_EYE_BLOCKS && shifted < MAX_SIDE_BLOCKS;
    this.eyeBlocks = mayHold ? Math.min(moved * (MOST_FRAMES - 0.5), MAX_EYE_BLOCKS) : 0;
    this.sideBlocks = mayHold ? Math.min(shifted * (MOST_FRAMES - 0.5), MAX_SIDE_BLOCKS) : 0;
    this.chosen.set(now.eye, frustum);
    this.age = 0;
  }
}
