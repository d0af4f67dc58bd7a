import { addArt } from '../blocks/art';
import { loadAllArt } from '../blocks/art/all-art';
import { letterWidth } from '../blocks/art/letter-width';
import { type Texture, TEXTURE_SIZE } from '../blocks/art/texture';

/** For a sign's letters that Sunhewn's own font lacks. */
function paintLetter(letter: string): Texture {
  const context = new OffscreenCanvas(TEXTURE_SIZE, TEXTURE_SIZE).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  Object.assign(context, { font: `bold ${TEXTURE_SIZE - 1}px sans-serif`, textAlign: 'center' });
  context.fillText(letter, TEXTURE_SIZE / 2, TEXTURE_SIZE - 3, letterWidth(letter));
  const { data } = context.getImageData(0, 0, TEXTURE_SIZE, TEXTURE_SIZE);
  return {
    color: Uint8Array.from(data, (value, at) => ((at & 3) < 3 ? 240 : value > 110 ? 255 : 0)),
    surface: Uint8Array.from(data, (_, at) => (at & 3 ? 0 : 255)),
  };
}

/** Every block and all its art, on the page. */
export function loadArt(): Promise<void> {
  addArt({}, { letter: paintLetter });
  return loadAllArt();
}
