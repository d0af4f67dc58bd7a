import { missingFeature, type Uniform } from '../translate/types';
import { BUFFER_COUNTS, currentName } from './buffer-names';
import type { CustomTextures } from './custom-textures';
import type { SamplerPlan, SamplerSource, ScreenPhase } from './plan';
import type { Properties } from './properties';

export interface SamplerContext {
  /** As custom textures name it: shadow programs count as gbuffers, and final as composite. */
  phase: ScreenPhase | 'gbuffers';
  /** The colortex buffers that the phase has written so far. A custom picture no longer stands in for these. */
  written: ReadonlySet<number>;
}

const COUNTS = { ...BUFFER_COUNTS, depthtex: 3, shadowtex: 2, dhDepthTex: 2 };
/** In gbuffers programs, the units of the buffers before this hold the atlas and its companions. */
const FIRST_GBUFFERS_COLOR = 4;

function standardSource(name: string, phase: SamplerContext['phase']): SamplerSource {
  if (name === 'noisetex' || name === 'lightmap' || name === 'normals' || name === 'specular') return { kind: name };
  const match = /^(colortex|shadowcolor|depthtex|shadowtex|dhDepthTex)(\d+)$/.exec(name);
  const [kind, index] = [match?.[1] as keyof typeof COUNTS, Number(match?.[2])];
  const isHidden = phase === 'gbuffers' && kind === 'colortex' && index < FIRST_GBUFFERS_COLOR;
  if (index < COUNTS[kind] && !isHidden) return { kind, index };
  // A sampler that nothing sets reads unit 0.
  return phase === 'gbuffers' ? { kind: 'atlas' } : { kind: 'colortex', index: 0 };
}

/** The line of shaders.properties that gives a sampler its texture. Several may share a name, for different types. */
function customKey(
  properties: Properties,
  { name, type }: Uniform,
  { phase, written }: SamplerContext,
): string | undefined {
  const unit = currentName(name);
  const prefix = `texture.${phase}.`;
  const isRaw = (key: string): boolean => /\sTEXTURE_/i.test(properties.get(key) ?? '');
  const fits = (key: string): boolean => /\sTEXTURE_3D\s/i.test(properties.get(key) ?? '') === type.includes('3D');
  const isWritten = [...written].some((index) => unit === `colortex${index}`);
  const keys = properties
    .under(prefix)
    .filter((rest) => currentName(rest.split('.')[0]) === unit)
    .map((rest) => prefix + rest)
    .filter((key) => fits(key) && (isRaw(key) || !isWritten));
  return [`customTexture.${name}`, ...keys, unit === 'noisetex' ? 'texture.noise' : ''].find((key) =>
    properties.get(key),
  );
}

export function planSamplers(
  uniforms: Uniform[],
  hasWaterShadow: boolean,
  context: SamplerContext,
  properties: Properties,
  textures: CustomTextures,
): SamplerPlan[] {
  const images = properties.under('image.').map((name) => `image.${name}`);
  return uniforms
    .filter(({ type }) => type.includes('sampler'))
    .map((uniform) => {
      const { name, type } = uniform;
      const image = images.find((key) => properties.words(key)[0] === name);
      if (image) throw missingFeature('images', `the sampler ${name}`, properties.placeOf(image));
      const key = customKey(properties, uniform, context);
      const unit = name === 'shadow' && hasWaterShadow ? 'shadowtex1' : currentName(name);
      const source = key ? textures.sourceOf(key) : standardSource(unit, context.phase);
      return { name, type, source, isShadow: type.includes('Shadow') };
    });
}
