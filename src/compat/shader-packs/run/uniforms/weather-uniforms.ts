import { lerp, smoothstep } from '../../../../core/math';
import { placeStrike } from '../../../../engine/world/lightning';
import type { Scene } from '../../../../render/scene';
import type { PackPlan } from '../../describe/plan';
import { halfLifeSeconds } from './minecraft-time';

/** The cloudiness at which rain starts, and at which it is steady. */
const RAIN_CLOUDINESS = [0.6, 0.9] as const;

/** Minecraft's are of the whole world, deserts too, and it has no weather that is only cloudy. */
export class WeatherUniforms {
  readonly uniforms = { rainStrength: 0, thunderStrength: 0, wetness: 0, lightningBoltPosition: new Float32Array(4) };

  constructor(private readonly constants: PackPlan['constants']) {}

  /** `seconds` have passed since the last time. */
  update({ weather, strike }: Scene, seconds: number): void {
    const { uniforms, constants } = this;
    const rain = (uniforms.rainStrength = smoothstep(...RAIN_CLOUDINESS, weather.cloudiness));
    const halfLife = rain > uniforms.wetness ? constants.wetnessHalflife : constants.drynessHalflife;
    uniforms.wetness = lerp(rain, uniforms.wetness, 0.5 ** (seconds / halfLifeSeconds(halfLife)));
    uniforms.thunderStrength = weather.storm;
    uniforms.lightningBoltPosition.fill(0);
    if (!strike || weather.flash < 0.1) return;
    placeStrike(strike, uniforms.lightningBoltPosition, 2);
    uniforms.lightningBoltPosition[3] = 1;
  }
}
