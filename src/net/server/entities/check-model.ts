import { definitionError, readObject, refuseField } from '../../../core/definition-checks';
import { InputError } from '../../../core/input-error';
import { readCreatureModel } from '../../../engine/entities/creature-models';
import { readBoxModel } from '../../../engine/entities/model-definition';

const COLOR = /^#([\da-f]{6}|[\da-f]{8})$/i;
/** After the signature and the start of the header, ten digits hold 28 bits of the width and all 32 of the height. */
const PNG = /^data:image\/png;base64,iVBORw0KGgoAAAANSUhEUg([A-Za-z\d+/]{10})[A-Za-z\d+/]*={0,2}$/;
const BASE_64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
/** Of all a model's images. A few bytes of PNG can stand for very many. */
const MAX_TEXELS = 512 * 512;
/** Of parts times animations, each of which a client bakes into as many as 257 poses. */
const MAX_TRACKS = 1024;

function texelsOf(field: string, source: unknown): number {
  if (typeof source === 'string' && COLOR.test(source)) return 1;
  const digits = typeof source === 'string' && PNG.exec(source)?.[1];
  if (!digits) return refuseField(field, 'a colour, or a PNG in a data: URL', source);
  const size = [...digits].reduce((bits, digit) => (bits << 6n) | BigInt(BASE_64.indexOf(digit)), 0n);
  return Math.max(Number(size >> 32n), 1) * Math.max(Number(BigInt.asUintN(32, size)), 1);
}

/**
 * Checks the JSON of a model that a client has sent, since every other will draw it. It can make none of them fetch an
 * address, or do much work.
 */
export function findFault(definition: string): InputError | null {
  try {
    const given: unknown = JSON.parse(definition);
    // What is nested too deeply cannot be saved, or named in an error.
    JSON.stringify(given, (_, value: unknown) => value);
    check(given);
    return null;
  } catch (error) {
    return error instanceof InputError ? error : definitionError('model', 'cannot be read');
  }
}

function check(given: unknown): void {
  if ('creature' in readObject('model', given)) return void readCreatureModel(given);
  const { parts, animations } = readBoxModel('model', given);
  if (parts.length * animations.size > MAX_TRACKS)
    throw definitionError('model', `may have ${MAX_TRACKS} parts times animations in a shared world`);
  const images = new Map<unknown, string>();
  for (const { boxes } of parts)
    for (const { faces } of boxes) for (const face of faces) if (face) images.set(face.source, face.field);
  let texels = 0;
  for (const [source, field] of images) texels += texelsOf(field, source);
  if (texels > MAX_TEXELS)
    throw definitionError('model', `may have images of ${MAX_TEXELS.toLocaleString('en')} pixels in a shared world`);
}
