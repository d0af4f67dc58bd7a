// Replaces what the tracer is given, and none of its code, so that the right picture can be worked out without it.
import { vec3 } from 'gl-matrix';
import lightModel from '../../src/render/shading/light-model.glsl?raw';
import { uploadTile } from '../../src/render/textures/upload-tile';

const SKY_LIGHT_STRENGTH = Number(/SKY_LIGHT_STRENGTH = ([\d.]+)/.exec(lightModel)[1]);

/** Every mipmap of a texture of one colour. */
function plainLevels(side, texel) {
  const lengths = Array.from({ length: Math.log2(side) + 1 }, (_, level) => (side >> level) ** 2 * 4);
  return lengths.map((length) => Uint8Array.from({ length }, (_, at) => texel[at % 4]));
}

function paint({ parts: { gpu }, store, textures: { blockColors, blockSurfaces } }, paints) {
  store.layers.names.forEach((name, tile) => {
    const [red, green, blue, alpha = 255] = paints[name] ?? paints.others;
    uploadTile(gpu, blockColors, tile, plainLevels(blockColors.width, [red, green, blue, alpha]));
    uploadTile(gpu, blockSurfaces, tile, plainLevels(blockSurfaces.width, [0, 0, 0, 0]));
  });
}

/**
 * The sky has the radiance `sky` in every direction. `sun` is the radiance of a white surface that faces `toSun`.
 * Every texture is matt and of one colour, which `paints` gives in sRGB bytes by its name, or as `others`.
 */
export function useKnownLight(pipeline, renderer, { sky = 0, sun = 0, toSun = [0, 1, 0], paints }) {
  const update = pipeline.update.bind(pipeline);
  pipeline.update = (context) => {
    update(context);
    if (context.historyIsReset) paint(renderer, paints);
    const { overcast, skyLightColor, lightColor, lightDirection } = context.frame.uniforms.fields;
    overcast.fill(1);
    skyLightColor.fill(sky / SKY_LIGHT_STRENGTH);
    lightColor.fill(sun);
    vec3.normalize(lightDirection, toSun);
  };
}
