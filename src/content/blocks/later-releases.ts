// The Minecraft releases that minecraft-data, and so `block-table.json`, has yet to reach. Names and properties follow
// the state lists in ViaVersion/Mappings. Neither release changed a block that was there before it.
import { DYES } from './dyes';

export interface LaterRelease {
  name: string;
  dataVersion: number;
  /**
   * What it added. With each name is an older block that has the same properties and defaults or, if none has, the
   * properties as `block-table.json` spells them.
   */
  blocks: Record<string, string>;
}

const ROCKS = ['sulfur', 'cinnabar'];

/** Each of oak's blocks that poplar has too, with `*` for the wood. */
const WOODEN = `*_log *_wood stripped_*_log stripped_*_wood *_planks *_stairs *_slab *_fence *_fence_gate *_door
  *_trapdoor *_button *_pressure_plate *_sign *_wall_sign *_hanging_sign *_wall_hanging_sign *_shelf *_sapling
  potted_*_sapling`.split(/\s+/);

function like(older: string, names: string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, older]));
}

function cutFrom(materials: string[], forms: string[]): Record<string, string> {
  return Object.fromEntries(
    materials.flatMap((material) => forms.map((form) => [`${material}_${form}`, `brick_${form}`])),
  );
}

/** Oldest first. */
export const LATER_RELEASES: readonly LaterRelease[] = [
  {
    name: '26.2',
    dataVersion: 4903,
    blocks: {
      ...like(
        'stone',
        ROCKS.flatMap((rock) => [rock, `polished_${rock}`, `${rock}_bricks`, `chiseled_${rock}`]),
      ),
      ...cutFrom(
        ROCKS.flatMap((rock) => [rock, `polished_${rock}`, `${rock}_brick`]),
        ['stairs', 'slab', 'wall'],
      ),
      sulfur_spike: 'pointed_dripstone',
      potent_sulfur: 'potent_sulfur_state=dry|wet|dormant|erupting|continuous',
    },
  },
  {
    name: '26.3',
    dataVersion: 5023,
    blocks: {
      ...Object.fromEntries(WOODEN.map((name) => [name.replace('*', 'poplar'), name.replace('*', 'oak')])),
      ...like('oak_leaves', ['red_poplar_leaves', 'orange_poplar_leaves', 'yellow_poplar_leaves']),
      ...cutFrom(
        DYES.flatMap((dye) => [`${dye}_wool`, `${dye}_concrete`]),
        ['stairs', 'slab'],
      ),
      red_shrub: 'bush',
      straw_bed: 'red_bed',
      shelf_mushroom: 'age=0|1 facing=north|south|west|east',
    },
  },
];
