import type { FrameContext, RendererParts } from '../render-pipeline';
import { RainCover } from './rain-cover';

/** What any pipeline needs on the GPU to draw weather. */
export class WeatherDraws {
  readonly cover: RainCover;

  constructor({ gpu }: RendererParts) {
    this.cover = new RainCover(gpu);
  }

  update({ scene, frame }: FrameContext): void {
    const { weather, surroundings } = scene;
    const isExact = scene.isStill || frame.uniforms.fields.skipsEasing[0] > 0;
    if (surroundings && weather.rain + weather.snow + weather.wetness > 0)
      this.cover.update(surroundings, scene.focus ?? scene.camera.position, isExact);
  }
}
