import type { BoxModel, ModelBox } from '../../api/models';
import { memoize } from '../../core/memoize';
import { isPlainObject } from '../../engine/entities/model-definition';
import { loadImage } from './load-image';

/** A picture is written into the text itself, since its URL may not outlast the page, or the site's next build. */
async function toLastingText(source: unknown): Promise<string> {
  if (typeof source === 'string' && /^(#|data:image\/png;base64,)/.test(source)) return source;
  const { width, height, texels } = await loadImage('model.texture', source);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(texels), width), 0, 0);
  return canvas.toDataURL();
}

/** The model as plain JSON, with each image as a colour or a `data:` URL. */
export async function storeBoxModel(model: BoxModel, toLasting = toLastingText): Promise<BoxModel> {
  const toText = memoize(toLasting);
  async function stored(texture: unknown): Promise<unknown> {
    if (!isPlainObject(texture)) return texture === undefined ? undefined : toText(texture);
    return Object.fromEntries(
      await Promise.all(Object.entries(texture).map(async ([face, it]) => [face, await stored(it)])),
    );
  }
  const withTexture = async (owner: BoxModel | ModelBox): Promise<object> => ({
    ...owner,
    texture: await stored(owner.texture),
  });
  const parts = model.parts.map(async (part) => ({ ...part, boxes: await Promise.all(part.boxes.map(withTexture)) }));
  return JSON.parse(JSON.stringify({ ...(await withTexture(model)), parts: await Promise.all(parts) })) as BoxModel;
}
