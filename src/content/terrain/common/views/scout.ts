import { tabulate } from '../../../../engine/blocks/state-tables';
import { lookDirection, type Pose } from '../../../../core/camera';
import type { Vec3 } from '../../../../core/coordinates';
import { RADIANS_PER_DEGREE } from '../../../../core/math';
import { AIR } from '../../../../engine/blocks/states';
import { UNLOADED, World } from '../../../../engine/world/world';
import { Site } from '../biome';
import { RANGE, WORLD_HEIGHT } from '../levels';
import type { Column } from '../../../../engine/world/column';
import type { CaveField } from '../caves/cave-field';
import { BLOCK, SNOW_LAYERS } from '../palette';
import type { Terrain } from '../terrain';

export const EYE_HEIGHT = 1.62;

/** The picture that views are composed for: 70° high at 16:9, sampled by a grid of rays. */
const HALF_HEIGHT = Math.tan(35 * RADIANS_PER_DEGREE);
const HALF_WIDTH = (HALF_HEIGHT * 16) / 9;
export const RAYS_ACROSS = 13;
const RAYS_DOWN = 8;
const STEP_BLOCKS = 0.5;

/** 1 for what a ray passes through: air and land plants below eye level. */
const IS_CLEAR = tabulate(Uint8Array, ({ id, block, properties }) => {
  const isTall = properties.half === 'upper' || block.name === 'sugar_cane';
  return Number(
    id === AIR || (Array.isArray(block.collision) && block.collision.length === 0 && !block.fluid && !isTall),
  );
});

export function isClear(state: number): boolean {
  return IS_CLEAR[state] === 1 || state === SNOW_LAYERS[1];
}

/** What a ray meets. For the sky, the state is air and the distance infinite. */
export interface Hit {
  state: number;
  distance: number;
  position: Vec3;
  /** A step back along the ray, in front of the face that it met. */
  outside: Vec3;
}

/** What a scout needs of a generator. */
export interface ScoutedWorld {
  readonly terrain: Terrain;
  readonly caves: Pick<CaveField, 'sample'>;
  generate(columnX: number, columnZ: number): Column;
}

/** Looks around a world, generating columns as it needs them. */
export class Scout {
  readonly terrain: Terrain;
  private readonly loaded = new World(RANGE);
  private readonly site = new Site();

  /** What lies beyond `sightBlocks` counts as sky. */
  constructor(
    readonly world: ScoutedWorld,
    private readonly sightBlocks = 215,
  ) {
    this.terrain = world.terrain;
  }

  blockAt(x: number, y: number, z: number): number {
    const state = this.loaded.getBlock(Math.floor(x), Math.floor(y), Math.floor(z));
    if (state !== UNLOADED) return state;
    this.loaded.add(this.world.generate(Math.floor(x) >> 4, Math.floor(z) >> 4));
    return this.blockAt(x, y, z);
  }

  /** Valid until the next call, and without a slope. */
  siteAt(x: number, z: number): Site {
    this.terrain.survey(Math.floor(x), Math.floor(z), this.site);
    return this.site;
  }

  /** The y of the top block of the ground, or of the water over it. */
  surfaceY(x: number, z: number): number {
    return Math.max(this.terrain.heightAt(x, z), this.terrain.waterAt(x, z));
  }

  /** Whether the eye's block and the 26 around it hold nothing but `medium`. */
  hasRoom([x, y, z]: Vec3, medium = AIR): boolean {
    for (let cell = 0; cell < 27; cell++) {
      const state = this.blockAt(x + (cell % 3) - 1, y + Math.floor(cell / 9) - 1, z + (Math.floor(cell / 3) % 3) - 1);
      // A standing player's eye has grass and snow at its feet.
      const isUnderfoot = cell < 9 && medium === AIR && (isClear(state) || SNOW_LAYERS.includes(state));
      if (state !== medium && !isUnderfoot) return false;
    }
    return true;
  }

  /** Follows a ray through generated blocks for `exactBlocks`, and from there over the bare height field. */
  cast(eye: Vec3, direction: Vec3, exactBlocks: number, medium = AIR): Hit {
    const position: Vec3 = [0, 0, 0];
    const hit = (state: number, distance: number): Hit => {
      const outside = position.map((part, axis) => part - direction[axis] * STEP_BLOCKS) as Vec3;
      return { state, distance, position, outside };
    };
    for (let distance = STEP_BLOCKS; distance < this.sightBlocks;) {
      for (let axis = 0; axis < 3; axis++) position[axis] = eye[axis] + direction[axis] * distance;
      const [x, y, z] = position;
      if (y >= WORLD_HEIGHT) break;
      if (distance <= exactBlocks) {
        const state = this.blockAt(x, y, z);
        if (medium === AIR ? !isClear(state) : state !== medium) return hit(state, distance);
        distance += STEP_BLOCKS;
      } else {
        const clearance = y - 1 - this.surfaceY(x, z);
        if (clearance < 0) return hit(this.surfaceAt(x, z), distance);
        distance += Math.max(3, clearance * 0.6);
      }
    }
    return hit(AIR, Infinity);
  }

  /** What each part of the picture shows. */
  frame({ position, yaw, pitch }: Pose, exactBlocks: number, medium = AIR): Hit[] {
    const [forward, right, up] = [
      lookDirection(yaw, pitch),
      lookDirection(yaw + 90, 0),
      lookDirection(yaw, pitch - 90),
    ];
    return Array.from({ length: RAYS_ACROSS * RAYS_DOWN }, (_, ray) => {
      const across = ((((ray % RAYS_ACROSS) + 0.5) / RAYS_ACROSS) * 2 - 1) * HALF_WIDTH;
      const rise = (1 - ((Math.floor(ray / RAYS_ACROSS) + 0.5) / RAYS_DOWN) * 2) * HALF_HEIGHT;
      const length = Math.hypot(1, across, rise);
      const direction = forward.map((part, axis) => (part + right[axis] * across + up[axis] * rise) / length) as Vec3;
      return this.cast(position, direction, exactBlocks, medium);
    });
  }

  private surfaceAt(x: number, z: number): number {
    const site = this.terrain.siteAt(Math.floor(x), Math.floor(z), this.site);
    return site.height < site.waterY ? BLOCK.water : this.terrain.topBlockAt(site, this.terrain.groundAt(site));
  }
}
