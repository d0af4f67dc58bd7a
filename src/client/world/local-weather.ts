import { smoothstep } from '../../core/math';
import { biomeNumbered, snowShare, temperatureAt } from '../../engine/world/biomes';
import { flashOf, strikeAround } from '../../engine/world/lightning';
import { cloudinessOf, precipitationOf, storminessOf, type WeatherState } from '../../engine/world/weather';
import type { WorldShape } from '../../protocol/host-messages';
import type { Scene } from '../../render/scene';
import type { NearbyWorld } from './nearby-world';

/** Biomes are sampled on a grid of 3×3 points this far apart, so that their borders blend. */
const SAMPLE_SPACING_BLOCKS = 10;
const CLIMATE_EASE_SECONDS = 1.5;

const SAMPLE_COUNT = 9;
const MIDDLE_SAMPLE = 4;
/** Crags and ponds lie bare in a snowfield, so snow under this many of the samples is enough. */
const SNOWFIELD_SAMPLES = 3;

/** Places in a climate: the shares of the land round the eye that get rain and snow, and its mean coldness and humidity. */
const [RAIN, SNOW, COLDNESS, HUMIDITY] = [0, 1, 2, 3];

/** Works out `Scene.weather`: what the world's weather comes to in the biomes round the eye. */
export class LocalWeather {
  private readonly climate = Float64Array.of(1, 0, 0, 0.4);
  /** What it eases toward, and the block that this was sampled round. */
  private readonly sampled = this.climate.slice();
  private readonly sampledAt = new Int32Array(3);
  private isWhollySampled = false;
  private knowsClimate = false;

  constructor(
    private readonly nearby: Pick<NearbyWorld, 'biomeAt' | 'isSnowy'>,
    private readonly shape: Pick<WorldShape, 'sky' | 'seaLevel'>,
  ) {}

  /** With `isExact`, nothing eases. */
  update(scene: Scene, state: WeatherState, isExact: boolean): void {
    if (this.shape.sky !== 'overworld') return;
    const { climate } = this;
    const { weather } = scene;
    this.followClimate(scene, isExact);
    const precipitation = precipitationOf(state);
    weather.cloudiness = cloudinessOf(state);
    weather.rain = precipitation * climate[RAIN];
    weather.snow = precipitation * climate[SNOW];
    weather.storm = storminessOf(state);
    weather.wetness = state.wetness * climate[RAIN];
    weather.coldness = climate[COLDNESS];
    weather.humidity = climate[HUMIDITY];
    // There is none where nothing falls.
    const strike = (scene.strike = strikeAround(
      scene.animationSeconds,
      weather.storm * (climate[RAIN] + climate[SNOW]),
    ));
    weather.flash = strike && !scene.reducesMotion ? flashOf(strike, scene.animationSeconds) : 0;
  }

  private followClimate(scene: Scene, isExact: boolean): void {
    const { climate, sampled, sampledAt } = this;
    const eye = scene.focus ?? scene.camera.position;
    const eases = this.knowsClimate && !isExact;
    for (let axis = 0; axis < 3; axis++) {
      if (sampledAt[axis] !== Math.floor(eye[axis])) this.isWhollySampled = false;
      sampledAt[axis] = Math.floor(eye[axis]);
    }
    if (!this.isWhollySampled) this.sampleClimate();
    const kept = eases ? Math.exp(-scene.elapsedSeconds / CLIMATE_EASE_SECONDS) : 0;
    for (let index = 0; index < climate.length; index++) {
      const gap = climate[index] - sampled[index];
      // It must arrive, so that what is drawn only in rain stops being drawn.
      climate[index] = sampled[index] + (Math.abs(gap) < 0.002 ? 0 : gap * kept);
    }
  }

  private sampleClimate(): void {
    const { sampled, sampledAt } = this;
    let [count, snowy] = [0, 0];
    for (let sample = 0; sample < SAMPLE_COUNT; sample++) {
      const x = sampledAt[0] + ((sample % 3) - 1) * SAMPLE_SPACING_BLOCKS;
      const z = sampledAt[2] + (Math.floor(sample / 3) - 1) * SAMPLE_SPACING_BLOCKS;
      const number = this.nearby.biomeAt([x, 0, z]);
      if (number === undefined) continue;
      if (count++ === 0) sampled.fill(0);
      const biome = biomeNumbered(number);
      const temperature = temperatureAt(biome, sampledAt[1] - this.shape.seaLevel);
      sampled[COLDNESS] += 1 - smoothstep(0.05, 0.5, temperature);
      sampled[HUMIDITY] += biome.downfall;
      if (biome.downfall === 0) continue;
      if (this.nearby.isSnowy(x, z)) snowy += sample === MIDDLE_SAMPLE ? SNOWFIELD_SAMPLES : 1;
      sampled[SNOW] += snowShare(temperature);
      sampled[RAIN] += 1 - snowShare(temperature);
    }
    this.isWhollySampled = count === SAMPLE_COUNT;
    if (count === 0) return;
    this.knowsClimate = true;
    for (let index = 0; index < sampled.length; index++) sampled[index] /= count;
    // Generated land has a snow line of its own, which wanders, and which a biome's temperature knows nothing of.
    const frozen = sampled[RAIN] * Math.min(snowy / SNOWFIELD_SAMPLES, 1);
    sampled[RAIN] -= frozen;
    sampled[SNOW] += frozen;
  }
}
