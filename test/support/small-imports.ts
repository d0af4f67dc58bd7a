// A schematic, a world and a resource pack, each as small as will show what it is for.
import { zipSync } from 'fflate';
import { byte, double, float, nbtFile } from './minecraft-nbt';
import { sponge } from './minecraft-schematics';
import { chunk, levelDat, region } from './minecraft-worlds';
import { plainPng, toBytes } from './packs';

/** Three blocks wide, two high and two deep. */
export function cottage() {
  const states = [
    ...['bricks', 'chest[facing=south]', 'bricks', 'bricks', 'air', 'create:cog[axis=x]'],
    ...['oak_sign[rotation=0]', 'air', 'air', 'air', 'sand', 'air'],
  ];
  const messages = ['"<b>Home</b>"', '""', '""', '""'];
  const entities = [
    { Id: 'minecraft:sign', Pos: Int32Array.of(0, 1, 0), Data: { front_text: { messages, color: 'black' } } },
    {
      Id: 'minecraft:chest',
      Pos: Int32Array.of(1, 0, 0),
      Data: { Items: [{ id: 'minecraft:diamond', Count: byte(3), Slot: byte(0) }] },
    },
  ];
  const more = { Entities: [{ Id: 'minecraft:cat', Pos: [1, 1, 1].map(double) }] };
  return nbtFile(sponge(3, [3, 2, 2], states, { entities, more }));
}

/** One chunk of deepslate with the player on it, a damaged one east of that, and one of netherrack in the nether. */
export function worldFiles(name = 'Home') {
  const ground = (block) => chunk(0, 0, (_, y) => (y < 16 ? block : undefined));
  const damaged = { ...chunk(1, 0, () => 'stone'), stored: Uint8Array.of(120, 156, 255, 255, 255) };
  const Player = { Pos: [8.5, 16, 8.5].map(double), Rotation: [90, 20].map(float), Dimension: 'minecraft:overworld' };
  return {
    'level.dat': levelDat({ LevelName: name, Player }),
    'region/r.0.0.mca': region([ground('deepslate'), damaged]),
    'DIM-1/region/r.0.0.mca': region([ground('netherrack')]),
  };
}

export function chosenFolder(files, name = 'Home') {
  const entries = Object.entries(files).map(([path, bytes]) => ({ path, size: bytes.length, from: new Blob([bytes]) }));
  return { name, isFolder: true, entries };
}

export function minecraftWorld() {
  return chosenFolder(worldFiles());
}

/** Makes bricks one flat colour, turns bookshelves into posts of that texture, and has one broken file. */
export function resourcePack(color, side = 32) {
  const faces = Object.fromEntries(['north', 'south', 'east', 'west', 'up'].map((face) => [face, { texture: '#all' }]));
  const files = {
    'textures/block/bricks.png': plainPng([...color, 255], side),
    'models/block/bookshelf.json': {
      textures: { all: 'block/bricks' },
      elements: [{ from: [6, 0, 6], to: [10, 16, 10], faces }],
    },
    'blockstates/clay.json': '{ "variants": ',
  };
  return zipSync({
    'pack.mcmeta': toBytes({ pack: { pack_format: 34, description: '<i>Plain</i>' } }),
    ...Object.fromEntries(
      Object.entries(files).map(([path, content]) => [`assets/minecraft/${path}`, toBytes(content)]),
    ),
  });
}

/** A world of these chunks, as a host is given it. */
export function sourceOfChunks(...chunks) {
  return { files: chosenFolder({ 'region/r.0.0.mca': region(chunks) }), dimension: 'minecraft:overworld' };
}
