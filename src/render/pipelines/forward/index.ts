// The forward pipeline: each surface is lit as it is drawn, in the screen's own colours. It needs no float targets.
import { DEFERRED_EFFECTS, NO_DEFERRED_EFFECTS, type Settings, type ViewSettings } from '../../settings';
import { byName, type GraphPart, type Pass, type TargetSpec } from '../../graph/pass';
import { byFileName } from '../../shading/shader-library';
import { gbuffersPasses, TERRAIN_TABLES } from '../passes/gbuffers';
import { patterns, skyMap, stars, sunAndMoon } from '../passes/sky';
import { outline, translucentHeldBlock, translucentTerrain } from '../passes/translucent';
import finalSource from './final.frag.glsl?raw';
import { orGouraud, suitsGouraud } from './gouraud';
import screenVertex from './screen.vert.glsl?raw';
import skySource from './sky.frag.glsl?raw';
import skyVertex from './sky.vert.glsl?raw';
import showroomFloorSource from './showroom-floor.frag.glsl?raw';
import translucentSource from './translucent.frag.glsl?raw';
import waterTintSource from './water-tint.frag.glsl?raw';
import waterTintVertex from './water-tint.vert.glsl?raw';

/** Along each side of the screen. */
export const SKY_GRID_CELLS = 32;
/** How many quads each of its own geometries has. */
export const FORWARD_QUADS = { skyGrid: SKY_GRID_CELLS ** 2 };
/** 24 bits of depth tell blocks apart up to about this distance. */
const MAX_FORWARD_FAR_DISTANCE = 1024;

const library = byFileName(
  import.meta.glob<string>(['./*.glsl', '!./*.{vert,frag}.glsl'], { query: '?raw', import: 'default', eager: true }),
);

const targets: Record<string, TargetSpec> = {
  skyMap: { format: 'SRGB8_ALPHA8', size: [64, 64], smooth: true },
  displayColor: { format: 'RGBA8', smooth: true },
  displayDepth: { format: 'DEPTH_COMPONENT24', isReversed: true },
};

/** The rest need the scene's light in a texture. */
export function suitsForward(settings: Settings): boolean {
  const { quality, antialiasing, farDistance } = settings;
  const hasEffects = DEFERRED_EFFECTS.some((effect) => settings[effect]);
  const isPlain = !hasEffects && antialiasing !== 'taa' && farDistance <= MAX_FORWARD_FAR_DISTANCE;
  return isPlain && (quality === 'minimal' || quality === 'low');
}

export function isGouraudShaded(settings: ViewSettings): boolean {
  return suitsForward(settings) && suitsGouraud(settings);
}

/** The nearest settings that need no float targets. */
export function withoutFloatTargets<Chosen extends Settings>(settings: Chosen): Chosen {
  return {
    ...settings,
    ...NO_DEFERRED_EFFECTS,
    quality: 'minimal',
    antialiasing: settings.antialiasing === 'taa' ? 'fxaa' : settings.antialiasing,
    farDistance: Math.min(settings.farDistance, MAX_FORWARD_FAR_DISTANCE),
  };
}

/** The same view, by the settings whose shaders are the fewest and the shortest. */
export function cheapestLike<Chosen extends Settings>(settings: Chosen): Chosen {
  const without = { shadows: 'off', antialiasing: 'off', farDistance: 0, specular: false, wind: false };
  return { ...withoutFloatTargets(settings), ...without };
}

const LIGHT_INPUTS = byName('skyMap', 'shadowMap', 'farHeights', 'patterns');

interface Options {
  /** It draws to a texture, and `final` brings that to the screen. */
  isIndirect: boolean;
  isShowroom: boolean;
  hasRipples: boolean;
  /** Those of `./far`, or none. */
  farPasses: Omit<Pass, 'writes'>[];
}

export function forwardGraph({ isIndirect, isShowroom, hasRipples, farPasses }: Options): GraphPart {
  const [color, depth] = isIndirect ? ['displayColor', 'displayDepth'] : ['screen', 'screen'];
  const drawn = (pass: Omit<Pass, 'writes'>, mode?: 'testOnly'): Pass => ({
    ...pass,
    reads: { ...pass.reads, ...LIGHT_INPUTS },
    writes: [color],
    depth: { target: depth, mode, nearPlane: pass.depth?.nearPlane },
  });
  // Last of all that is opaque, so that the depth test spares it wherever there is land.
  const behind = (name: string, fragment: string, more: Partial<Pass>): Pass =>
    drawn({ name, phase: 'deferred', fragment, runs: (frame) => frame.hasBackground, ...more }, 'testOnly');
  const inAir = (pass: Omit<Pass, 'writes'>): Pass =>
    drawn({ ...pass, runs: (frame) => !frame.eyeIsInFluid && pass.runs?.(frame) !== false }, 'testOnly');

  const passes: Pass[] = [
    { ...patterns, phase: 'prepare', enabled: () => hasRipples },
    { ...skyMap, phase: 'prepare' },
    ...gbuffersPasses.flatMap(orGouraud).map((pass) => drawn(pass)),
    ...farPasses.map((pass) => drawn(pass)),
    behind('sky', skySource, { draws: { geometry: 'skyGrid', vertex: skyVertex } }),
    inAir({ ...stars, blend: 'add' }),
    inAir({ ...sunAndMoon, blend: 'premultiplied' }),
    behind('showroomFloor', showroomFloorSource, { draws: { vertex: screenVertex }, enabled: () => isShowroom }),
    drawn(
      {
        name: 'waterTint',
        phase: 'translucent',
        draws: { geometry: 'translucentTerrain', vertex: waterTintVertex, cullsBackFaces: true },
        fragment: waterTintSource,
        reads: TERRAIN_TABLES,
        blend: 'multiply',
      },
      'testOnly',
    ),
    ...orGouraud({ ...translucentTerrain, fragment: translucentSource }).map((pass) => drawn(pass, 'testOnly')),
    drawn(outline, 'testOnly'),
    drawn({ ...translucentHeldBlock, fragment: translucentSource }, 'testOnly'),
    {
      name: 'final',
      phase: 'final',
      fragment: finalSource,
      reads: byName('displayColor'),
      writes: ['screen'],
      enabled: () => isIndirect,
    },
  ];
  return { passes, targets, library };
}
