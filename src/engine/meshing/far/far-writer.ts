import { Fluid, Layer } from '../../blocks/definition';
import { FAR_KIND, FarKind, farQuad } from '../../blocks/far-look';
import { Tint } from '../../blocks/model';
import { FLUID, LAYER } from '../../blocks/state-tables';
import { STATES } from '../../blocks/states';
import { Face } from '../../../core/faces';
import { TILE_CELLS } from '../../world/far-tiles';
import { FAR_GROUP_COUNT, FAR_RECORD, FarGroup } from './far-record';
import { type FarQuad, type PackedQuads, packQuads } from './pack-quads';

/** Tints whose channels are all this close are taken for the same. */
const TINT_TOLERANCE = 4;
/** How many quads back the one from the cell before may lie. */
const LOOK_BACK = 6;

function areAlike(tint: number, other: number): boolean {
  for (let shift = 0; shift < 24; shift += 8)
    if (Math.abs(((tint >> shift) & 255) - ((other >> shift) & 255)) > TINT_TOLERANCE) return false;
  return true;
}

function flagsOf(state: number): number {
  return (
    (Number(FAR_KIND[state] === FarKind.leaves) << FAR_RECORD.isLeaves.shift) |
    (Number(FLUID[state] === Fluid.lava) << FAR_RECORD.isLava.shift) |
    (Number(LAYER[state] === Layer.translucent) << FAR_RECORD.isClear.shift)
  );
}

function looksAlike(quad: FarQuad, other: FarQuad): boolean {
  return (
    quad.top === other.top &&
    quad.state === other.state &&
    quad.face === other.face &&
    quad.sky === other.sky &&
    quad.occlusion === other.occlusion &&
    quad.flags === other.flags &&
    areAlike(quad.tint, other.tint)
  );
}

/** Joins each level face to the one that is just like it in the row before. */
function joinRows(quads: FarQuad[]): FarQuad[] {
  /** By the cell where their next row would start. */
  const open: (FarQuad[] | undefined)[] = Array<undefined>(TILE_CELLS * (TILE_CELLS + 1));
  return quads.filter((quad) => {
    const cell = quad.z * TILE_CELLS + quad.x;
    const before = open[cell]?.find((other) => other.extra === quad.extra && looksAlike(other, quad));
    if (before) before.extraRows++;
    (open[cell + TILE_CELLS] ??= []).push(before ?? quad);
    return !before;
  });
}

/** Gathers a tile's faces, and joins each to the like face of the cell before it. Give them row by row. */
export class FarWriter {
  /** The cell whose faces are being added, and its tints. */
  x = 0;
  z = 0;
  tints: number[] = [];
  /** Of the cell that the faces look into. */
  waterY: number | null = null;
  /** Of the run whose faces are being added. */
  light = 0;

  private readonly groups = Array.from({ length: FAR_GROUP_COUNT }, (): FarQuad[] => []);
  /** By state, twice over: the kind of tint on its sides and on its top. */
  private readonly tintKinds = new Map<number, number>();

  /** A wall of turf stands for a slope of small steps. Where those are draped, it looks like its top. */
  constructor(private readonly drapesTurf: boolean) {}

  /** A wall with any `occlusion` stands on something, which hides it if it is joined to a wall that goes lower. */
  add(group: number, face: number, state: number, top: number, bottom: number, sky: number, occlusion: number): void {
    const { x, z } = this;
    const quads = this.groups[group];
    const isTop = face === Face.up;
    const isSubmerged = this.waterY !== null && top <= this.waterY + Number(!isTop);
    const showsTop = isTop || (this.drapesTurf && STATES[state].block.drape !== undefined);
    const flags =
      flagsOf(state) |
      (this.light << FAR_RECORD.light.shift) |
      (Number(showsTop) << FAR_RECORD.isTop.shift) |
      (Number(isSubmerged) << FAR_RECORD.isSubmerged.shift);
    const tint = this.tintOf(state, showsTop);
    const quad = { x, z, extra: 0, extraRows: 0, face, top, bottom, sky, occlusion, state, tint, flags };

    const runsAlongZ = face >> 1 === 0;
    const mayGoLower = occlusion > 0 && FAR_KIND[state] !== FarKind.leaves;
    for (let at = quads.length - 1; at >= Math.max(quads.length - LOOK_BACK, 0); at--) {
      const other = quads[at];
      const length = other.extra + 1;
      const touches = runsAlongZ ? other.x === x && other.z + length === z : other.z === z && other.x + length === x;
      if (!touches || !looksAlike(other, quad) || (other.bottom !== bottom && !mayGoLower)) continue;
      other.extra++;
      other.bottom = Math.min(other.bottom, bottom);
      return;
    }
    quads.push(quad);
  }

  finish(): PackedQuads {
    const { groups } = this;
    for (const group of [FarGroup.level, FarGroup.water]) groups[group] = joinRows(groups[group]);
    return packQuads(groups);
  }

  private tintOf(state: number, isTop: boolean): number {
    const key = state * 2 + Number(isTop);
    let kind = this.tintKinds.get(key);
    if (kind === undefined) this.tintKinds.set(key, (kind = farQuad(state, isTop)?.tint ?? Tint.none));
    return kind === Tint.none ? 0xffffff : this.tints[kind - 1];
  }
}
