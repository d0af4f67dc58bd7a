// Turns the records of meshes into the tracer's quads.
import { readField } from '../../../../core/bit-layout';
import type { Vec3 } from '../../../../core/coordinates';
import { EMISSION, IS_OPAQUE } from '../../../../engine/blocks/state-tables';
import { FLUID_HEIGHTS, QUAD_RECORD } from '../../../../engine/meshing/quad-record';
import { templateAt } from '../../../terrain/merge-faces';
import { Material, TEMPLATE_CORNER, TEMPLATE_WORDS, type TemplateTable } from '../../../textures/template-table';
import { Opacity } from './layout';
import { cellsCrossedBy, type SceneQuad, type Shapes } from './shapes';

/** What one template comes to. */
export interface BlockQuad {
  /** Its number in `Shapes`. */
  quad: number;
  /** The same again, for each other cell that it reaches into. */
  overhangs: { offset: Vec3; quad: number }[];
  /** Its block's state, if that is a lamp, and otherwise 0. */
  lampState: number;
}

export class BlockQuads {
  private readonly byTemplate: (BlockQuad | undefined)[];
  /** By template and corners. */
  private readonly fluids = new Map<number, BlockQuad>();

  constructor(
    private readonly templates: TemplateTable,
    private readonly shapes: Shapes,
  ) {
    this.byTemplate = Array.from({ length: templates.quads.length });
  }

  /** For the record that starts at this word. */
  find(records: Uint32Array, at: number, opacity: number): BlockQuad {
    const template = templateAt(records, at);
    const material = this.templates.materials[template];
    if (material !== Material.water && material !== Material.lava)
      return (this.byTemplate[template] ??= this.add(template, opacity));
    const corners = readField(records, at, QUAD_RECORD.corners);
    const key = template * (1 << QUAD_RECORD.corners.bits) + corners;
    const fluid = this.fluids.get(key) ?? this.add(template, opacity, corners);
    this.fluids.set(key, fluid);
    return fluid;
  }

  private add(template: number, opacity: number, fluidCorners?: number): BlockQuad {
    const { templates, shapes } = this;
    const { corners, tint, face, onBoundary, overhangs } = templates.quads[template];
    const state = readField(templates.words, template * TEMPLATE_WORDS, TEMPLATE_CORNER.state);
    const material = templates.materials[template];
    // Lava comes in sheets, which rays find well enough by chance.
    const isLamp = EMISSION[state] > 0 && material !== Material.lava;
    const fillsFace = IS_OPAQUE[state] && onBoundary && templates.planes[template] > 0 && opacity === Opacity.opaque;
    const quad: SceneQuad = {
      corners: corners.map(({ position: [x, y, z], uv }, index) => ({
        position: [x, fluidCorners === undefined ? y : FLUID_HEIGHTS[(fluidCorners >> (index * 4)) & 15], z],
        uv,
      })),
      textureLayer: readField(templates.words, template * TEMPLATE_WORDS, TEMPLATE_CORNER.textureLayer),
      traits: { material, tint, opacity, isLamp: Number(isLamp), isOneSided: Number(material === Material.oneSided) },
      cubeFace: fillsFace ? face : undefined,
    };
    const others = overhangs ? cellsCrossedBy(quad).filter((offset) => offset.some((step) => step !== 0)) : [];
    return {
      quad: shapes.addQuad(quad),
      overhangs: others.map((offset) => ({ offset, quad: shapes.addQuad(quad, offset) })),
      lampState: isLamp ? state : 0,
    };
  }
}
