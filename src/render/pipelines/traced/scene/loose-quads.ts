// What is not in a section's mesh: entities, signs' text and banners' patterns.
import { quat, vec3 } from 'gl-matrix';
import { readField } from '../../../../core/bit-layout';
import type { Vec3 } from '../../../../core/coordinates';
import { QUAD_CORNERS } from '../../../../core/faces';
import { quadsOf } from '../../../decorations/decoration-record';
import type { DecorationStore } from '../../../decorations/decoration-store';
import type { DrawnEntity } from '../../../entities/drawn-entity';
import type { EntityDraws } from '../../../entities/entity-draws';
import { QuadGroup } from '../../../entities/model-store';
import { ENTITY_LOOK, ENTITY_PLACEMENT, ENTITY_QUAD } from '../../../entities/records';
import type { ResidentSection } from '../../../terrain/terrain-store';
import { TEMPLATE_CORNER, TEMPLATE_WORDS } from '../../../textures/template-table';
import { Opacity, Source } from './layout';
import type { SceneQuad } from './shapes';

/** Its corners are measured from `cell`, which is a place in the world. */
export interface LooseQuad extends SceneQuad {
  cell: Vec3;
}

interface Joint {
  turn: quat;
  pivot: vec3;
}

const INK_GAMMA = 2.2;

export function decorationQuadsOf(section: ResidentSection, { templates }: DecorationStore): LooseQuad[] {
  const [x, y, z] = section.position.map((place) => place * 16);
  return section.decorations.flatMap((decoration) => {
    const { shown, cell } = decoration;
    if (!shown) return [];
    return quadsOf(decoration).map(({ corners, color, glow }, index): LooseQuad => ({
      cell: [x + (cell & 15), y + (cell >> 8), z + ((cell >> 4) & 15)],
      corners,
      textureLayer: readField(templates.words, (shown.start + index) * TEMPLATE_WORDS, TEMPLATE_CORNER.textureLayer),
      traits: { source: Source.decorations, opacity: Opacity.cutout, isOneSided: 1 },
      color: [16, 8, 0].map((shift) => (((color >> shift) & 255) / 255) ** INK_GAMMA) as Vec3,
      glow: glow / 255,
    }));
  });
}

function jointAt(floats: Float32Array, texel: number): Joint {
  return { turn: floats.slice(texel * 4, texel * 4 + 4), pivot: floats.slice(texel * 4 + 4, texel * 4 + 7) };
}

/** Posed as `entity-corner.glsl` poses them, from the same records. It is not blended with an animation that it is leaving. */
export function entityQuadsOf(entity: DrawnEntity, { table, models }: EntityDraws, eye: Vec3): LooseQuad[] {
  entity.write(table, eye);
  const { instance, stored } = entity;
  const placement = table.floats.subarray(entity.record * 4 + ENTITY_LOOK.length);
  const [pose, toNext] = placement.subarray(ENTITY_PLACEMENT.at.pose);
  const [cosine, sine] = placement.subarray(ENTITY_PLACEMENT.at.heading);
  const headTurn = placement.subarray(ENTITY_PLACEMENT.at.headTurn);
  const cell = instance.position.map(Math.floor) as Vec3;
  const inCell = vec3.subtract([0, 0, 0], instance.position, cell);
  const { groupStarts } = stored;
  const modelFloats = models.read(instance.model);
  const firstTexel = groupStarts[0];

  function jointOf(part: number): Joint {
    if (pose < 0) return jointAt(table.floats, -1 - pose + part * 2);
    const { turn, pivot } = jointAt(modelFloats, pose - firstTexel + part * 2);
    if (toNext === 0) return { turn, pivot };
    const next = jointAt(modelFloats, pose - firstTexel + stored.poseTexels + part * 2);
    return { turn: quat.slerp(turn, turn, next.turn, toNext), pivot: vec3.lerp(pivot, pivot, next.pivot, toNext) };
  }

  const quads: LooseQuad[] = [];
  for (let start = groupStarts[0] * 4; start < groupStarts[groupStarts.length - 1] * 4; start += ENTITY_QUAD.length) {
    const read = (field: keyof typeof ENTITY_QUAD.at, axis = 0): number =>
      modelFloats[start - firstTexel * 4 + ENTITY_QUAD.at[field] + axis];
    const { turn, pivot } = jointOf(read('part'));
    if (read('head') >= 0) {
      const neck = jointOf(read('head')).pivot;
      quat.multiply(turn, headTurn, turn);
      vec3.add(pivot, neck, vec3.transformQuat(pivot, vec3.subtract(pivot, pivot, neck), headTurn));
    }
    const corners = QUAD_CORNERS.map(([right, up]): SceneQuad['corners'][number] => {
      const inPart = [0, 1, 2].map(
        (axis) => read('corner', axis) + right * read('right', axis) + up * read('up', axis),
      );
      const [x, y, z] = vec3.add(inPart, vec3.transformQuat(inPart, inPart, turn), pivot);
      const turned: Vec3 = [x * cosine - z * sine, y, x * sine + z * cosine];
      const [u, v] = [0, 1].map((axis) => read('uv', axis) + right * read('uvRight', axis) + up * read('uvUp', axis));
      return { position: vec3.scaleAndAdd(turned, inCell, turned, instance.scale) as Vec3, uv: [u, v] };
    });
    quads.push({
      cell,
      corners,
      textureLayer: read('textureLayer'),
      traits: {
        source: read('textureLayer') < 0 ? Source.skins : Source.blocks,
        opacity: start < groupStarts[QuadGroup.translucent] * 4 ? Opacity.cutout : Opacity.translucent,
        isOneSided: read('isOneSided'),
      },
      color: read('isTinted') ? [...instance.tint] : undefined,
      glow: read('glow'),
      tile: [read('tile'), read('tile', 1), read('tile', 2)],
    });
  }
  return quads;
}
