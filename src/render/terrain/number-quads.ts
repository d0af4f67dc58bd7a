// Makes a mesh ready for the GPU: its records get their slot and their templates, and its decorations their quads.
import { extraArt } from '../../blocks/art/all-art';
import { readField, writeField } from '../../core/bit-layout';
import { QUAD_RECORD, QUAD_WORDS, QuadGroup, type SectionMesh } from '../../meshing/quad-record';
import type { TemplateTable } from '../textures/template-table';

export interface NumberedQuads {
  quads: Uint32Array;
  groupStarts: number[];
  /** The templates that its decorations have borrowed. */
  loans: { first: number; count: number }[];
}

const TEMPLATE_SHIFT = QUAD_RECORD.template.shift;

function withDecorations(mesh: SectionMesh, slot: number, templates: TemplateTable): NumberedQuads {
  const records: number[] = [];
  const loans: NumberedQuads['loans'] = [];
  for (const { cell, state, light, decoration } of mesh.decorated ?? []) {
    const extra = extraArt()?.decorate(state, decoration) ?? [];
    const first = extra.length > 0 ? templates.lend(state, extra) : -1;
    if (first < 0) continue;
    loans.push({ first, count: extra.length });
    const twoCorners = light | (light << 16);
    extra.forEach((_, index) => records.push(cell | ((first + index) << TEMPLATE_SHIFT), slot, twoCorners, twoCorners));
  }
  if (records.length === 0) return { quads: mesh.quads, groupStarts: mesh.groupStarts, loans };

  const cutoutEnd = mesh.groupStarts[QuadGroup.cutout + 1] * QUAD_WORDS;
  const quads = new Uint32Array(mesh.quads.length + records.length);
  quads.set(mesh.quads.subarray(0, cutoutEnd));
  quads.set(records, cutoutEnd);
  quads.set(mesh.quads.subarray(cutoutEnd), cutoutEnd + records.length);
  const groupStarts = mesh.groupStarts.map((start, group) =>
    group > QuadGroup.cutout ? start + records.length / QUAD_WORDS : start,
  );
  return { quads, groupStarts, loans };
}

/** Changes the mesh's own records. */
export function numberQuads(mesh: SectionMesh, slot: number, templates: TemplateTable): NumberedQuads {
  const { quads } = mesh;
  for (let offset = 0; offset < quads.length; offset += QUAD_WORDS) {
    quads[offset] += templates.firstOf(readField(quads, offset, QUAD_RECORD.slot)) << TEMPLATE_SHIFT;
    writeField(quads, offset, QUAD_RECORD.slot, slot);
  }
  return withDecorations(mesh, slot, templates);
}
