import { FAR_KIND, FarKind } from '../../blocks/far-look';
import { Face, FACE_NORMALS } from '../../../core/faces';
import { MAX_LIGHT } from '../../../core/light-value';
import type { Run, Stack, Stacks } from '../../world/far-stack';
import { cellBlocks, FINEST_LEVEL, TILE_CELLS } from '../../world/far-tiles';
import { FarGroup, type FarMesh, GROUP_OF_FACE, NO_LAND, NO_OCCLUDER } from './far-record';
import { FarWriter } from './far-writer';
import { sourceState } from '../../blocks/state-registry';
import { Fluid } from '../../blocks/definition';

const SIDES = [Face.west, Face.east, Face.north, Face.south];
/** Sky light under a crown or a roof. */
const SHELTERED_SKY = 12;
/** A wall at a seam or a tile's edge goes this far down, and as far again for each block of a cell's width. */
const SKIRT_BLOCKS = 12;
const SKIRT_SLOPE = 4;

function topOf(stack: Stack | null): number {
  return Math.max(stack?.runs[0]?.top ?? NO_LAND, stack?.waterY ?? NO_LAND);
}

/** The top of what reaches the bottom of the stack without a gap. */
function groundOf(runs: Run[]): number {
  let index = runs.length - 1;
  while (index > 0 && runs[index - 1].bottom === runs[index].top) index--;
  return runs[index]?.top ?? NO_LAND;
}

/** The sky light in a cell at a height. It fades in water as it does near by, which is how depth is shaded. */
function skyAt({ runs, waterY }: Stack, y: number): number {
  if (waterY !== null && y <= waterY) return Math.max(MAX_LIGHT - (waterY + 1 - y), 0);
  return runs.length > 0 && runs[0].bottom > y && runs[0].bottom > groundOf(runs) ? SHELTERED_SKY : MAX_LIGHT;
}

class TileMesher {
  private readonly skirtBlocks: number;
  /** By face. The tile beside this one may be of another level, so an edge's wall goes below all that is known there. */
  private readonly skirtBottoms: number[] = [];

  constructor(
    private readonly stacks: Stacks,
    private readonly level: number,
    private readonly minY: number,
    private readonly writer: FarWriter,
  ) {
    this.skirtBlocks = SKIRT_BLOCKS + SKIRT_SLOPE * cellBlocks(level);
    for (const face of SIDES) {
      const row = (face & 1) * (TILE_CELLS - 1);
      const edge = Array.from(
        { length: TILE_CELLS },
        (_, along) => stacks[face >> 1 === 0 ? along * TILE_CELLS + row : row * TILE_CELLS + along],
      );
      const heights = edge.flatMap((stack) =>
        stack?.runs.length ? [groundOf(stack.runs), stack.besideY ?? Infinity] : [],
      );
      this.skirtBottoms[face] = Math.min(...heights) - this.skirtBlocks;
    }
  }

  mesh(): FarMesh {
    this.visit(false, (stack) => this.addLevelFaces(stack));
    for (const face of SIDES) this.visit(face >> 1 === 0, (stack) => this.addSide(stack, face));
    return {
      ...this.writer.finish(),
      heights: new Int16Array(this.stacks.map(topOf)),
      hollows: new Uint8Array(this.stacks.map((stack) => this.hollowOf(stack))),
    };
  }

  private hollowOf(stack: Stack | null): number {
    // One can see under what floats.
    if (!stack || (stack.runs.at(-1)?.bottom ?? Infinity) > this.minY) return NO_OCCLUDER;
    return Math.min(topOf(stack) - groundOf(stack.runs), NO_OCCLUDER);
  }

