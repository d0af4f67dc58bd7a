import { exportBuild } from '../src/compat/java/export/export-build';
import { openInput } from '../src/compat/java/open';
import { buildSectionAt, buildSectionKey } from '../src/engine/world/build';
import { bytesInput } from '../src/io/files';
import { cellsIn } from '../test/support/worlds';

/** A schematic, repeated so many times along x, y and z, as a Sponge schematic. */
export async function tiled(bytes, ...counts) {
  const { build } = (await openInput(bytesInput('build', bytes))).schematic;
  const steps = build.size.map((side) => Math.ceil(side / 16));
  const last = counts.map((count) => count - 1);
  const sections = cellsIn([0, 0, 0], last).flatMap((tile) =>
    [...build.sections].map(([key, blocks]) => {
      const place = buildSectionAt(key).map((section, axis) => section + tile[axis] * steps[axis]);
      return [buildSectionKey(...place), blocks];
    }),
  );
  const size = counts.map((count, axis) => count * steps[axis] * 16);
  return exportBuild({ ...build, size, sections: new Map(sections), blockEntities: [], entities: [] }).bytes;
}
