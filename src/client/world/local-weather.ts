import type { Vec3 } from '../../core/coordinates';
import { lerp, smoothstep } from '../../core/math';
import { biomeNumbered, snowShare, temperatureAt } from '../../engine/world/biomes';
import { flashOf, strikeAround } from '../../engine/world/lightning';
import { cloudinessOf, precipitationOf, storminessOf, type WeatherState } from '../../engine/world/weather';
import type { WorldShape } from '../../protocol/host-messages';
import type { Scene } from '../../render/scene';
import type { NearbyWorld } from './nearby-world';

/** Biomes are sampled on a grid of 3×3 points this far apart, so that their borders blend. */
const SAMPLE_SPACING_BLOCKS = 10;
const CLIMATE_EASE_SECONDS = 1.5;

/** The shares of the land round the eye that get rain and snow, and its mean coldness and humidity. */
const CLIMATE = ['rain', 'snow', 'coldness', 'humidity'] as const;

/** Works out `Scene.weather`: what the world's weather comes to in the biomes round the eye. */
export class LocalWeather {
  private readonly climate = { rain: 1, snow: 0, coldness: 0, humidity: 0.4 };
  private readonly sums = { ...this.climate };
  private readonly point: Vec3 = [0, 0, 0];
  private knowsClimate = false;

  constructor(
    private readonly nearby: Pick<NearbyWorld, 'biomeAt'>,
    private readonly shape: Pick<WorldShape, 'sky' | 'seaLevel'>,
  ) {}

  /** With `isExact`, nothing eases. */
  update(scene: Scene, state: WeatherState, isExact: boolean): void {
    if (this.shape.sky !== 'overworld') return;
    const { climate } = this;
    const { weather } = scene;
    this.followClimate(scene.focus ?? scene.camera.position, isExact ? Infinity : scene.elapsedSeconds);
    const precipitation = precipitationOf(state);
    weather.cloudiness = cloudinessOf(state);
    weather.rain = precipitation * climate.rain;
    weather.snow = precipitation * climate.snow;
    weather.storm = storminessOf(state);
    weather.wetness = state.wetness * climate.rain;
    weather.coldness = climate.coldness;
    weather.humidity = climate.humidity;
    // There is none where nothing falls.
    const strike = (scene.strike = strikeAround(scene.animationSeconds, weather.storm * (climate.rain + climate.snow)));
    weather.flash = strike && !scene.reducesMotion ? flashOf(strike, scene.animationSeconds) : 0;
  }

  private followClimate([x, y, z]: Vec3, seconds: number): void {
    const { climate, sums, point } = this;
    let count = 0;
    sums.rain = sums.snow = sums.coldness = sums.humidity = 0;
    for (let sample = 0; sample < 9; sample++) {
      point[0] = x + ((sample % 3) - 1) * SAMPLE_SPACING_BLOCKS;
      point[2] = z + (Math.floor(sample / 3) - 1) * SAMPLE_SPACING_BLOCKS;
      const number = this.nearby.biomeAt(point);
      if (number === undefined) continue;
      const biome = biomeNumbered(number);
      const temperature = temperatureAt(biome, y - this.shape.seaLevel);
      count++;
      sums.coldness += 1 - smoothstep(0.05, 0.5, temperature);
      sums.humidity += biome.downfall;
      if (biome.downfall === 0) continue;
      sums.snow += snowShare(temperature);
      sums.rain += 1 - snowShare(temperature);
    }
    if (count === 0) return;
    const kept = this.knowsClimate ? Math.exp(-seconds / CLIMATE_EASE_SECONDS) : 0;
    this.knowsClimate = true;
    for (let index = 0; index < CLIMATE.length; index++) {
      const key = CLIMATE[index];
      const mean = sums[key] / count;
      // It must arrive, so that what is drawn only in rain stops being drawn.
      climate[key] = Math.abs(mean - climate[key]) < 0.002 ? mean : lerp(mean, climate[key], kept);
    }
  }
}
