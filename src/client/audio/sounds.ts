import { clamp, smoothstep } from '../../core/math';
import { Random } from '../../core/random';
import { Ambience } from './ambience';
import { Mixer } from './mixer';
import { SampleBank } from './sample-bank';
import { caveStrength, shelterOf, type Surroundings, windStrength } from './surroundings';
import { Voices } from './voices';
import { WeatherSounds } from './weather-sounds';
import type { BlockRecipes, SoundSet } from '../../engine/sound/sound-set';
import type { Recipe } from '../../engine/sound/synthesise';
import { STATES } from '../../engine/blocks/states';
import { STRIKE_RANGE_BLOCKS } from '../../engine/world/lightning';

export type { Surroundings };

/** In blocks. Whatever is within arm's reach is heard in full. */
const NEAR_DISTANCE = 4;
export const FAR_DISTANCE = 32;
const PLUNGE_STRENGTH = 0.35;
const DRIP_GAP_SECONDS = [1.5, 7] as const;
const WARM_UP_SLICES = 7;

/** In the order that they are prepared: steps are needed first. */
function recipesIn({ blocks, events }: SoundSet): Recipe[] {
  return [
    ...(['step', 'break', 'place'] as const).flatMap((use) => Object.values(blocks).map((uses) => uses[use])),
    ...Object.values(events),
  ];
}

export function gainAt(distance: number): number {
  return (NEAR_DISTANCE / Math.max(NEAR_DISTANCE, distance)) * smoothstep(FAR_DISTANCE, FAR_DISTANCE / 2, distance);
}

/** All of the game's sound. The caller creates, resumes and suspends the context. */
export class Sounds {
  private readonly random = new Random(1);
  private readonly mixer: Mixer;
  private readonly ambience: Ambience;
  private readonly bank: SampleBank;
  readonly voices: Voices;
  private readonly setUp = this.setUpInSteps();
  private nextDripTime: number;
  private weather: WeatherSounds | undefined;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly recipes: SoundSet,
  ) {
    this.mixer = new Mixer(context);
    this.ambience = new Ambience(this.mixer.input);
    this.bank = new SampleBank(context, recipesIn(recipes));
    this.voices = new Voices(this.mixer.input, this.bank, this.random);
    this.nextDripTime = context.currentTime + this.random.between(...DRIP_GAP_SECONDS);
  }

  /** From 0, which is silent, to 1, in steps that sound even. */
  setVolume(volume: number): void {
    this.mixer.setVolume(clamp(volume, 0, 1));
  }

  /** To be called 20 times a second. The first calls also each do a little of the work of getting ready. */
  setSurroundings(surroundings: Surroundings): void {
    if (this.setUp.next().done) this.bank.prepareSome();
    const cave = caveStrength(surroundings);
    this.mixer.setSpace(cave, surroundings.isSubmerged);
    this.ambience.set(windStrength(surroundings), cave, surroundings.isSubmerged ? 1 : 0);
    const { rain = 0, storm = 0 } = surroundings;
    if (rain + storm > 0) this.weather ??= new WeatherSounds(this.mixer.input, this.recipes.weather, this.random);
    this.weather?.set(rain, shelterOf(surroundings));

    if (this.context.currentTime < this.nextDripTime) return;
    this.nextDripTime = this.context.currentTime + this.random.between(...DRIP_GAP_SECONDS);
    this.voices.play(this.recipes.events.drip, cave * this.random.between(0.4, 1), this.random.between(-0.8, 0.8));
  }

  /** `loudness` is from 0 to 1. */
  step(state: number, loudness: number): void {
    this.playBlock(state, 'step', clamp(loudness, 0, 1));
  }

  breakBlock(state: number, distance = 0): void {
    this.playBlock(state, 'break', gainAt(distance));
  }

  placeBlock(state: number, distance = 0): void {
    this.playBlock(state, 'place', gainAt(distance));
  }

  /** A swimming stroke is about 0.15, and a high dive 1. */
  splash(strength: number): void {
    const recipe = strength < PLUNGE_STRENGTH ? this.recipes.events.stroke : this.recipes.events.plunge;
    this.voices.play(recipe, clamp(strength, 0, 1) ** 0.6);
  }

  door(opens: boolean): void {
    this.voices.play(opens ? this.recipes.events.doorOpening : this.recipes.events.doorClosing, 1);
  }

  /** Lava meets water. */
  fizz(distance: number): void {
    this.voices.play(this.recipes.events.fizz, gainAt(distance));
  }

  /** `pan` is from −1, on the left, to 1. */
  thunder(distance: number, pan: number): void {
    this.weather?.thunder(smoothstep(STRIKE_RANGE_BLOCKS[1], STRIKE_RANGE_BLOCKS[0], distance), pan);
  }

  private playBlock(state: number, use: keyof BlockRecipes, gain: number): void {
    const { sound = 'stone' } = STATES[state]?.block ?? { sound: null };
    if (sound) this.voices.play(this.recipes.blocks[sound][use], gain);
  }

  private *setUpInSteps(): Generator<void, void> {
    this.mixer.addReverb();
    yield;
    // Synthesis is several times slower until the engine has seen it run, which had better not be during a play.
    for (let slice = 0; slice < WARM_UP_SLICES; slice++) {
      this.bank.prepareSome(1);
      yield;
    }
    yield* this.ambience.build();
  }
}
