// Makes a mesh ready for the GPU: its records get their slot and their templates, and its pots their sherds.
import { readField, writeField } from '../../core/bit-layout';
import { QUAD_RECORD, QUAD_WORDS, QuadGroup, type SectionMesh } from '../../engine/meshing/quad-record';
import { quadsOf } from '../decorations/decoration-record';
import type { TemplateTable } from '../textures/template-table';

const TEMPLATE_SHIFT = QUAD_RECORD.template.shift;

/** Sherds are few, and resource packs repaint them, so they are drawn as blocks are. `DecorationStore` has the other kinds. */
function withSherds(mesh: SectionMesh, slot: number, templates: TemplateTable): SectionMesh {
  const records: number[] = [];
  for (const decorated of mesh.decorated ?? []) {
    const { kind, cell, state, light } = decorated;
    if (kind !== 'pot') continue;
    const twoCorners = light | (light << 16);
    for (const quad of quadsOf(decorated))
      records.push(cell | (templates.extraOf(state, quad) << TEMPLATE_SHIFT), slot, twoCorners, twoCorners);
  }
  if (records.length === 0) return mesh;

  const cutoutEnd = mesh.groupStarts[QuadGroup.cutout + 1] * QUAD_WORDS;
  const quads = new Uint32Array(mesh.quads.length + records.length);
  quads.set(mesh.quads.subarray(0, cutoutEnd));
  quads.set(records, cutoutEnd);
  quads.set(mesh.quads.subarray(cutoutEnd), cutoutEnd + records.length);
  const groupStarts = mesh.groupStarts.map((start, group) =>
    group > QuadGroup.cutout ? start + records.length / QUAD_WORDS : start,
  );
  return { ...mesh, quads, groupStarts };
}

/** Changes the mesh's own records. */
export function numberQuads(mesh: SectionMesh, slot: number, templates: TemplateTable): SectionMesh {
  const { quads } = mesh;
  for (let offset = 0; offset < quads.length; offset += QUAD_WORDS) {
    quads[offset] += templates.firstOf(readField(quads, offset, QUAD_RECORD.slot)) << TEMPLATE_SHIFT;
    writeField(quads, offset, QUAD_RECORD.slot, slot);
  }
  return mesh.decorated ? withSherds(mesh, slot, templates) : mesh;
}
