// Column records of format 2, which held every cell.
import { deflateSync } from 'fflate';
import { ByteWriter } from '../../src/io/bytes';
import { seal } from '../../src/engine/storage/envelope';
import { toIndices } from './minecraft-nbt';

/** By default it has Minecraft's heights. */
export function wholeColumn(x, z, terrain, biome = 'minecraft:plains', minSection = -4, sectionCount = 24) {
  const sections = Array.from({ length: sectionCount }, (_, index) =>
    toIndices(
      Array.from(
        { length: 4096 },
        (_, at) => terrain(at & 15, (index + minSection) * 16 + (at >> 8), (at >> 4) & 15) ?? 'air',
      ),
    ),
  );
  const palettes = sections.map(({ palette }) => palette);
  const content = new ByteWriter().json({ minSection, palettes, biomes: [biome], ticks: [], falling: [] });
  content.raw(new Uint8Array(256 + 192));
  for (const { palette, indices } of sections) if (palette.length > 1) content.raw(Uint8Array.from(indices));
  const inflated = content.finish();
  const body = new ByteWriter().int32(x).int32(z).int32(inflated.length).sized(deflateSync(inflated));
  return { x, z, bytes: seal('SUNHEWNC', body.finish()).with(8, 2) };
}
