// The mesher's innermost loops, in AssemblyScript for its SIMD. `npm run kernel` compiles them into
// `src/engine/meshing/kernel-code.ts`.
export { isDraped, meshCubeFaces } from './cubes';
export { submergedCells } from './fluids';
export {
  AVERAGING_FACTORS,
  CLOSED_AT,
  CORNER_LIGHTS,
  COVERED_FACES,
  CUBE_QUADS,
  CUT_OFF_FROM,
  FLIP,
  INDICES,
  IS_TOPSOIL,
  IS_TURF,
  IS_VARIED,
  LIGHT_GIVERS,
  OCCLUSION,
  PADDED,
  PALETTE,
  ROW_BITS,
} from './memory';
export { shadeFace } from './shading';
export { unpackEnds, unpackRows } from './unpack';
