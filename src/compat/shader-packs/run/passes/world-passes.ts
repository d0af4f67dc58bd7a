// What is drawn with a pack's shadow and gbuffers programs, in the order that Iris draws it.
import { TEXTURE_SIZE } from '../../../../engine/blocks/texture';
import type { Settings } from '../../../../render/settings';
import { DECORATION_TILES_ACROSS } from '../../../../render/decorations/decoration-atlas';
import { byName, type Pass } from '../../../../render/graph/pass';
import { BUILT_IN_FOLDER } from '../../describe/built-in-programs';
import { RENDER_STAGES } from '../../describe/enums';
import type { Geometry, PackPlan } from '../../describe/plan';
import { castsShadow, GEOMETRY } from '../../describe/programs';
import { DrawKind } from '../preludes';
import type { SkyGeometry } from '../sky/sky-geometry';
import type { Uniforms } from '../uniform-setter';
import { halfLifeSeconds } from '../uniforms/minecraft-time';
import type { Transform } from '../uniforms/transform';
import centreDepthSource from './centre-depth.frag.glsl?raw';
import type { PassMaker, Use } from './pass-maker';

interface Draw extends Partial<Use>, Pick<Pass, 'runs' | 'enabled'> {
  kind?: number;
  transform?: Transform;
  cullsBackFaces?: boolean;
  depthMode?: 'testOnly';
}

type Phase = Pass['phase'];

const DECORATION_ATLAS_UNIFORMS = {
  sh_atlasTiles: [DECORATION_TILES_ACROSS, TEXTURE_SIZE],
  atlasSize: [DECORATION_TILES_ACROSS * TEXTURE_SIZE, DECORATION_TILES_ACROSS * TEXTURE_SIZE],
};

/** `program` names the pack's, and `geometry` the renderer's. */
function draw(
  maker: PassMaker,
  phase: Phase,
  program: Geometry,
  geometry: string,
  renderStage: (typeof RENDER_STAGES)[number],
  how: Draw = {},
): Pass[] {
  const plan = maker.plan.geometry[program];
  if (!plan) return [];
  const { transforms } = maker.values.camera;
  const isFar = program.startsWith('far');
  const [target, usual] = castsShadow(program)
    ? ['shadowtex0', transforms.shadow]
    : isFar
      ? ['dhDepthTex0', transforms.far]
      : ['depthtex0', transforms.world];
  const { kind = DrawKind.usual, transform = usual, cullsBackFaces, depthMode, runs, enabled, ...use } = how;
  const uniforms = {
    ...transform.uniforms,
    renderStage: RENDER_STAGES.indexOf(renderStage),
    sh_drawKind: kind,
    ...how.uniforms,
  };
  return [
    {
      name: `${plan.name} (${geometry})`,
      timedAs: plan.name,
      phase,
      ...maker.use(plan, { ...use, uniforms, drawnDepth: target }),
      draws: { geometry, cullsBackFaces },
      sides: { drawsToOther: false, flips: [] },
      depth: { target, mode: depthMode ?? (program.startsWith('sky') ? 'off' : 'nearerOrEqual') },
      runs,
      enabled,
    },
  ];
}

/** A pack samples one texture in a draw, so quads with blocks' textures and those with skins are drawn apart. */
function drawEntities(maker: PassMaker, phase: Phase, program: Geometry, geometry: string): Pass[] {
  const kind = phase === 'shadow' ? DrawKind.entityCaster : DrawKind.entity;
  return [
    ...draw(maker, phase, program, geometry, 'ENTITIES', { kind }),
    ...draw(maker, phase, program, `${geometry}Skinned`, 'ENTITIES', { kind, skin: 'entitySkins' }),
  ];
}

function copyDepth(maker: PassMaker, phase: Phase, from: string, to: string): Pass[] {
  return maker.needsDepth(to)
    ? [{ name: `copy to ${to}`, timedAs: 'copies', phase, writes: [], depth: { target: to, startsFrom: from } }]
    : [];
}

