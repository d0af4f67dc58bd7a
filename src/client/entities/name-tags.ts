// The other players' names, over their heads. They are the page's own text, so they are sharp in any script, and in no picture.
import { mat4, vec3 } from 'gl-matrix';
import type { Vec3 } from '../../core/coordinates';
import { RADIANS_PER_DEGREE, smoothstep } from '../../core/math';
import type { PlayerDetails } from '../../engine/entities/entity';
import { createRayHit, raycast } from '../../engine/physics/raycast';
import { cameraToWorld } from '../../render/frame/camera-matrices';
import type { Cover } from '../view/cover';
import type { Viewer } from '../view/viewer';
import type { Replica } from './replica';

export const NAME_TAG_STYLES = `
  :host { contain: strict; }
  div {
    position: absolute; left: 0; top: 0; max-width: 16em; height: 20px; padding: 0 6px; border-radius: 4px; overflow: hidden;
    font: 600 14px/20px system-ui, sans-serif; white-space: pre; text-overflow: ellipsis; letter-spacing: normal; text-transform: none;
    color: #fff; background: rgb(10 13 19 / 55%); transition: opacity 0.15s linear; will-change: transform, opacity;
  }`;

const MAX_TAGS = 24;
const TAG_PIXELS = 20;
/** From the feet. It does not follow a crouch, which would make it jump. */
const HEIGHT_BLOCKS = 1.95;
const FADE_BLOCKS = [40, 64] as const;
const NEAREST_BLOCKS = 0.6;
/** What is left of its opacity. */
const BEHIND_BLOCKS = 0.4;
const SNEAKING = 0.4;
/** Whether it is behind blocks is looked at this often. */
const LOOK_SECONDS = 0.15;

/** Where a player's name would be on the screen, in CSS pixels. */
interface Spot {
  replica: Replica;
  x: number;
  y: number;
  distance: number;
}

interface Tag extends Omit<Spot, 'replica'> {
  element: HTMLElement;
  name: string;
  width: number;
  opacity: number;
  isBehindBlocks: boolean;
  lookedAtSeconds: number;
}

const view = mat4.create();
const offset: Vec3 = [0, 0, 0];
const hit = createRayHit();
const byDistance = (a: Spot, b: Spot): number => a.distance - b.distance;

/** Of those in view, the nearest few have a name, and one that a nearer name would cover is left out. */
export class NameTags {
  private readonly tags = new Map<Replica, Tag>();

  constructor(
    private readonly cover: Pick<Cover, 'root' | 'width' | 'height'>,
    private readonly viewer: Pick<Viewer, 'scene' | 'nearby' | 'entities' | 'settings'>,
  ) {}

  /** Call after each frame is drawn. */
  arrange(): void {
    const { tags } = this;
    const spots = this.findSpots().sort(byDistance).slice(0, MAX_TAGS);
    for (const [replica, { element }] of tags)
      if (!spots.some((spot) => spot.replica === replica) && tags.delete(replica)) element.remove();
    const shown: Tag[] = [];
    for (const spot of spots) {
      const { name, isSneaking } = spot.replica.entity.player as PlayerDetails;
      const tag = this.place(spot, name);
      const isCovered = shown.some(
        ({ x, y, width }) => Math.abs(x - tag.x) < (width + tag.width) / 2 && Math.abs(y - tag.y) < TAG_PIXELS,
      );
      if (!isCovered) shown.push(tag);
      const share = (tag.isBehindBlocks ? BEHIND_BLOCKS : 1) * (isSneaking ? SNEAKING : 1);
      const opacity = isCovered ? 0 : Math.round((1 - smoothstep(...FADE_BLOCKS, tag.distance)) * share * 20) / 20;
      if (opacity !== tag.opacity) tag.element.style.opacity = String((tag.opacity = opacity));
    }
  }

  private findSpots(): Spot[] {
    const { scene, entities, settings } = this.viewer;
    const { width, height } = this.cover;
    const pixels = height / 2 / Math.tan((settings.fov * scene.fovFactor * RADIANS_PER_DEGREE) / 2);
    mat4.transpose(view, cameraToWorld(view, scene.camera));
    const spots: Spot[] = [];
    for (const replica of entities.players.keys()) {
      if (!replica.instance || replica.instance.isHidden) continue;
      const distance = vec3.length(this.toHead(replica));
      vec3.transformMat4(offset, offset, view);
      const depth = -offset[2];
      if (distance > FADE_BLOCKS[1] || depth < NEAREST_BLOCKS) continue;
      const x = width / 2 + (offset[0] / depth) * pixels;
      const y = height / 2 - (offset[1] / depth) * pixels;
      if (x > 0 && x < width && y > 0 && y < height + TAG_PIXELS) spots.push({ replica, x, y, distance });
    }
    return spots;
  }

  /** From the camera. */
  private toHead({ instance }: Replica): Vec3 {
    vec3.subtract(offset, instance?.position ?? offset, this.viewer.scene.camera.position);
    offset[1] += HEIGHT_BLOCKS;
    return offset;
  }

  private place({ replica, x, y, distance }: Spot, name: string): Tag {
    const { scene, nearby } = this.viewer;
    const tag = this.tags.get(replica) ?? this.add(replica);
    if (tag.name !== name) tag.element.textContent = tag.name = name;
    if (Math.abs(scene.animationSeconds - tag.lookedAtSeconds) > LOOK_SECONDS) {
      tag.lookedAtSeconds = scene.animationSeconds;
      tag.width = tag.element.offsetWidth;
      // To the face, since the name of somebody in a low room is in its ceiling.
      this.toHead(replica)[1] -= 0.5;
      const reach = vec3.length(offset);
      vec3.normalize(offset, offset);
      tag.isBehindBlocks = raycast(nearby, scene.camera.position, offset, reach, 'collision', hit) !== null;
    }
    // Text between two pixels is blurred.
    const snapped = (pixels: number): number => Math.round(pixels * devicePixelRatio) / devicePixelRatio;
    tag.element.style.transform = `translate(${snapped(x - tag.width / 2)}px, ${snapped(y - TAG_PIXELS)}px)`;
    return Object.assign(tag, { x, y, distance });
  }

  private add(replica: Replica): Tag {
    const element = this.cover.root.appendChild(Object.assign(document.createElement('div'), { dir: 'auto' }));
    element.style.opacity = '0';
    const unplaced = { x: 0, y: 0, distance: 0, width: 0, opacity: 0 };
    const tag = { element, name: '', ...unplaced, isBehindBlocks: false, lookedAtSeconds: -Infinity };
    this.tags.set(replica, tag);
    return tag;
  }
}
