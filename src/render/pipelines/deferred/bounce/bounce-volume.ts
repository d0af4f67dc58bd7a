import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../../../core/coordinates';
import { clamp, wrap } from '../../../../core/math';
import type { Geometry } from '../../../graph/pass';
import type { FrameContext, RendererParts } from '../../../render-pipeline';
import type { Scene } from '../../../scene';
import { plainQuads } from '../../../terrain/draw-list';
import { VoxelGrid } from './voxel-grid';
import { BATCH_SLICES, BATCHES_A_SWEEP, FIRST_NEAR_BATCH, VOLUME_HEIGHT, VOLUME_WIDTH } from './voxel-layout';

/** In play, the whole volume is traced afresh in this long, a few of its heights in each frame. */
const SWEEP_SECONDS = 0.4;
/** For this long after an edit, it is traced twice as fast. */
const HURRIED_SECONDS = 1.5;
/** After an edit near the eye, so many frames sweep the cells there. A white room has gone dark by then. */
const NEAR_SWEEPS = 16;
const MOST_SLICES_A_FRAME = 8;
const MOST_SECTIONS_A_FRAME = 16;
/** After a longer jump, what the volume holds is the light of another place. */
const JUMP_BLOCKS = 24;
const FADE_IN_SECONDS = 0.4;

/** Decides which part of the bounced light each frame traces. */
export class BounceVolume {
  readonly grid: VoxelGrid;
  readonly geometries: Record<'bounceSlices', Geometry>;
  /** This frame traces all of it from nothing, as a still picture must. */
  isExact = false;
  /** This frame starts from nothing, at once or by a sweep. */
  restarts = false;
  private sliceCount = 0;
  private nextSlice = 0;
  /** How many slices have been traced since the last restart. */
  private swept = 0;
  private hurriesForSeconds = 0;
  private nearSweepsLeft = 0;
  private readonly centre: Vec3 = [Infinity, 0, 0];

  constructor({ gpu, store, vertexArray }: RendererParts) {
    this.grid = new VoxelGrid(gpu, store.layers);
    this.geometries = {
      bounceSlices: plainQuads(gpu, vertexArray, (batch) =>
        batch >= FIRST_NEAR_BATCH
          ? BATCH_SLICES
          : clamp(this.sliceCount - (batch % BATCHES_A_SWEEP) * BATCH_SLICES, 0, BATCH_SLICES),
      ),
    };
  }

  runsBatch(batch: number): boolean {
    return batch >= FIRST_NEAR_BATCH ? this.nearSweepsLeft > 0 : batch === 0 || this.isExact;
  }

  /** Call before the textures are brought up to date, since the grid may name new ones. */
  gather({ surroundings, focus, camera }: Scene, isExact: boolean): void {
    const centre = focus ?? camera.position;
    this.isExact = isExact;
    this.restarts = isExact || vec3.distance(centre, this.centre) > JUMP_BLOCKS;
    vec3.copy(this.centre, centre);
    if (surroundings) this.grid.update(surroundings, centre, isExact ? Infinity : MOST_SECTIONS_A_FRAME);
  }

  update({ scene, frame, historyIsReset, repeatsLastFrame }: FrameContext): void {
    const { camera, elapsedSeconds } = scene;
    const { corner, lowest, highest } = this.grid;
    const { volumeCorner, volumeOrigin, bounceShare, firstSlice, hasBounceHistory } = frame.uniforms.fields;
    for (let axis = 0; axis < 3; axis++) {
      volumeCorner[axis] = corner[axis] * 16 - camera.position[axis];
      volumeOrigin[axis] = wrap(corner[axis] * 16, axis === 1 ? VOLUME_HEIGHT : VOLUME_WIDTH);
    }
    if (repeatsLastFrame) return;
    this.restarts ||= historyIsReset;
    if (this.restarts) this.swept = this.nextSlice = bounceShare[0] = 0;
    hasBounceHistory[0] = Number(this.swept >= VOLUME_HEIGHT);
    const nearSweeps = this.grid.wasEditedNearby ? NEAR_SWEEPS : this.nearSweepsLeft - 1;
    this.nearSweepsLeft = hasBounceHistory[0] ? nearSweeps : 0;
    if (this.isExact) {
      firstSlice[0] = Math.max(lowest - corner[1] * 16 - 1, 0);
      // Two layers of air hold light, and the blur needs one more.
      this.sliceCount = Math.max(Math.min(highest - corner[1] * 16 + 2, VOLUME_HEIGHT) + 1 - firstSlice[0], 0);
      // Play goes on from here, since its first blur takes the two heights that were traced last.
      this.nextSlice = (volumeOrigin[1] + firstSlice[0] + this.sliceCount) % VOLUME_HEIGHT;
      this.swept = VOLUME_HEIGHT;
      bounceShare[0] = 1;
      return;
    }
    if (hasBounceHistory[0]) bounceShare[0] = Math.min(bounceShare[0] + elapsedSeconds / FADE_IN_SECONDS, 1);
    this.hurriesForSeconds = this.grid.wasEdited ? HURRIED_SECONDS : this.hurriesForSeconds - elapsedSeconds;
    const sweeps = (elapsedSeconds / SWEEP_SECONDS) * (this.hurriesForSeconds > 0 ? 2 : 1);
    const wanted = clamp(Math.round(VOLUME_HEIGHT * sweeps), 1, MOST_SLICES_A_FRAME);
    // The first sweep waits for the blocks, or it would trace those of the last place.
    this.sliceCount = this.swept > 0 || this.grid.isCurrent ? wanted : 0;
    // Slices are counted in the atlas, so that none is skipped as the volume moves up or down.
    firstSlice[0] = wrap(this.nextSlice - volumeOrigin[1], VOLUME_HEIGHT);
    this.nextSlice = (this.nextSlice + this.sliceCount) % VOLUME_HEIGHT;
    this.swept += this.sliceCount;
  }
}
