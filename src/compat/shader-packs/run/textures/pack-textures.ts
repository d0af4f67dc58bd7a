import type { Gpu } from '../../../../render/gl/context';
import type { Texture } from '../../../../render/gl/texture';
import type { TextureLayers } from '../../../../render/textures/texture-layers';
import type { Dimension, PackPlan, SamplerPlan } from '../../describe/plan';
import type { PackBuffers } from '../buffers';
import { paintClouds, paintEndSky, paintMoon, paintSun } from '../sky/sky-art';
import { paintRain, paintSnow } from '../weather/weather-art';
import { Atlas, BLANK_MAPS } from './atlas';
import { BlockTable } from './block-table';
import { blankTexture, customTexture, fromPicture, noiseTexture } from './fixed-textures';
import { Lightmap } from './lightmap';

/** What a draw is textured with. */
export type Skin =
  'atlas' | 'decorationAtlas' | 'entitySkins' | 'white' | 'sun' | 'moon' | 'endSkyMap' | 'cloudMap' | 'rain' | 'snow';

/** Every texture that a pack reads and does not draw to. */
export class PackTextures {
  readonly byName: Record<string, Texture>;
  readonly table: BlockTable;
  readonly atlas: Atlas;
  readonly lightmap: Lightmap;
  /** For reading shadowtex0 and 1 through a shadow sampler. The same pass may read them plainly too. */
  readonly comparers: WebGLSampler[];
  /** Filters as the atlas does, for a texture that the built-in look filters smoothly. */
  readonly unsmoothed: WebGLSampler;
  /** With no mipmaps either, as Minecraft reads an entity's skin. */
  readonly unfiltered: WebGLSampler;

  constructor(
    private readonly gpu: Gpu,
    layers: TextureLayers,
    private readonly plan: PackPlan,
    private readonly buffers: PackBuffers,
    dimension: Dimension,
  ) {
    const { gl } = gpu;
    const sources = buffers.programs.flatMap(({ plan: { samplers } }) => samplers.map(({ source }) => source.kind));
    this.table = new BlockTable(gpu, plan.ids.blocks);
    this.atlas = new Atlas(gpu, layers, this.table, sources.includes('normals') || sources.includes('specular'));
    this.lightmap = new Lightmap(gpu, dimension);
    const texel = (color: number[]): Texture =>
      fromPicture(gpu, { width: 1, height: 1, texels: Uint8Array.from(color) });
    this.byName = {
      atlas: this.atlas.colors,
      normals: this.atlas.maps.normal,
      specular: this.atlas.maps.specular,
      'blank normals': texel(BLANK_MAPS.normal),
      'blank specular': texel(BLANK_MAPS.specular),
      blockTable: this.table.texture,
      lightmap: this.lightmap.texture,
      noisetex: noiseTexture(gpu, sources.includes('noisetex') ? plan.constants.noiseTextureResolution : 1),
      white: texel([255, 255, 255, 255]),
      sun: fromPicture(gpu, paintSun(), { repeats: false }),
      moon: fromPicture(gpu, paintMoon(), { repeats: false }),
      endSkyMap: fromPicture(gpu, paintEndSky()),
      cloudMap: fromPicture(gpu, paintClouds()),
      rain: fromPicture(gpu, paintRain()),
      snow: fromPicture(gpu, paintSnow()),
      ...Object.fromEntries(
        plan.textures.map((texture, index) => [
          `custom${index}`,
          customTexture(gpu, texture, buffers.support.usesFloats),
        ]),
      ),
    };
    this.unsmoothed = gl.createSampler();
    gl.samplerParameteri(this.unsmoothed, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    this.unfiltered = gl.createSampler();
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.samplerParameteri(this.unfiltered, filter, gl.NEAREST);
    this.comparers = plan.shadow.depth.map(({ isNearest }) => {
      const sampler = gl.createSampler();
      gl.samplerParameteri(sampler, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
      for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
        gl.samplerParameteri(sampler, filter, isNearest ? gl.NEAREST : gl.LINEAR);
      for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.samplerParameteri(sampler, axis, gl.CLAMP_TO_EDGE);
      return sampler;
    });
  }

  /** The name of the texture or target that a sampler reads. */
  nameFor(sampler: SamplerPlan, skin: Skin): string {
    const { source, type } = sampler;
    const name = source.kind === 'atlas' ? skin : source.kind + ('index' in source ? source.index : '');
    // Only the blocks' atlas has maps.
    const isBlank = skin !== 'atlas' && (name === 'normals' || name === 'specular');
    if (this.fits(sampler, name)) return isBlank ? `blank ${name}` : name;
    this.byName[type] ??= blankTexture(this.gpu, type);
    return type;
  }

  dispose(): void {
    for (const { handle } of Object.values(this.byName)) this.gpu.gl.deleteTexture(handle);
    for (const sampler of [...this.comparers, this.unsmoothed, this.unfiltered]) this.gpu.gl.deleteSampler(sampler);
  }

  private fits({ source, type, isShadow }: SamplerPlan, name: string): boolean {
    const custom = source.kind === 'custom' ? this.plan.textures[source.index] : undefined;
    const { format = '', shape = '2D' } = {
      ...this.buffers.colors.get(name),
      ...(custom?.kind === 'pixels' && custom),
    };
    const prefix = format.endsWith('UI') ? 'u' : format.endsWith('I') ? 'i' : '';
    if (isShadow) return type === 'sampler2DShadow' && /^(shadowtex|depthtex|dhDepthTex)$/.test(source.kind);
    return type === `${prefix}sampler${shape === '3D' ? '3D' : '2D'}`;
  }
}
