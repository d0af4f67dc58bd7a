// The quads of a traced scene, and the lists of them that cells hold. Cells that hold the same quads share one list.
import { vec3 } from 'gl-matrix';
import { writeField } from '../../../../core/bit-layout';
import type { Vec3 } from '../../../../core/coordinates';
import { FACE_COUNT, NO_FACE } from '../../../../core/faces';
import type { BakedCorner } from '../../../../engine/blocks/bake';
import type { FloatTable } from '../../../entities/float-table';
import { writeRecord } from '../../../gl/float-record';
import { Material } from '../../../textures/template-table';
import { CELL, QUAD_TRAITS, SHAPE_ENTRY, TRACED_QUAD } from './layout';
import type { WordList } from './word-list';

/** A quad as the tracer needs it. Its corners are measured from its cell's least corner. */
export interface SceneQuad {
  corners: BakedCorner[];
  textureLayer: number;
  traits: Partial<Record<keyof typeof QUAD_TRAITS, number>>;
  /** The `Face` of an opaque cube that it fills, if any. */
  cubeFace?: number;
  /** Linear. It multiplies the texture. */
  color?: Vec3;
  glow?: number;
  tile?: Vec3;
}

/** The shape of a cell that holds nothing. */
export const EMPTY = 0;
const NOT_FLAT = 1e-4;

function isParallelogram([first, second, third, fourth]: BakedCorner[]): boolean {
  const isOff = (axis: number): boolean =>
    Math.abs(first.position[axis] + third.position[axis] - second.position[axis] - fourth.position[axis]) > NOT_FLAT;
  return ![0, 1, 2].some(isOff);
}

/** A shape is a number, and is made by adding quads to `EMPTY` one by one. */
export class Shapes {
  /** By quad: its entries, of which a sloping fluid has two, and what each shape becomes when the quad is added to it. */
  private readonly quads: { entries: number[]; cubeFace: number; extended: Map<number, number> }[] = [];
  /** By shape: the shape that it was made from, the quad that was added, and its part of a `CELL` once it is stored. */
  private readonly parents = [EMPTY];
  private readonly lastQuads = [0];
  private readonly cellWords = [0];

  constructor(
    private readonly floats: FloatTable,
    private readonly words: WordList,
  ) {
    floats.add(TRACED_QUAD.length);
  }

  /** Returns the quad's number. `offset` is that of the cell that will hold it, from its own. */
  addQuad(quad: SceneQuad, offset: Vec3 = [0, 0, 0]): number {
    const [first, second, third, fourth] = quad.corners;
    const entries = isParallelogram(quad.corners)
      ? this.write(quad, offset, [first, second, fourth], false)
      : [
          ...this.write(quad, offset, [first, second, fourth], true),
          ...this.write(quad, offset, [third, fourth, second], true),
        ];
    return this.quads.push({ entries, cubeFace: quad.cubeFace ?? NO_FACE, extended: new Map() }) - 1;
  }

  extend(shape: number, quad: number): number {
    const { extended, entries } = this.quads[quad];
    let result = entries.length > 0 ? extended.get(shape) : shape;
    if (result === undefined) {
      extended.set(shape, (result = this.parents.push(shape) - 1));
      this.lastQuads.push(quad);
      this.cellWords.push(0);
    }
    return result;
  }

  /** Stores its list, unless that is done, and returns a `CELL` with no sky light. */
  cellWord(shape: number): number {
    return (this.cellWords[shape] ||= this.store(shape));
  }

  private store(shape: number): number {
    const quads: Shapes['quads'] = [];
    for (let rest = shape; rest !== EMPTY; rest = this.parents[rest]) quads.unshift(this.quads[this.lastQuads[rest]]);
    const faces = new Set(quads.map(({ cubeFace }) => cubeFace));
    const isCube = faces.size === quads.length && !faces.has(NO_FACE);
    const entryOfFace = (face: number): number => quads.find(({ cubeFace }) => cubeFace === face)?.entries[0] ?? 0;
    const entries = isCube
      ? Array.from({ length: FACE_COUNT }, (_, face) => entryOfFace(face))
      : quads.flatMap(({ entries }) => entries);
    entries[entries.length - 1] |= 1 << SHAPE_ENTRY.isLast.shift;
    const start = this.words.length;
    for (const entry of entries) this.words.push(entry);
    return start | (Number(isCube) << CELL.isCube.shift);
  }

  /** Takes a corner and the two beside it. Returns its entry, or nothing if it has no area. */
  private write(quad: SceneQuad, offset: Vec3, corners: BakedCorner[], isTriangle: boolean): number[] {
    const [corner, ...ends] = corners.map(({ position }) => vec3.subtract([0, 0, 0], position, offset));
    const [right, up] = ends.map((end) => vec3.subtract(end, end, corner));
    const normal = vec3.cross([0, 0, 0], right, up);
    const area = vec3.length(normal);
    if (area < 1e-9) return [];
    vec3.scale(normal, normal, 1 / area);
    const planeOf = (direction: vec3): number[] => [...direction, -vec3.dot(direction, corner)];
    const across = (a: vec3, b: vec3): vec3 => vec3.scale([0, 0, 0], vec3.cross([0, 0, 0], a, b), 1 / area);
    const uvEdge = ({ uv }: BakedCorner): number[] => uv.map((value, axis) => value - corners[0].uv[axis]);

    const traits = new Uint32Array(1);
    for (const [name, value] of Object.entries({ ...quad.traits, isTriangle: Number(isTriangle) }))
      writeField(traits, 0, QUAD_TRAITS[name as keyof typeof QUAD_TRAITS], value);
    const start = this.floats.add(TRACED_QUAD.length);
    writeRecord(this.floats.floats, start, TRACED_QUAD, {
      plane: planeOf(normal),
      right: planeOf(across(up, normal)),
      up: planeOf(across(normal, right)),
      uv: corners[0].uv,
      uvRight: uvEdge(corners[1]),
      uvUp: uvEdge(corners[2]),
      textureLayer: quad.textureLayer,
      traits: traits[0],
      color: quad.color ?? [1, 1, 1],
      glow: quad.glow ?? 0,
      tile: quad.tile ?? [0, 0, 1],
    });
    return [(start / 4) | (Number(quad.traits.material === Material.plant) << SHAPE_ENTRY.isScattered.shift)];
  }
}

/** The cells that a quad passes through, as offsets from its own. One that lies on a wall belongs to the cell behind it. */
export function cellsCrossedBy({ corners }: SceneQuad): Vec3[] {
  const [right, up] = [1, 3].map((end) => vec3.subtract([0, 0, 0], corners[end].position, corners[0].position));
  const normal = vec3.normalize(right, vec3.cross(right, right, up));
  const [xs, ys, zs] = [0, 1, 2].map((axis) => {
    const places = corners.map(({ position }) => position[axis]);
    const [least, most] = [Math.min(...places), Math.max(...places)];
    if (most - least < 2 * NOT_FLAT) return [Math.floor(least - normal[axis] * 2 * NOT_FLAT)];
    const first = Math.floor(least + NOT_FLAT);
    return Array.from({ length: Math.floor(most - NOT_FLAT) - first + 1 }, (_, step) => first + step);
  });
  return xs.flatMap((x) => ys.flatMap((y) => zs.map((z): Vec3 => [x, y, z])));
}
