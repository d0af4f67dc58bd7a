import { isWithinViewDistance, toSection, type Vec3 } from '../../core/coordinates';
import { clamp } from '../../core/math';
import type { Gpu } from '../gl/context';
import { createTexture, type Texture } from '../gl/texture';
import { MAX_SHOWROOM_DISTANCE } from '../settings';
import type { ResidentColumn, TerrainStore } from '../terrain/terrain-store';

/** A column past the view distance is still drawn while it fades, and one more ring is always empty. */
export const COVER_RADIUS = MAX_SHOWROOM_DISTANCE + 2;
const SIDE = COVER_RADIUS * 2 + 1;
/** Rows are padded as GL unpacks them. */
const ROW_BYTES = Math.ceil(SIDE / 4) * 4;
const FULL = 255;

/**
 * How much of each column round the player is drawn by near terrain. Far terrain draws the rest of its pixels, by the
 * same dither, so one dissolves into the other and nothing is drawn twice.
 */
export class NearCover {
  readonly texture: Texture;
  centreX = 0;
  centreZ = 0;
  private readonly shares = new Uint8Array(ROW_BYTES * SIDE);
  private readonly dissolving: ResidentColumn[] = [];
  private radius = 0;
  private hasChanged = false;

  constructor(
    private readonly gpu: Gpu,
    private readonly store: TerrainStore,
  ) {
    this.texture = createTexture(gpu, SIDE, SIDE, { format: 'R8' });
  }

  /**
   * Moves each column's `share` by up to `step`. Without `isChoosing`, the centre and the columns that are drawn are
   * those of the last frame, so only those that were then dissolving can change.
   */
  update(centre: Vec3, viewDistance: number, step: number, isChoosing: boolean): void {
    const { shares, store, dissolving } = this;
    const radius = viewDistance + 1;
    this.hasChanged = radius !== this.radius;
    if (isChoosing) {
      this.centreX = toSection(centre[0]);
      this.centreZ = toSection(centre[2]);
      if (this.hasChanged) shares.fill(0);
      this.radius = radius;
      dissolving.length = 0;
      for (let z = -radius; z <= radius; z++) {
        for (let x = -radius; x <= radius; x++) {
          const column = isWithinViewDistance(x, z, radius) ? store.column(this.centreX + x, this.centreZ + z) : null;
          if (column && column.share !== Number(isWithinViewDistance(x, z, viewDistance))) dissolving.push(column);
          else this.show(x, z, column ? column.share : 0);
        }
      }
    }
    for (let index = 0; index < dissolving.length; index++) {
      const column = dissolving[index];
      const x = column.x - this.centreX;
      const z = column.z - this.centreZ;
      const wanted = Number(isWithinViewDistance(x, z, viewDistance));
      this.show(x, z, (column.share = clamp(wanted, column.share - step, column.share + step)));
    }
    if (!this.hasChanged) return;
    const { gl, state } = this.gpu;
    state.bindForUpload(this.texture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, SIDE, SIDE, gl.RED, gl.UNSIGNED_BYTE, shares);
  }

  /** Of a square of columns, by its least and its side. */
  coverOf(columnX: number, columnZ: number, side: number): 'none' | 'some' | 'all' {
    const west = columnX - this.centreX;
    const north = columnZ - this.centreZ;
    let some = 0;
    let full = 0;
    for (let z = Math.max(north, -this.radius); z < Math.min(north + side, this.radius + 1); z++) {
      for (let x = Math.max(west, -this.radius); x < Math.min(west + side, this.radius + 1); x++) {
        const share = this.shares[(z + COVER_RADIUS) * ROW_BYTES + x + COVER_RADIUS];
        some += share;
        if (share === FULL) full++;
      }
    }
    return full === side * side ? 'all' : some > 0 ? 'some' : 'none';
  }

  private show(x: number, z: number, share: number): void {
    const at = (z + COVER_RADIUS) * ROW_BYTES + x + COVER_RADIUS;
    const level = Math.ceil(share * FULL);
    this.hasChanged ||= this.shares[at] !== level;
    this.shares[at] = level;
  }
}
