// Places a decoration's quads. A sign has a hundred, so they are made directly instead of being baked from a model.
import type { Vec3 } from '../../../core/coordinates';
import { NO_FACE, QUAD_CORNERS } from '../../../core/faces';
import type { DecorationQuad } from '../../../engine/blocks/decoration';
import { type Box, Tint } from '../../../engine/blocks/model';
import { SIDES } from '../../../engine/blocks/sides';

/** Left, top, right, bottom. */
export type Rectangle = readonly [number, number, number, number];

/** How far a decoration lies off its block, in sixteenths: enough for depth to tell the two apart. */
export const PROUD = 0.15;

/** How a quad is coloured, and how far it lies off its block. */
export interface Finish extends Pick<DecorationQuad, 'color' | 'glow'> {
  proud: number;
}

const AS_PAINTED: Finish = { color: 0xffffff, glow: 0, proud: PROUD };

/** Makes a quad that shows the texels `uv`. Its `place` is in sixteenths, right and down from the face's middle. */
export type Overlay = (texture: string, place: Rectangle, uv: Rectangle, finish?: Finish) => DecorationQuad;

/** The south or north face of a box that is centred from west to east, once it has turned `turns` quarters. */
export function overlayOn(box: Box, turns: number, side: 'front' | 'back' = 'front'): Overlay {
  const outward = side === 'front' ? turns : turns + 2;
  const [sin, cos] = [Math.sin, Math.cos].map((ratio) => Math.round(ratio((outward * Math.PI) / 2) * 1e6) / 1e6);
  const normal: Vec3 = [0 - sin, 0, cos + 0];
  const face = Number.isInteger(outward) ? SIDES[(outward + 2) & 3] : NO_FACE;
  const [height, depth] = [(box[1] + box[4]) / 2, side === 'front' ? box[5] - 8 : 8 - box[2]];
  return (texture, place, uv, { color, glow, proud } = AS_PAINTED) => {
    const corners = QUAD_CORNERS.map(([right, up]) => {
      const [across, out] = [place[right * 2], depth + proud];
      const position: Vec3 = [
        (8 + across * cos - out * sin) / 16,
        (height - place[3 - up * 2]) / 16,
        (8 + across * sin + out * cos) / 16,
      ];
      return { position, uv: [uv[right * 2] / 16, uv[3 - up * 2] / 16] as [number, number] };
    });
    const overhangs = corners.some(({ position }) => position.some((value) => value < 0 || value > 1));
    return {
      corners,
      normal,
      face,
      onBoundary: false,
      hiddenFrom: NO_FACE,
      overhangs,
      texture,
      tint: Tint.none,
      layer: 'cutout',
      color,
      glow,
    };
  };
}
