import { SECTION_VOLUME, type Vec3 } from '../../../../core/coordinates';
import { FULL_SKY, SKY_SHIFT } from '../../../../core/light-value';
import { wrap } from '../../../../core/math';
import { Layer } from '../../../../engine/blocks/definition';
import { FAR_KIND, FarKind, farQuad } from '../../../../engine/blocks/far-look';
import { STATE_LIMIT } from '../../../../engine/blocks/state-registry';
import { COVERED_FACES, IS_FLUID_BLOCK, LAYER } from '../../../../engine/blocks/state-tables';
import { AIR } from '../../../../engine/blocks/states';
import { ONLY_AIR } from '../../../../engine/world/paletted-blocks';
import { type Section, unlitSection } from '../../../../engine/world/section';
import type { World } from '../../../../engine/world/world';
import type { Gpu } from '../../../gl/context';
import { createTexture, type Texture } from '../../../gl/texture';
import type { TextureLayers } from '../../../textures/texture-layers';
import { NEAR_RADIUS, VOLUME_HEIGHT, VOLUME_WIDTH, VOXEL, VoxelKind } from './voxel-layout';

const SECTIONS: Vec3 = [VOLUME_WIDTH / 16, VOLUME_HEIGHT / 16, VOLUME_WIDTH / 16];
const LAYER_CELLS = 16 * 16;
const UNLOADED = VoxelKind.unloaded << VOXEL.kind.shift;
const LEAST_BLOCK = VoxelKind.leaves << VOXEL.kind.shift;
const LEAST_SOLID = VoxelKind.solid << VOXEL.kind.shift;
const ABOVE_THE_WORLD: Section = { ...unlitSection(ONLY_AIR), uniformLight: FULL_SKY };

/** In blocks, along one axis. */
const gapTo = (section: number, from: number): number => Math.abs(section * 16 + 8 - from) - 8;

function kindOf(state: number): number {
  const shape = FAR_KIND[state];
  if (shape === FarKind.nothing) return VoxelKind.air;
  if (shape === FarKind.leaves) return VoxelKind.leaves;
  if (shape === FarKind.water || LAYER[state] === Layer.translucent) return VoxelKind.clear;
  return COVERED_FACES[state] || IS_FLUID_BLOCK[state] || shape === FarKind.cover ? VoxelKind.solid : VoxelKind.porous;
}

/** Keeps the blocks round a centre in a 3D texture, whose axes are x, z and y. */
export class VoxelGrid {
  readonly texture: Texture;
  /** Its least corner, in sections. */
  readonly corner: Vec3 = [0, 0, 0];
  /** The heights between which it has any block. The second is past the end. */
  lowest = 0;
  highest = 0;
  /** The last update left nothing to upload. */
  isCurrent = false;
  /** The last update found a section changed, and not just new to the grid. */
  wasEdited = false;
  /** Such a section reaches within `NEAR_RADIUS` of the centre. */
  wasEditedNearby = false;
  /** What each place holds. The page replaces a section whenever its blocks or its light change. */
  private readonly held: (Section | null | undefined)[] = [];
  /** By state: its voxel, or −1 until it is first met. */
  private readonly voxelOfState = new Int32Array(STATE_LIMIT);
  private generation = -1;
  private readonly voxels = new Uint16Array(SECTION_VOLUME);
  private readonly palette = new Int32Array(SECTION_VOLUME);

  constructor(
    private readonly gpu: Gpu,
    private readonly layers: TextureLayers,
  ) {
    this.texture = createTexture(gpu, VOLUME_WIDTH, VOLUME_WIDTH, {
      format: gpu.gl.R16UI,
      slices: VOLUME_HEIGHT,
      repeats: true,
    });
  }

