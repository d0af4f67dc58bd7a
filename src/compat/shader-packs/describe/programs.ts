// Which program draws what, and in what state unless the pack says otherwise.
import type { ColorKind } from './buffer-names';
import type { BuiltIn } from './built-in-programs';
import type { Blend, Geometry, PreludeKind, ScreenPhase } from './plan';

export const PROGRAM_FILE =
  /^(gbuffers_\w+|dh_\w+|shadow(_\w+)?|(setup|begin|shadowcomp|prepare|deferred|composite|final)\d{0,2}(_[a-z])?)\.([vfgc]sh|tcs|tes)$/;

export const SCREEN_PHASES: ScreenPhase[] = ['begin', 'shadowcomp', 'prepare', 'deferred', 'composite'];

/** Which buffers a phase's passes draw to and flip. */
export function targetOf(phase: ScreenPhase | 'final'): ColorKind {
  return phase === 'shadowcomp' ? 'shadowcolor' : 'colortex';
}

/** composite, composite1, … composite99. */
export function passNames(phase: string): string[] {
  return Array.from({ length: 100 }, (_, index) => `${phase}${index || ''}`);
}

export interface GeometryRule {
  prelude: PreludeKind;
  /** The first that the pack has is used. */
  chain: string[];
  /** If it has none. Null leaves the geometry out. */
  builtIn: BuiltIn | null;
  /** Alpha must be greater. Null for no test. */
  alphaAbove: number | null;
  blend: Blend;
}

export const OVER: Blend = ['SRC_ALPHA', 'ONE_MINUS_SRC_ALPHA', 'ONE', 'ONE_MINUS_SRC_ALPHA'];
const ADDED: Blend = ['SRC_ALPHA', 'ONE', 'ONE', 'ZERO'];
const CUTOUT = 0.1;
const VISIBLE = 0.0001;
/** A test that always passes lets solid and cutout terrain share one program, which is the slowest to compile. */
const ANY = -1e30;

const BASIC = ['gbuffers_basic'];
const TEXTURED = ['gbuffers_textured', ...BASIC];
const LIT = ['gbuffers_textured_lit', ...TEXTURED];
const TERRAIN = ['gbuffers_terrain', ...LIT];
const ENTITIES = ['gbuffers_entities', ...LIT];
const HAND = ['gbuffers_hand', ...LIT];

function rule(
  prelude: PreludeKind,
  chain: string[],
  builtIn: BuiltIn | null,
  alphaAbove: number | null,
  blend: Blend = null,
): GeometryRule {
  return { prelude, chain, builtIn, alphaAbove, blend };
}

export const GEOMETRY: Record<Geometry, GeometryRule> = {
  skyBasic: rule('entity', ['gbuffers_skybasic', ...BASIC], 'sky', null),
  skyTextured: rule('entity', ['gbuffers_skytextured', ...TEXTURED], 'unlit', null, ADDED),
  clouds: rule('entity', ['gbuffers_clouds', ...TEXTURED], 'unlit', CUTOUT, OVER),
  terrainSolid: rule('terrain', ['gbuffers_terrain_solid', ...TERRAIN], 'lit', ANY),
  terrainCutout: rule('terrain', ['gbuffers_terrain_cutout', ...TERRAIN], 'lit', CUTOUT),
  water: rule('terrain', ['gbuffers_water', ...TERRAIN], 'lit', VISIBLE, OVER),
  entities: rule('entity', ENTITIES, 'lit', CUTOUT),
  entitiesTranslucent: rule('entity', ['gbuffers_entities_translucent', ...ENTITIES], 'lit', CUTOUT, OVER),
  particles: rule('entity', ['gbuffers_particles', ...LIT], 'lit', CUTOUT),
  weather: rule('entity', ['gbuffers_weather', ...LIT], 'lit', CUTOUT, OVER),
  outline: rule('entity', ['gbuffers_line', ...BASIC], 'plain', null, OVER),
  hand: rule('entity', HAND, 'lit', CUTOUT),
  handWater: rule('entity', ['gbuffers_hand_water', ...HAND], 'lit', CUTOUT, OVER),
  shadowSolid: rule('terrain', ['shadow_solid', 'shadow'], 'unlit', ANY),
  shadowCutout: rule('terrain', ['shadow_cutout', 'shadow'], 'unlit', CUTOUT),
  shadowWater: rule('terrain', ['shadow_water', 'shadow'], 'unlit', VISIBLE),
  shadowEntities: rule('entity', ['shadow_entities', 'shadow'], 'unlit', CUTOUT),
  farTerrain: rule('far', ['dh_terrain'], null, null),
  farWater: rule('far', ['dh_water', 'dh_terrain'], null, null, OVER),
  farShadow: rule('far', ['dh_shadow'], null, null),
};

/** Every program of geometry that the format has. Some are for what Sunhewn lacks, and some only stand behind others. */
export const GEOMETRY_PROGRAMS = [
  ...new Set(Object.values(GEOMETRY).flatMap(({ chain }) => chain)),
  ...`armor_glint beaconbeam block block_translucent damagedblock entities_glowing item lightning particles_translucent
    spidereyes`
    .split(/\s+/)
    .map((name) => `gbuffers_${name}`),
  'shadow_block',
  'shadow_lightning',
];

export function castsShadow(geometry: Geometry): boolean {
  return /shadow/i.test(geometry);
}