  /** In the direction in which quads are joined. */
  private visit(alongZ: boolean, add: (stack: Stack) => void): void {
    const { writer } = this;
    for (let row = 0; row < TILE_CELLS; row++) {
      for (let along = 0; along < TILE_CELLS; along++) {
        writer.x = alongZ ? row : along;
        writer.z = alongZ ? along : row;
        const stack = this.stacks[writer.z * TILE_CELLS + writer.x];
        if (!stack) continue;
        writer.tints = stack.tints;
        add(stack);
      }
    }
  }

  /** Undefined past the tile's edge. */
  private beside(face: number): Stack | null | undefined {
    const x = this.writer.x + FACE_NORMALS[face][0];
    const z = this.writer.z + FACE_NORMALS[face][2];
    return (x | z) & ~(TILE_CELLS - 1) ? undefined : this.stacks[z * TILE_CELLS + x];
  }

  private isWalledIn(y: number): boolean {
    let walls = 0;
    for (const face of SIDES) if (this.beside(face)?.runs.some((run) => run.bottom <= y && run.top > y)) walls++;
    return walls > 2;
  }

  private addLevelFaces(stack: Stack): void {
    const { writer } = this;
    const { runs, waterY } = stack;
    writer.waterY = waterY;
    writer.light = 0;
    if (waterY !== null) writer.add(FarGroup.water, Face.up, sourceState(Fluid.water), waterY, waterY, MAX_LIGHT, 0);
    for (let index = 0; index < runs.length; index++) {
      const { top, bottom, state, cap, light = 0 } = runs[index];
      writer.light = light;
      if (index === 0 || top !== runs[index - 1].bottom)
        writer.add(FarGroup.level, Face.up, cap, top, top, skyAt(stack, top), Number(this.isWalledIn(top)));
      // The underside of a crown is seen edge on, and a glimpse through it is only what leaves give anyway.
      if (bottom > (runs.at(index + 1)?.top ?? this.minY) && FAR_KIND[state] !== FarKind.leaves)
        writer.add(FarGroup.level, Face.down, state, bottom, bottom, SHELTERED_SKY, 0);
    }
  }

  private addSide(stack: Stack, face: number): void {
    const { writer } = this;
    const other = this.beside(face);
    const group = GROUP_OF_FACE[face];
    writer.waterY = (other ?? stack).waterY;
    const lowest = other === undefined ? this.skirtBottoms[face] : -Infinity;
    for (const run of stack.runs) {
      const floor = Math.max(run.bottom, lowest);
      let { top } = run;
      writer.light = run.light ?? 0;
      for (const hiding of other?.runs ?? []) {
        const bottom = Math.max(hiding.top, floor);
        const standsOn = hiding.top >= floor && hiding.top === groundOf((other as Stack).runs);
        if (top > bottom)
          writer.add(group, face, run.state, top, bottom, skyAt(other as Stack, top - 1), Number(standsOn));
        top = Math.min(top, hiding.bottom);
      }
      const isSkirt = floor === lowest;
      if (top > floor) writer.add(group, face, run.state, top, floor, skyAt(other ?? stack, top - 1), Number(isSkirt));
    }
    if (other && this.level === FINEST_LEVEL) this.addSeam(stack, other, face);
  }

  private addSeam({ runs }: Stack, other: Stack, face: number): void {
    const border = (face >> 1 === 0 ? this.writer.x : this.writer.z) + (face & 1);
    if ((border * cellBlocks(this.level)) % 16 !== 0) return;
    const top = Math.min(groundOf(runs), groundOf(other.runs));
    const buried = runs.find((run) => run.bottom < top);
    const bottom = Math.max(top - this.skirtBlocks, runs.at(-1)?.bottom ?? top);
    if (buried) this.writer.add(FarGroup.seam, face, buried.state, top, bottom, skyAt(other, top), 1);
  }
}

/** Each run is a box as wide as its cell. `minY` is the bottom of the world. */
export function meshTile(stacks: Stacks, level: number, minY: number, drapesTurf = false): FarMesh {
  return new TileMesher(stacks, level, minY, new FarWriter(drapesTurf)).mesh();
}