  /** Uploads at most `budget` sections. */
  update(world: World, centre: Vec3, budget: number): void {
    const { corner, held } = this;
    if (this.generation !== this.layers.generation) {
      this.generation = this.layers.generation;
      this.voxelOfState.fill(-1);
      held.length = 0;
    }
    let wasSettled = this.isCurrent;
    for (let axis = 0; axis < 3; axis++) {
      const least = Math.round(centre[axis] / 16) - SECTIONS[axis] / 2;
      wasSettled &&= corner[axis] === least;
      corner[axis] = least;
    }
    this.lowest = corner[1] * 16 + VOLUME_HEIGHT;
    this.highest = corner[1] * 16;
    let left = budget;
    let nearest = Infinity;
    for (let z = corner[2]; z < corner[2] + SECTIONS[2]; z++) {
      for (let x = corner[0]; x < corner[0] + SECTIONS[0]; x++) {
        const sections = world.column(x, z)?.sections;
        const columnPlace = (wrap(z, SECTIONS[2]) * SECTIONS[0] + wrap(x, SECTIONS[0])) * SECTIONS[1];
        for (let y = corner[1]; y < corner[1] + SECTIONS[1]; y++) {
          const index = y - world.range.minSection;
          const section = sections && index >= 0 ? (sections[index] ?? ABOVE_THE_WORLD) : null;
          if (section && (section.indices || section.palette[0] !== AIR)) {
            this.lowest = Math.min(this.lowest, y * 16);
            this.highest = Math.max(this.highest, y * 16 + 16);
          }
          const place = columnPlace + wrap(y, SECTIONS[1]);
          if (held[place] === section || left-- <= 0) continue;
          held[place] = section;
          this.upload(x, y, z, section);
          nearest = Math.min(nearest, Math.max(gapTo(x, centre[0]), gapTo(y, centre[1]), gapTo(z, centre[2])));
        }
      }
    }
    this.isCurrent = left >= 0;
    this.wasEdited = wasSettled && left < budget;
    this.wasEditedNearby = wasSettled && nearest < NEAR_RADIUS;
  }

  private upload(x: number, y: number, z: number, section: Section | null): void {
    const { gl, state } = this.gpu;
    if (section) this.convert(section);
    else this.voxels.fill(UNLOADED);
    const [u, v, w] = [wrap(x * 16, VOLUME_WIDTH), wrap(z * 16, VOLUME_WIDTH), wrap(y * 16, VOLUME_HEIGHT)];
    state.bindForUpload(this.texture);
    gl.texSubImage3D(gl.TEXTURE_3D, 0, u, v, w, 16, 16, 16, gl.RED_INTEGER, gl.UNSIGNED_SHORT, this.voxels);
  }

  private convert({ palette: states, indices, light, uniformLight }: Section): void {
    const { voxels, palette } = this;
    // A negative one is a carpet or the like.
    for (let place = 0; place < states.length; place++)
      palette[place] = this.voxelOf(states[place]) * (FAR_KIND[states[place]] === FarKind.cover ? -1 : 1);
    for (let cell = 0; cell < SECTION_VOLUME; cell++) {
      const voxel = palette[indices ? indices[cell] : 0];
      voxels[cell] = voxel >= LEAST_BLOCK ? voxel : (light ? light[cell] : uniformLight) >> SKY_SHIFT;
      // Its own cell stays open, and the block under it takes its colour.
      if (voxel < 0 && cell >= LAYER_CELLS && voxels[cell - LAYER_CELLS] >= LEAST_SOLID)
        voxels[cell - LAYER_CELLS] = -voxel;
    }
  }

  private voxelOf(state: number): number {
    if (this.voxelOfState[state] >= 0) return this.voxelOfState[state];
    const kind = kindOf(state);
    const quad = kind === VoxelKind.air ? undefined : farQuad(state, true);
    if (!quad) return (this.voxelOfState[state] = VoxelKind.air);
    // A texture whose number does not fit bounces light as the stand-in does.
    const layer = this.layers.layerOf(quad.texture);
    const look = (layer < 1 << VOXEL.textureLayer.bits ? layer : 0) | (quad.tint << VOXEL.tint.shift);
    return (this.voxelOfState[state] = look | (kind << VOXEL.kind.shift));
  }
}
