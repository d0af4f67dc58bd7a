import { readField } from '../../src/core/bit-layout';
import { Face } from '../../src/core/faces';
import { FAR_HEIGHT_ORIGIN, FAR_RECORD, FAR_RECORD_WORDS, materialAt } from '../../src/engine/meshing/far/far-record';

/** The quads of a far mesh's groups, from one up to another, read as the vertex shader reads them. */
export function farQuadsOf({ quads, groupStarts }, firstGroup, endGroup = firstGroup + 1) {
  return Array.from({ length: groupStarts[endGroup] - groupStarts[firstGroup] }, (_, index) => {
    const record = groupStarts[firstGroup] + index;
    const own = record * FAR_RECORD_WORDS;
    const material = materialAt(record + readField(quads, own, FAR_RECORD.materialOffset));
    const quad = Object.fromEntries(
      Object.entries(FAR_RECORD).map(([name, field]) => [
        name,
        readField(quads, field.word < FAR_RECORD_WORDS ? own : material, field),
      ]),
    );
    const top = quad.top - FAR_HEIGHT_ORIGIN;
    const isLevel = quad.face === Face.up || quad.face === Face.down;
    return { ...quad, top, bottom: isLevel ? top : top - quad.span, extraRows: isLevel ? quad.span : 0 };
  });
}
