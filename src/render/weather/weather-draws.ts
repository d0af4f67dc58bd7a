import { placeStrike } from '../../engine/world/lightning';
import type { Geometry } from '../graph/pass';
import type { FrameState } from '../frame/frame-state';
import type { Gpu } from '../gl/context';
import type { Scene } from '../scene';
import type { PresetName } from '../settings';
import { plainQuads } from '../terrain/draw-list';
import { RainCover } from './rain-cover';

/** In the heaviest rain, by `quality`. */
const DROP_COUNTS: Record<PresetName, number> = { minimal: 2400, low: 4000, medium: 9000, high: 14_000, ultra: 20_000 };
const SPLASHES_PER_DROP = 0.08;
/** A bolt has a trunk and branches, and each has so many straight pieces. */
export const BOLT_LIMBS = 7;
export const BOLT_JOINTS = 64;

/** What any pipeline needs on the GPU to draw weather. */
export class WeatherDraws {
  readonly cover: RainCover;
  readonly geometries: Record<keyof WeatherDraws['quadCounts'], Geometry>;
  private readonly quadCounts = { drops: 0, splashes: 0, bolt: 0 };

  constructor({ gpu, vertexArray }: { gpu: Gpu; vertexArray: WebGLVertexArrayObject }) {
    const { quadCounts } = this;
    const quads = (name: keyof typeof quadCounts): Geometry => plainQuads(gpu, vertexArray, () => quadCounts[name]);
    this.cover = new RainCover(gpu);
    this.geometries = { drops: quads('drops'), splashes: quads('splashes'), bolt: quads('bolt') };
  }

  update(scene: Scene, frame: FrameState, quality: PresetName): void {
    const { quadCounts } = this;
    const { weather, strike } = scene;
    const { dropCount, lightningBolt } = frame.uniforms.fields;
    const most = (dropCount[0] = DROP_COUNTS[quality]);
    quadCounts.drops = Math.ceil(most * (weather.rain + weather.snow));
    quadCounts.splashes = Math.round(most * weather.rain * SPLASHES_PER_DROP);
    quadCounts.bolt = weather.flash > 0 && scene.orthographicRadius === 0 ? BOLT_LIMBS * BOLT_JOINTS + 1 : 0;
    if (strike) {
      placeStrike(strike, lightningBolt, 1);
      lightningBolt[2] = strike.shape;
      lightningBolt[3] = Math.sqrt(weather.flash);
    }
    this.cover.update(scene, frame);
  }
}
