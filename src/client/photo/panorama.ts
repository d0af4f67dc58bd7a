// Draws all round the eye, as the six faces of a cube.
import { RADIANS_PER_DEGREE } from '../../core/math';
import { FACE_OVERLAP, FACES, toEquirectangular } from './equirectangular';
import { partOf, type Progress } from './progress';
import type { Still } from './still';
import { drawTiles, overviewSizeOf } from './tiles';

/** A face is the middle of a view that is this much wider, so that its bloom and reflections see past its edges. */
const VIEW_WIDTH_IN_FACES = 1.25;
/** At 2π a face's middle would have as many pixels as the panorama has there. The rest of it has up to 3 times more. */
const RADII_IN_WIDTH = 7;
/** An overview that was as fine as its face would double the time. */
const MOST_OVERVIEW_SCALE = 0.7;
const METERED_SIDE = 96;
const RESAMPLED_PIXELS_A_TURN = 1 << 16;
const [METERED_AT, DRAWN_AT] = [0.01, 0.97];

/** Yields bands of whole rows, from the top. The horizon is level, and the camera's heading is in the middle. */
export async function* drawPanorama(
  still: Still,
  width: number,
  tileSide: number,
  progress: Progress,
): AsyncGenerator<Uint8Array> {
  const { scene } = still;
  const radius = Math.ceil(width / RADII_IN_WIDTH);
  const side = 2 * (Math.ceil(radius * (1 + FACE_OVERLAP)) + 1);
  const viewSide = Math.max(2 * Math.round(radius * VIEW_WIDTH_IN_FACES), side);
  const view = { width: viewSide, height: viewSide };
  // Each of these belongs to one screen, and would not meet its like at a face's edge.
  Object.assign(scene, { lens: { focus: 1, radius: 0 }, reducesMotion: true, effects: [] });
  await still.open(overviewSizeOf(view, Math.min(tileSide, viewSide * MOST_OVERVIEW_SCALE)));
  const { position, yaw } = scene.camera;
  const cameras = FACES.map((face) => ({ position, yaw: yaw + face.yaw, pitch: face.pitch }));
  scene.fovFactor = (2 * Math.atan(viewSide / 2 / radius)) / RADIANS_PER_DEGREE / still.settings.fov;

  for (const [index, camera] of cameras.entries()) {
    scene.camera = camera;
    await still.meter(METERED_SIDE, 1 / (index + 1));
    progress((METERED_AT * (index + 1)) / cameras.length);
  }

  const ofFaces = partOf(progress, METERED_AT, DRAWN_AT);
  const middle = { left: (viewSide - side) / 2, top: (viewSide - side) / 2, width: side, height: side };
  const faces: Uint8Array[] = [];
  for (const [index, camera] of cameras.entries()) {
    scene.camera = camera;
    const ofFace = partOf(ofFaces, index / cameras.length, (index + 1) / cameras.length);
    faces.push(new Uint8Array(side * side * 4));
    let at = 0;
    for await (const band of drawTiles(still, view, middle, tileSide, ofFace)) {
      faces[index].set(band, at);
      at += band.length;
    }
  }

  let bytes = 0;
  for (const rows of toEquirectangular({ faces, side, radius }, width, Math.ceil(RESAMPLED_PIXELS_A_TURN / width))) {
    yield rows;
    partOf(progress, DRAWN_AT, 1)((bytes += rows.length) / (width * width * 2));
  }
}
