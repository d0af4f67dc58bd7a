import { INITIALISED_BLOCKS, STATE_LIMIT, STATES } from '../../../../engine/blocks/state-registry';
import { EMISSION } from '../../../../engine/blocks/state-tables';
import type { Gpu } from '../../../../render/gl/context';
import { createTexture, type Texture } from '../../../../render/gl/texture';
import { type IdLookup, idLookup } from '../../describe/block-ids';
import { FAR_MATERIALS } from '../../describe/enums';
import type { IdRule } from '../../describe/plan';
import { brightestLevel } from '../uniforms/surroundings';

const WIDTH = 256;

/** The first that a texture's name matches. */
const MATERIAL_PATTERNS = Object.entries({
  WATER: /^water/,
  LAVA: /^lava/,
  LEAVES: /leaves|bamboo_stalk|cactus/,
  GRASS: /^grass_block/,
  SNOW: /snow/,
  ILLUMINATED: /glowstone|sea_lantern|shroomlight|froglight|jack_o|lamp_on|magma/,
  DIRT: /dirt|podzol|mycelium|^mud$/,
  SAND: /sand$/,
  TERRACOTTA: /terracotta/,
  DEEPSLATE: /deepslate/,
  NETHER_STONE: /netherrack|basalt|blackstone/,
  METAL: /(iron|gold|netherite)_block|copper/,
  WOOD: /planks|_log|_stem/,
  STONE: /stone|_ore|andesite|diorite|granite|tuff|bricks/,
});

/**
 * What the preludes look up. A texel holds two things of the state with its number, the pack's id and its light, and
 * two of the atlas's tile with that number: any tint that replaces the biome's, and its material in far terrain.
 */
export class BlockTable {
  readonly texture: Texture;
  readonly idOf: IdLookup;
  private readonly entries = new Int32Array(STATE_LIMIT * 4);
  private blockCount = 0;
  private staleRows = 0;

  constructor(
    private readonly gpu: Gpu,
    rules: IdRule[],
  ) {
    this.idOf = idLookup(rules);
    this.texture = createTexture(gpu, WIDTH, STATE_LIMIT / WIDTH, { format: 'RGBA32I' });
  }

  describeTile(tile: number, name: string, fixedTint = 0): void {
    const [material = 'UNKNOWN'] = MATERIAL_PATTERNS.find(([, pattern]) => pattern.test(name)) ?? [];
    this.write(tile, 2, fixedTint, FAR_MATERIALS.indexOf(material));
  }

  /** Call before drawing. */
  update(): void {
    for (; this.blockCount < INITIALISED_BLOCKS.length; this.blockCount++) {
      const { block, id: first } = STATES[INITIALISED_BLOCKS[this.blockCount]];
      for (let state = first; STATES[state]?.block === block; state++)
        this.write(state, 0, this.idOf(block.name, STATES[state].properties), brightestLevel(EMISSION[state]));
    }
    if (this.staleRows === 0) return;
    const { gl, state } = this.gpu;
    state.bindForUpload(this.texture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, WIDTH, this.staleRows, gl.RGBA_INTEGER, gl.INT, this.entries);
    this.staleRows = 0;
  }

  private write(index: number, channel: number, ...values: number[]): void {
    this.entries.set(values, index * 4 + channel);
    this.staleRows = Math.max(this.staleRows, Math.floor(index / WIDTH) + 1);
  }
}
