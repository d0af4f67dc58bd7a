import { cellIndex, toSection } from '../../core/coordinates';
import { BAKED_STATES } from '../../engine/blocks/baked-states';
import { Fluid } from '../../engine/blocks/definition';
import { FLUID, FLUID_HEIGHT } from '../../engine/blocks/state-tables';
import { AIR } from '../../engine/blocks/states';
import { blockAt } from '../../engine/world/paletted-blocks';
import { lightAt, type Section } from '../../engine/world/section';
import type { Gpu } from '../gl/context';
import { createTexture, type Texture } from '../gl/texture';
import type { FrameState } from '../frame/frame-state';
import type { Scene } from '../scene';

/** The map holds this many columns each way from the middle one. It wraps, so that moving writes only the new ones. */
export const RAIN_COVER_RADIUS = 3;
const COLUMNS_ACROSS = 8;
export const RAIN_COVER_TEXELS = COLUMNS_ACROSS * 16;
/** In place of a height: the page does not have the column, or the column has nothing that stops rain. */
export const RAIN_COVER_UNKNOWN = -20_000;
const BOTTOMLESS = -10_000;
const MOST_COLUMNS_A_FRAME = 4;
const NO_SECTIONS: Section[] = [];

/**
 * The height in its cell at which a state stops rain, or 0 if it lets rain by, as a flower, a fence or a pane does.
 * For stairs it is the lower step, so that both steps get wet.
 */
export function rainStopHeight(state: number): number {
  const { outline, collision } = BAKED_STATES[state];
  const topAt = (x: number, z: number): number =>
    Math.max(0, ...outline.map((box) => (box[0] < x && x < box[3] && box[2] < z && z < box[5] ? box[4] : 0)));
  const [near, far] = [0.3, 0.7];
  const solid = collision.length && Math.min(topAt(near, near), topAt(near, far), topAt(far, near), topAt(far, far));
  return Math.max(solid, FLUID[state] === Fluid.none ? 0 : FLUID_HEIGHT[state]);
}

/** Writes where rain lands in each block column, at `(z * 16 + x) * 4`: the height, the `Fluid` there, and the packed light. */
export function findRainCover(sections: Section[], minY: number, out: Float32Array): void {
  for (let place = 0; place < 256; place++) out.fill(0, place * 4, place * 4 + 4)[place * 4] = BOTTOMLESS;
  let left = 256;
  for (let index = sections.length - 1; index >= 0 && left > 0; index--) {
    const section = sections[index];
    if (!section.indices && section.palette[0] === AIR) continue;
    const heights = new Map(Array.from(section.palette, (state) => [state, rainStopHeight(state)]));
    for (let place = 0; place < 256; place++) {
      for (let y = 15; y >= 0 && out[place * 4] === BOTTOMLESS; y--) {
        const state = blockAt(section, cellIndex(place & 15, y, place >> 4));
        const height = state === AIR ? 0 : heights.get(state);
        if (!height) continue;
        out[place * 4] = minY + index * 16 + y + height;
        out[place * 4 + 1] = height > FLUID_HEIGHT[state] ? Fluid.none : FLUID[state];
        const above = sections[index + Number(y === 15)];
        if (above) out[place * 4 + 2] = lightAt(above, cellIndex(place & 15, y + 1, place >> 4));
        left--;
      }
    }
  }
}

/** Keeps a height map of what stops the rain round the eye, for `rain-cover.glsl`. */
export class RainCover {
  readonly texture: Texture;
  /** The sections that each place was made from. The page replaces a section whenever it changes. */
  private readonly held: (Section[] | undefined)[] = [];
  /** By place, as `findRainCover` writes them. */
  private readonly texels = Array.from({ length: COLUMNS_ACROSS ** 2 }, () => new Float32Array(256 * 4));

  constructor(private readonly gpu: Gpu) {
    this.texture = createTexture(gpu, RAIN_COVER_TEXELS, RAIN_COVER_TEXELS, { format: gpu.gl.RGBA32F });
  }

  /** For a block column within the map. */
  heightAt(x: number, z: number): number {
    return this.texels[placeOf(x >> 4, z >> 4)][((z & 15) * 16 + (x & 15)) * 4];
  }

  /** It does nothing while all is dry. */
  update(scene: Scene, frame: FrameState): void {
    const { weather, surroundings: world } = scene;
    if (!world || weather.rain + weather.snow + weather.wetness === 0) return;
    const centre = scene.focus ?? scene.camera.position;
    const isExact = scene.isStill || frame.uniforms.fields.skipsEasing[0] > 0;
    const [centreX, centreZ] = [toSection(centre[0]), toSection(centre[2])];
    let refreshes = isExact ? Infinity : MOST_COLUMNS_A_FRAME;
    for (let z = centreZ - RAIN_COVER_RADIUS; z <= centreZ + RAIN_COVER_RADIUS; z++) {
      for (let x = centreX - RAIN_COVER_RADIUS; x <= centreX + RAIN_COVER_RADIUS; x++) {
        const place = placeOf(x, z);
        const sections = world.column(x, z)?.sections ?? NO_SECTIONS;
        const held = this.held[place];
        const same = held ? countSame(held, sections) : -1;
        if (same === sections.length && same === held?.length) continue;
        // An edited column can wait for a later frame, but another column's heights must never show here.
        if (same > 0 && refreshes-- <= 0) continue;
        this.held[place] = [...sections];
        if (sections === NO_SECTIONS) this.texels[place].fill(RAIN_COVER_UNKNOWN);
        else findRainCover(sections, world.minY, this.texels[place]);
        this.upload(place);
      }
    }
  }

  private upload(place: number): void {
    const { gl, state } = this.gpu;
    const [u, v] = [(place % COLUMNS_ACROSS) * 16, Math.floor(place / COLUMNS_ACROSS) * 16];
    state.bindForUpload(this.texture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, u, v, 16, 16, gl.RGBA, gl.FLOAT, this.texels[place]);
  }
}

function placeOf(columnX: number, columnZ: number): number {
  return (columnZ & (COLUMNS_ACROSS - 1)) * COLUMNS_ACROSS + (columnX & (COLUMNS_ACROSS - 1));
}

function countSame(a: Section[], b: Section[]): number {
  let count = 0;
  for (let index = 0; index < a.length; index++) if (a[index] === b[index]) count++;
  return count;
}