function centreDepth({ plan, buffers }: PassMaker): Pass[] {
  if (!buffers.programs.some(({ plan: { code } }) => code.uniforms.some(({ name }) => name === 'centerDepthSmooth')))
    return [];
  return [
    {
      name: 'centreDepth',
      phase: 'gbuffers',
      fragment: centreDepthSource,
      defines: { HALF_LIFE_SECONDS: halfLifeSeconds(plan.constants.centerDepthHalflife) },
      reads: byName('centreDepth', 'depthtex0'),
      writes: ['centreDepth'],
    },
  ];
}

export function shadowPasses(maker: PassMaker): Pass[] {
  const { casters, colors } = maker.plan.shadow;
  const cast = (casts: boolean, ...rest: [Geometry, string, (typeof RENDER_STAGES)[number]]): Pass[] =>
    casts ? draw(maker, 'shadow', ...rest) : [];
  return [
    ...cast(casters.farTerrain, 'farShadow', 'farTerrain', 'TERRAIN_SOLID'),
    ...cast(casters.terrain, 'shadowSolid', 'packSolidCasters', 'TERRAIN_SOLID'),
    ...cast(casters.terrain, 'shadowCutout', 'packCutoutCasters', 'TERRAIN_CUTOUT'),
    ...(casters.player ? drawEntities(maker, 'shadow', 'shadowEntities', 'entityCasters') : []),
    ...copyDepth(maker, 'shadow', 'shadowtex0', 'shadowtex1'),
    ...cast(casters.translucent, 'shadowWater', 'packWaterCasters', 'TERRAIN_TRANSLUCENT'),
    {
      name: 'shadow mipmaps',
      phase: 'shadow',
      writes: [],
      makesMipmaps: [...colors.keys()].map((index) => `shadowcolor${index}`),
    },
  ];
}

export function skyPasses(maker: PassMaker, sky: SkyGeometry): Pass[] {
  const { properties } = maker.plan;
  const { atmosphere, camera, dimension } = maker.values;
  const plain = (sh_tint: ArrayLike<number>, more?: Draw, uniforms?: Uniforms): Draw => ({
    kind: DrawKind.plain,
    skin: 'white',
    ...more,
    uniforms: { sh_tint, fogStart: 0, ...uniforms },
  });
  const body = (skin: 'sun' | 'moon'): Draw => plain(atmosphere.sunAndMoon, { skin, transform: camera.transforms.sky });
  if (dimension === 'nether') return [];
  if (dimension === 'end')
    return draw(maker, 'gbuffers', 'skyTextured', 'endSky', 'SKY', plain([0.16, 0.16, 0.16, 1], { skin: 'endSkyMap' }));
  const sunrise: Draw = {
    transform: sky.sunriseTransform,
    blend: GEOMETRY.clouds.blend,
    runs: () => atmosphere.sunrise[3] > 1e-3,
  };
  const stars: Draw = {
    transform: camera.transforms.sky,
    blend: GEOMETRY.skyTextured.blend,
    runs: () => atmosphere.stars[3] > 0,
  };
  return [
    properties.sky ? draw(maker, 'gbuffers', 'skyBasic', 'horizon', 'SKY', plain(atmosphere.fog)) : [],
    properties.sky ? draw(maker, 'gbuffers', 'skyBasic', 'skyPlane', 'SKY', plain(atmosphere.sky)) : [],
    draw(maker, 'gbuffers', 'skyBasic', 'sunrise', 'SUNSET', plain(atmosphere.sunrise, sunrise)),
    properties.sun ? draw(maker, 'gbuffers', 'skyTextured', 'sun', 'SUN', body('sun')) : [],
    properties.moon ? draw(maker, 'gbuffers', 'skyTextured', 'moon', 'MOON', body('moon')) : [],
    properties.stars ? draw(maker, 'gbuffers', 'skyBasic', 'stars', 'STARS', plain(atmosphere.stars, stars)) : [],
  ].flat();
}

export function hasClouds({ plan, values }: PassMaker, settings: Settings): boolean {
  return settings.clouds && values.dimension === 'overworld' && plan.properties.clouds !== 'off';
}

/** A pack that lights the screen from its terrain's data, and has no program for clouds, must take them for sky. */
function blackensClouds({ geometry: { clouds, terrainSolid } }: PackPlan): boolean {
  return clouds?.name.startsWith(BUILT_IN_FOLDER) === true && (terrainSolid?.drawBuffers.length ?? 0) > 1;
}

