import { vec3 } from 'gl-matrix';
import { toSection, type Vec3 } from '../../core/coordinates';
import { FloatTable } from '../entities/float-table';
import type { Gpu } from '../gl/context';
import { defineRecord } from '../gl/float-record';
import type { Geometry } from '../graph/pass';
import type { Scene } from '../scene';
import { plainQuads } from '../terrain/draw-list';
import {
  distanceToBox,
  MOST_BATCHES,
  MOTIONS,
  type ParticleBatch,
  type ParticleLook,
  type Particles,
  type PlacedArea,
} from './particle-batch';

export const LOOK_RECORD = defineRecord(
  'Look',
  { motion: 1, speed: 1, size: 1, reach: 1 },
  { wingbeats: 1, gliding: 1, scatter: 1, glow: 1 },
  { blinkSeconds: 1, onlyInBeams: 1, spriteSide: 1, batch: 1 },
);
/** `look` is the texel at which that record starts. Its sprite follows it. */
export const AREA_RECORD = defineRecord(
  'Area',
  { corner: 3, look: 1 },
  { size: 3, seed: 1 },
  { color: 1, light: 1, count: 1 },
);
/** Two for each wing, and one for the body. */
export const WINGED_QUADS = 5;
/** A quad is listed as its area's number times this, plus its own number in the area. */
export const QUADS_AN_AREA = 4096;
const MOST_AREAS = 4096;
const MOST_QUADS = 32_768;
/** The table holds what can be seen from anywhere this near to where it was written. */
const LEEWAY_BLOCKS = 3;

const quadsEach = (look: ParticleLook): number => (look.wingbeats > 0 ? WINGED_QUADS : 1);

/**
 * Keeps a scene's particles on the GPU, in one table: the looks, then the areas that are in reach, and then a number
 * for each quad. The vertex shader moves them, so a frame sends only each batch's amount.
 */
export class ParticleDraws {
  readonly table: FloatTable;
  readonly geometry: Geometry;
  readonly uniforms = {
    /** The section that the areas' corners count from. */
    particleOrigin: new Float32Array(4),
    /** The texels at which the areas and the quads start. */
    particleStarts: new Float32Array(4),
    particleAmounts: new Float32Array(MOST_BATCHES),
  };
  private quadCount = 0;
  private written: Particles | null = null;
  private writtenRevision = 0;
  private readonly writtenAt: Vec3 = [0, 0, 0];

  constructor({ gpu, vertexArray }: { gpu: Gpu; vertexArray: WebGLVertexArrayObject }) {
    this.table = new FloatTable(gpu);
    this.geometry = plainQuads(gpu, vertexArray, () => this.quadCount);
  }

  update({ particles, focus, camera }: Scene): void {
    const centre = focus ?? camera.position;
    const isSame = particles === this.written && particles?.revision === this.writtenRevision;
    this.written = particles;
    if (!particles) return void (this.quadCount = 0);
    const { batches, revision } = particles;
    for (let index = 0; index < batches.length; index++) this.uniforms.particleAmounts[index] = batches[index].amount;
    if (isSame && vec3.distance(centre, this.writtenAt) < LEEWAY_BLOCKS) return;
    this.writtenRevision = revision;
    vec3.copy(this.writtenAt, centre);
    this.write(batches);
  }

  private write(batches: ParticleBatch[]): void {
    const { table, uniforms, writtenAt } = this;
    for (let axis = 0; axis < 3; axis++) uniforms.particleOrigin[axis] = toSection(writtenAt[axis]);
    table.length = 0;
    const lookTexels = batches.map(({ look, distance }, batch) => (look ? this.addLook(look, distance, batch) : 0));
    uniforms.particleStarts[0] = table.length / 4;
    const quadCounts: number[] = [];
    this.quadCount = 0;
    batches.forEach(({ look, areas, distance }, batch) => {
      if (!look) return;
      for (const area of areas) {
        const quadCount = area.count * quadsEach(look);
        const fits = quadCounts.length < MOST_AREAS && this.quadCount + quadCount <= MOST_QUADS;
        if (!fits || distanceToBox(area.box, writtenAt) > distance + LEEWAY_BLOCKS) continue;
        this.addArea(area, lookTexels[batch]);
        quadCounts.push(quadCount);
        this.quadCount += quadCount;
      }
    });
    let at = table.add(this.quadCount);
    uniforms.particleStarts[1] = at / 4;
    quadCounts.forEach((quadCount, area) => {
      for (let quad = 0; quad < quadCount; quad++) table.floats[at++] = area * QUADS_AN_AREA + quad;
    });
    table.upload();
  }

  /** Returns the texel that it starts at. */
  private addLook(look: ParticleLook, reach: number, batch: number): number {
    const start = this.table.add(LOOK_RECORD.length);
    const spriteSide = Math.sqrt(look.sprite.length / 4);
    const values = { ...look, motion: MOTIONS.indexOf(look.motion), reach, spriteSide, batch };
    for (const [field, at] of Object.entries(LOOK_RECORD.at))
      this.table.floats[start + at] = Number(values[field as keyof typeof LOOK_RECORD.at]);
    this.table.append(look.sprite);
    return start / 4;
  }

  private addArea({ box, count, color, light, seed }: PlacedArea, lookTexel: number): void {
    const start = this.table.add(AREA_RECORD.length);
    const { floats } = this.table;
    const { at } = AREA_RECORD;
    for (let axis = 0; axis < 3; axis++) {
      floats[start + at.corner + axis] = box[axis] - this.uniforms.particleOrigin[axis] * 16;
      floats[start + at.size + axis] = box[axis + 3] - box[axis];
    }
    floats[start + at.look] = lookTexel;
    floats[start + at.seed] = seed;
    floats[start + at.color] = color;
    floats[start + at.light] = light;
    floats[start + at.count] = count;
  }
}
