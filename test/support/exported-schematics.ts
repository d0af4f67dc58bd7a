// Reads exports with deepslate, which shares no code with Sunhewn, and asks of them what WorldEdit's reader does.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { NbtFile, NbtType } from 'deepslate/nbt';
import { expect } from 'vitest';

function readCells(owner, paletteName: string, dataName: string) {
  const palette = [];
  owner.getCompound(paletteName).forEach((name, index) => (palette[index.getAsNumber()] = name));
  const bytes = owner.getByteArray(dataName).getItems();
  const cells = [];
  for (let at = 0; at < bytes.length;) {
    let index = 0;
    for (let shift = 0, part = 128; part & 128; shift += 7)
      index |= ((part = bytes[at++].getAsNumber()) & 127) << shift;
    cells.push(palette[index]);
  }
  return { palette, cells };
}

/** Both versions in one shape. Each block entity and entity is its tags, with `Id` and `Pos` among them. */
export function readExport(bytes: Uint8Array) {
  const file = NbtFile.read(new Uint8Array(bytes));
  const root = file.name === 'Schematic' ? file.root : file.root.getCompound('Schematic');
  const version = root.getNumber('Version');
  expect(file.name).toBe(version === 2 ? 'Schematic' : '');
  // WorldEdit 7.0.0, the only one for 1.13.2, refuses a file without these.
  expect([root.hasCompound('Metadata'), root.getIntArray('Offset').length]).toEqual([true, 3]);
  const owner = version === 2 ? root : root.getCompound('Blocks');
  const blocks = readCells(owner, 'Palette', version === 2 ? 'BlockData' : 'Data');
  const biomes =
    version === 2
      ? readCells(root, 'BiomePalette', 'BiomeData')
      : readCells(root.getCompound('Biomes'), 'Palette', 'Data');
  if (version === 2)
    expect([root.getNumber('PaletteMax'), root.getNumber('BiomePaletteMax')]).toEqual([
      blocks.palette.length,
      biomes.palette.length,
    ]);
  const things = (list) =>
    list.map((tag) => {
      const { Id, Pos, ...rest } = tag.toSimplifiedJson();
      return { ...(version === 2 ? rest : rest.Data), Id, Pos };
    });
  const entities = root.getList('Entities', NbtType.Compound);
  entities.forEach((tag) => {
    const rotation = (version === 2 ? tag : tag.getCompound('Data')).getList('Rotation', NbtType.Float);
    expect([tag.getList('Pos', NbtType.Double).length, rotation.length]).toEqual([3, 2]);
  });
  const [metadata, stored] = [root.getCompound('Metadata'), root.getIntArray('Offset').map((at) => at.getAsNumber())];
  const origin = metadata
    .getCompound('WorldEdit')
    .getIntArray('Origin')
    .map((at) => at.getAsNumber());
  return {
    version,
    corner: version === 2 ? stored : stored.map((at, axis) => at + (origin[axis] ?? 0)),
    offset: version === 2 ? [...'XYZ'].map((axis) => metadata.getNumber(`WEOffset${axis}`)) : stored,
    dataVersion: root.getNumber('DataVersion'),
    size: ['Width', 'Height', 'Length'].map((name) => root.getNumber(name)),
    palette: blocks.palette,
    states: blocks.cells,
    biomes: biomes.cells,
    blockEntities: things(owner.getList('BlockEntities', NbtType.Compound)),
    entities: things(entities),
  };
}

/** The `data` folder of PrismarineJS/minecraft-data, which `node scripts/setup.js tables` fetches. */
const MINECRAFT_DATA = fileURLToPath(new URL('../../.cache/minecraft-data', import.meta.url));
export const HAS_MINECRAFT_DATA = existsSync(MINECRAFT_DATA);

/** Null if minecraft-data has no such table for the release. */
export function minecraftTable(release: string, kind: string) {
  const read = (path) => JSON.parse(readFileSync(join(MINECRAFT_DATA, path), 'utf8'));
  const folder = read('dataPaths.json').pc[release]?.[kind];
  return folder ? new Map(read(`${folder}/${kind}.json`).map((entry) => [`minecraft:${entry.name}`, entry])) : null;
}

/** Those of the vanilla states that do not have exactly the properties of a block in minecraft-data's table. */
export function invalidStates(states: string[], blocks): string[] {
  return states.filter((state) => {
    const [name, ...pairs] = state.match(/[^[\],]+/g);
    if (!name.startsWith('minecraft:')) return false;
    const properties = Object.fromEntries(pairs.map((pair) => pair.split('=')));
    const wanted = blocks.get(name)?.states;
    const fits = ({ name: key, type, values }) =>
      values?.map((value) => value.toLowerCase()).includes(properties[key]) ??
      (type === 'bool' ? /^(true|false)$/ : /^\d+$/).test(properties[key]);
    return wanted?.length !== pairs.length || !wanted.every(fits);
  });
}
