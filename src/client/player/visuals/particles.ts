import { mat4, vec3 } from 'gl-matrix';
import type { BakedQuad } from '../../../engine/blocks/bake';
import { BAKED_STATES } from '../../../engine/blocks/baked-states';
import type { Vec3 } from '../../../core/coordinates';
import { FACE_NORMALS } from '../../../core/faces';
import { maxLight } from '../../../core/light-value';
import { lerp } from '../../../core/math';
import { boundsAround } from '../../../engine/physics/collision';
import { slide } from '../../../engine/physics/move-body';
import type { MeshShading } from '../../../render/dynamic-mesh';
import type { Scene } from '../../../render/scene';
import { Material } from '../../../render/textures/template-table';
import type { NearbyWorld } from '../../world/nearby-world';
import { TO_CORNER } from './figure';
import { standInState } from '../../../engine/blocks/state-registry';

const CHIPS_PER_FULL_BLOCK = 26;
const MIN_CHIPS = 8;
const MAX_CHIPS = 200;
const GRAVITY = 0.04;
const AIR_DRAG = 0.96;
const GROUND_DRAG = 0.6;
const SHRINK_TICKS = 6;
/** The share of a texture's side that a chip shows. */
const CHIP_TEXTURE_SHARE = 3 / 16;

const UNIT_CUBE = BAKED_STATES[standInState()].quads;
const transform = mat4.create();

const scale = vec3.create();
const corner: Vec3 = [0, 0, 0];

interface Chip extends MeshShading {
  quads: BakedQuad[];
  size: number;
  position: Vec3;
  lastPosition: Vec3;
  velocity: Vec3;
  ticksLeft: number;
}

function between(low: number, high: number): number {
  return lerp(low, high, Math.random());
}

/** A small cube that shows a scrap from somewhere on a quad. */
function chipOf({ texture, tint, corners }: BakedQuad): BakedQuad[] {
  const [left, top] = [0, 1].map(
    (axis) => between(corners[0].uv[axis], corners[2].uv[axis]) * (1 - CHIP_TEXTURE_SHARE),
  );
  return UNIT_CUBE.map((quad) => ({
    ...quad,
    texture,
    tint,
    corners: quad.corners.map(({ position, uv }) => ({
      position,
      uv: [left + uv[0] * CHIP_TEXTURE_SHARE, top + uv[1] * CHIP_TEXTURE_SHARE],
    })),
  }));
}

/** The chips that fly from a broken block. */
export class Particles {
  private chips: Chip[] = [];

  constructor(private readonly world: NearbyWorld) {}

  shatter(cell: Vec3, state: number): void {
    const { quads, outline } = BAKED_STATES[state];
    const box = outline[0];
    if (!box) return;
    const count = Math.max(CHIPS_PER_FULL_BLOCK * (box[3] - box[0]) * (box[4] - box[1]) * (box[5] - box[2]), MIN_CHIPS);
    for (let index = 0; index < count; index++) {
      const quad = quads[index % quads.length];
      const inCell = [0, 1, 2].map((axis) => lerp(box[axis], box[axis + 3], between(0.12, 0.88)));
      const position = inCell.map((value, axis) => cell[axis] + value) as Vec3;
      this.chips.push({
        quads: chipOf(quad),
        tint: this.world.tintAt(cell, quad.tint),
        size: between(0.06, 0.13),
        position,
        lastPosition: position,
        velocity: inCell.map((value, axis) => (value - 0.5) * 0.3 + (axis === 1 ? between(0.08, 0.2) : 0)) as Vec3,
        ticksLeft: Math.round(between(12, 28)),
        light: this.lightRound(cell),
        material: Material.solid,
      });
    }
    this.chips = this.chips.slice(-MAX_CHIPS);
  }

  tick(): void {
    this.chips = this.chips.filter((chip) => --chip.ticksLeft > 0);
    for (const chip of this.chips) {
      const { position, velocity, size } = chip;
      velocity[1] -= GRAVITY;
      const moved = slide(this.world, boundsAround(position, size, size), velocity);
      const drag = moved[1] === velocity[1] ? AIR_DRAG : GROUND_DRAG;
      chip.lastPosition = position;
      chip.position = position.map((value, axis) => value + moved[axis]) as Vec3;
      chip.velocity = moved.map((distance) => distance * drag) as Vec3;
    }
  }

  addTo({ meshes, camera }: Scene, progress: number): void {
    for (let index = 0; index < this.chips.length; index++) {
      const chip = this.chips[index];
      scale[0] = scale[1] = scale[2] = chip.size * Math.min((chip.ticksLeft - progress) / SHRINK_TICKS, 1);
      vec3.lerp(corner, chip.lastPosition, chip.position, progress);
      mat4.fromTranslation(transform, vec3.subtract(corner, corner, camera.position));
      mat4.translate(transform, mat4.scale(transform, transform, scale), TO_CORNER);
      meshes.particles.add(chip.quads, transform, chip);
    }
  }

  /** The broken block's own cell is dark until the host has relit it. */
  private lightRound([x, y, z]: Vec3): number {
    return FACE_NORMALS.reduce(
      (light, step) => maxLight(light, this.world.getLight(x + step[0], y + step[1], z + step[2])),
      0,
    );
  }
}