function weatherPasses(maker: PassMaker): Pass[] {
  const { weather, rainDepth } = maker.plan.properties;
  return (weather ? (['rain', 'snow'] as const) : []).flatMap((kind) =>
    draw(maker, 'translucent', 'weather', kind, 'RAIN_SNOW', {
      kind: DrawKind.plain,
      skin: kind,
      depthMode: rainDepth ? undefined : 'testOnly',
      uniforms: { sh_tint: [1, 1, 1, 1] },
    }),
  );
}

export function worldPasses(maker: PassMaker, sky: SkyGeometry): Pass[] {
  const { camera, atmosphere } = maker.values;
  const hand: Draw = { kind: DrawKind.hand, transform: camera.transforms.hand };
  const particles = (phase: Phase): Pass[] =>
    (maker.plan.properties.particles === 'after') === (phase === 'translucent')
      ? draw(maker, phase, 'particles', 'particles', 'PARTICLES')
      : [];
  // A pack with no program for them may store them for its deferred passes to light, so they must come before those.
  const blendsEntities = maker.plan.geometry.entitiesTranslucent?.name.endsWith('_translucent') === true;
  const translucentEntities = (phase: Phase): Pass[] =>
    blendsEntities === (phase === 'translucent')
      ? drawEntities(maker, phase, 'entitiesTranslucent', 'translucentEntities')
      : [];
  return [
    ...draw(maker, 'gbuffers', 'farTerrain', 'farTerrain', 'TERRAIN_SOLID', { cullsBackFaces: true }),
    ...draw(maker, 'gbuffers', 'terrainSolid', 'opaqueTerrain', 'TERRAIN_SOLID', { cullsBackFaces: true }),
    ...draw(maker, 'gbuffers', 'terrainSolid', 'showroomFloor', 'TERRAIN_SOLID', {
      kind: DrawKind.showroomFloor,
      cullsBackFaces: true,
    }),
    ...draw(maker, 'gbuffers', 'terrainCutout', 'cutoutTerrain', 'TERRAIN_CUTOUT', { kind: DrawKind.cutout }),
    ...draw(maker, 'gbuffers', 'terrainCutout', 'decorations', 'TERRAIN_CUTOUT', {
      kind: DrawKind.decoration,
      skin: 'decorationAtlas',
      cullsBackFaces: true,
      uniforms: DECORATION_ATLAS_UNIFORMS,
    }),
    ...drawEntities(maker, 'gbuffers', 'entities', 'entities'),
    ...translucentEntities('gbuffers'),
    ...draw(maker, 'gbuffers', 'outline', 'outline', 'OUTLINE', {
      kind: DrawKind.outline,
      skin: 'white',
      cullsBackFaces: true,
    }),
    ...particles('gbuffers'),
    ...centreDepth(maker),
    ...copyDepth(maker, 'gbuffers', 'depthtex0', 'depthtex2'),
    ...draw(maker, 'gbuffers', 'hand', 'hand', 'HAND_SOLID', hand),
    ...copyDepth(maker, 'gbuffers', 'depthtex0', 'depthtex1'),
    ...copyDepth(maker, 'gbuffers', 'dhDepthTex0', 'dhDepthTex1'),

    ...translucentEntities('translucent'),
    ...draw(maker, 'translucent', 'farWater', 'farWater', 'TERRAIN_TRANSLUCENT', { kind: DrawKind.translucent }),
    ...draw(maker, 'translucent', 'water', 'translucentTerrain', 'TERRAIN_TRANSLUCENT', { kind: DrawKind.translucent }),
    ...particles('translucent'),
    ...draw(maker, 'translucent', 'clouds', 'clouds', 'CLOUDS', {
      kind: DrawKind.plain,
      skin: 'cloudMap',
      transform: sky.cloudTransform,
      cullsBackFaces: true,
      depthMode: blackensClouds(maker.plan) ? 'testOnly' : undefined,
      uniforms: { sh_tint: atmosphere.clouds },
      enabled: (settings) => hasClouds(maker, settings),
    }),
    ...weatherPasses(maker),
    ...draw(maker, 'translucent', 'handWater', 'translucentHeldBlock', 'HAND_TRANSLUCENT', {
      ...hand,
      cullsBackFaces: true,
    }),
  ];
}
