// What a shader needs in order to draw the geometry `decorations`.
import { bitLayoutToGlsl } from '../../core/bit-layout';
import { DECORATION_RECORD } from './decoration-record';
import decoration from './decoration.glsl?raw';

export const DECORATION_LIBRARY = {
  'decoration.glsl': decoration,
  'generated/decoration-layout': bitLayoutToGlsl('decoration', DECORATION_RECORD),
};

/** In place of some of `TERRAIN_TABLES`. */
export const DECORATION_TABLES = { quadTemplates: 'decorationTemplates' };
