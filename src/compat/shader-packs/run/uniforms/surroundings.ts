import { Fluid } from '../../../../engine/blocks/definition';
import { STATES } from '../../../../engine/blocks/states';
import type { Vec3 } from '../../../../core/coordinates';
import { MAX_LIGHT } from '../../../../core/light-value';
import { lerp } from '../../../../core/math';
import { ALL_BIOMES } from '../../../../content/biome-table';
import type { Scene } from '../../../../render/scene';
import { FREEZING } from '../../../../engine/world/biomes';
import { tintIndex } from '../../../../engine/world/column';
import { type IdLookup, idLookup } from '../../describe/block-ids';
import { BIOME_CATEGORIES, BIOMES, PRECIPITATIONS } from '../../describe/enums';
import type { Dimension, PackPlan } from '../../describe/plan';
import { halfLifeSeconds } from './minecraft-time';

/** Minecraft's nearest to each of Sunhewn's own that has another name. */
const MINECRAFT_NAMES: Record<string, string | undefined> = {
  mountains: 'windswept_hills',
  wetland: 'swamp',
  grassland: 'plains',
};
/** The first that a biome's name matches. */
const CATEGORY_PATTERNS = Object.entries({
  NETHER: /nether|crimson|warped|soul|basalt/,
  THE_END: /\bend|_end/,
  UNDERGROUND: /caves|deep_dark/,
  OCEAN: /ocean/,
  RIVER: /river/,
  BEACH: /beach|shore/,
  TAIGA: /taiga/,
  MOUNTAIN: /peaks|slopes|meadow|grove/,
  ICY: /snowy|ice/,
  MESA: /badlands/,
  SAVANNA: /savanna/,
  EXTREME_HILLS: /windswept/,
  JUNGLE: /jungle/,
  DESERT: /desert/,
  SWAMP: /swamp/,
  MUSHROOM: /mushroom/,
  FOREST: /forest|garden/,
  PLAINS: /plains/,
});
/** Minecraft's, as 0xRRGGBB. Any other biome is taken for the wastes. */
const NETHER_FOGS = new Map(
  Object.entries({
    CRIMSON_FOREST: 0x330303,
    WARPED_FOREST: 0x1a051a,
    SOUL_SAND_VALLEY: 0x1b4745,
    BASALT_DELTAS: 0x685f70,
  }),
);
const WASTES_FOG = 0x330808;
const FOG_HALF_LIFE_SECONDS = 0.7;

const BIOME_UNIFORMS = ALL_BIOMES.map(({ name: own, temperature, downfall }) => {
  const name = MINECRAFT_NAMES[own] ?? own.replace('minecraft:', '');
  const [category = 'NONE'] = CATEGORY_PATTERNS.find(([, pattern]) => pattern.test(name)) ?? [];
  return {
    biome: BIOMES.indexOf(name.toUpperCase()),
    biome_category: BIOME_CATEGORIES.indexOf(category),
    biome_precipitation: PRECIPITATIONS.indexOf(downfall === 0 ? 'NONE' : temperature < FREEZING ? 'SNOW' : 'RAIN'),
    temperature,
    rainfall: downfall,
  };
});

/** Of a packed light's red, green and blue. */
export function brightestLevel(light: number): number {
  return Math.max(light & MAX_LIGHT, (light >> 4) & MAX_LIGHT, (light >> 8) & MAX_LIGHT);
}

/** The uniforms that say what is at the player: the light, the biome and the held block. */
export class Surroundings {
  readonly uniforms = {
    ...BIOME_UNIFORMS[ALL_BIOMES.findIndex(({ name }) => name === 'grassland')],
    eyeBrightness: [0, 0],
    eyeBrightnessSmooth: [0, 0],
    isEyeInWater: 0,
    is_in_water: false,
    heldItemId: 0,
    heldItemId2: 0,
    heldBlockLightValue: 0,
  };
  /** The grass's colour there, in sRGB from 0 to 255. */
  readonly grass: Vec3 = [127, 178, 74];
  /** From 0 to 1. It eases from one biome's to the next. */
  readonly netherFog: Vec3 = [0, 0, 0];
  private readonly itemIdOf: IdLookup;
  private heldState = -1;

  constructor(
    private readonly plan: Pick<PackPlan, 'ids' | 'constants'>,
    private readonly dimension: Dimension,
  ) {
    this.itemIdOf = plan.ids.items.length > 0 ? idLookup(plan.ids.items) : () => 0;
    this.uniforms.heldItemId2 = this.itemIdOf('air');
  }

  /** `seconds` have passed since the last time. */
  update(scene: Scene, seconds: number): void {
    const { uniforms } = this;
    const [x, y, z] = scene.camera.position;
    const column = scene.surroundings?.column(Math.floor(x) >> 4, Math.floor(z) >> 4);
    if (column) {
      Object.assign(uniforms, BIOME_UNIFORMS[column.biomes[(Math.floor(z) & 15) * 16 + (Math.floor(x) & 15)]]);
      // High up it snows on a biome that has rain lower down.
      if (scene.weather.snow > scene.weather.rain) uniforms.biome_precipitation = PRECIPITATIONS.indexOf('SNOW');
      const sample = tintIndex(0, Math.floor(x), Math.floor(z));
      for (let channel = 0; channel < 3; channel++) this.grass[channel] = column.tints[sample + channel];
    }
    const fog = NETHER_FOGS.get(BIOMES[uniforms.biome]) ?? WASTES_FOG;
    for (let channel = 0; channel < 3; channel++) {
      const wanted = ((fog >> (16 - channel * 8)) & 255) / 255;
      this.netherFog[channel] = lerp(wanted, this.netherFog[channel], 0.5 ** (seconds / FOG_HALF_LIFE_SECONDS));
    }
    const { eyeBrightness, eyeBrightnessSmooth } = uniforms;
    eyeBrightness[0] =
      brightestLevel(scene.surroundings?.getLight(Math.floor(x), Math.floor(y), Math.floor(z)) ?? 0) * 16;
    eyeBrightness[1] = this.dimension === 'overworld' ? Math.round(scene.eyeSkyLight * MAX_LIGHT) * 16 : 0;
    const kept = 0.5 ** (seconds / halfLifeSeconds(this.plan.constants.eyeBrightnessHalflife));
    for (let kind = 0; kind < 2; kind++)
      eyeBrightnessSmooth[kind] = lerp(eyeBrightness[kind], eyeBrightnessSmooth[kind], kept);

    // Sunhewn numbers its fluids as packs do.
    uniforms.isEyeInWater = scene.eyeFluid;
    uniforms.is_in_water = scene.eyeFluid === Fluid.water;
    uniforms.heldBlockLightValue = brightestLevel(scene.heldLight);
    if (scene.heldState !== this.heldState) uniforms.heldItemId = this.itemIdOf(STATES[scene.heldState].block.name);
    this.heldState = scene.heldState;
  }
}
