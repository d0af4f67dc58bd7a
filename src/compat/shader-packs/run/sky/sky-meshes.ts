// The shapes of Minecraft's sky, which packs expect to be handed.
import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../../../core/coordinates';
import { Face, FACE_NORMALS, FACE_RIGHT, FACE_UP, QUAD_CORNERS } from '../../../../core/faces';
import { Random } from '../../../../core/random';
import { MESH_VERTEX_FLOATS } from '../../../../render/dynamic-mesh';

const BODY_DISTANCE = 100;
const SKY_PLANE_HEIGHT = 16;
const SKY_PLANE_RADIUS = 500;
const STAR_COUNT = 1000;
const END_SKY_REPEATS = 16;

const WHITE = [1, 1, 1, 1];
const DOWN = FACE_NORMALS[Face.down];

/** Triangles with an entity's attributes, where the colour lies in place of the light. */
export class PlainMesh {
  private readonly floats: number[] = [];

  get vertexCount(): number {
    return this.floats.length / MESH_VERTEX_FLOATS;
  }

  get vertices(): Float32Array<ArrayBuffer> {
    return Float32Array.from(this.floats);
  }

  add(position: Vec3, color = WHITE, uv = [0, 0]): void {
    this.floats.push(...position, ...DOWN, ...uv, 0, 0, ...color, 1, 1, 1);
  }

  addQuad(cornerAt: (right: number, up: number) => Parameters<PlainMesh['add']>): this {
    for (const corner of [0, 1, 2, 0, 2, 3]) this.add(...cornerAt(...QUAD_CORNERS[corner]));
    return this;
  }
}

function onCircle(share: number, radius: number, y: number): Vec3 {
  return [Math.cos(share * Math.PI * 2) * radius, y, Math.sin(share * Math.PI * 2) * radius];
}

function addDisc(mesh: PlainMesh, radius: number, y: number): PlainMesh {
  for (let side = 0; side < 8; side++)
    for (const corner of [[0, y, 0] as Vec3, onCircle(side / 8, radius, y), onCircle((side + 1) / 8, radius, y)])
      mesh.add(corner);
  return mesh;
}

/** A closed drum in the fog's colour, so that a pack's sky reaches every pixel. */
export function horizonMesh(radius: number): PlainMesh {
  const mesh = addDisc(addDisc(new PlainMesh(), radius, SKY_PLANE_HEIGHT), radius, -SKY_PLANE_HEIGHT);
  for (let side = 0; side < 8; side++)
    mesh.addQuad((right, up) => [onCircle((side + right) / 8, radius, (up * 2 - 1) * SKY_PLANE_HEIGHT)]);
  return mesh;
}

export function skyPlaneMesh(): PlainMesh {
  return addDisc(new PlainMesh(), SKY_PLANE_RADIUS, SKY_PLANE_HEIGHT);
}

/** A box round the eye, tiled with its texture. */
export function endSkyMesh(): PlainMesh {
  const mesh = new PlainMesh();
  FACE_NORMALS.forEach((normal, face) =>
    mesh.addQuad((u, v) => [
      normal.map(
        (out, axis) => (out + FACE_RIGHT[face][axis] * (u * 2 - 1) + FACE_UP[face][axis] * (v * 2 - 1)) * BODY_DISTANCE,
      ) as Vec3,
      WHITE,
      [u * END_SKY_REPEATS, v * END_SKY_REPEATS],
    ]),
  );
  return mesh;
}

/** The glow of a sunrise, toward +x. It fades from its middle. */
export function sunriseMesh(): PlainMesh {
  const mesh = new PlainMesh();
  const rim = (step: number): Vec3 => {
    const [x, , z] = onCircle(step / 16, 1, 0);
    return [x * 120, x * 40, z * 120];
  };
  for (let step = 0; step < 16; step++) {
    mesh.add([BODY_DISTANCE, 0, 0]);
    for (const corner of [step, step + 1]) mesh.add(rim(corner), [1, 1, 1, 0]);
  }
  return mesh;
}

/** These three are in the sky's own turning axes, with the sun at +y. */
export function sunMesh(): PlainMesh {
  return new PlainMesh().addQuad((u, v) => [[u * 60 - 30, BODY_DISTANCE, v * 60 - 30], WHITE, [u, v]]);
}

export function moonMesh(phase: number): PlainMesh {
  return new PlainMesh().addQuad((u, v) => [
    [20 - u * 40, -BODY_DISTANCE, v * 40 - 20],
    WHITE,
    [((phase % 4) + u) / 4, ((phase >> 2) + v) / 2],
  ]);
}

export function starMesh(): PlainMesh {
  const mesh = new PlainMesh();
  const random = new Random(1);
  for (let star = 0; star < STAR_COUNT; star++) {
    const height = random.between(-1, 1);
    const centre = onCircle(random.next(), Math.sqrt(1 - height * height), height).map(
      (part) => part * BODY_DISTANCE,
    ) as Vec3;
    const size = random.between(0.3, 0.5);
    const right = vec3.normalize([], vec3.cross([], centre, onCircle(random.next(), 1, 0.1)));
    const up = vec3.normalize([], vec3.cross([], centre, right));
    mesh.addQuad((u, v) => [
      centre.map((part, axis) => part + (right[axis] * (u - 0.5) + up[axis] * (v - 0.5)) * size) as Vec3,
    ]);
  }
  return mesh;
}
