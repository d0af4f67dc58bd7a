import type { Vec3 } from './common.js';

/** What every layer of a recipe has. Times are in seconds, and frequencies in hertz. */
export interface SoundLayerBase {
  /** By default, 0. */
  start?: number;
  /** Against the other layers. By default, 1. */
  gain?: number;
  /** It sounds `count` times in all, `seconds` apart. */
  repeat?: [count: number, seconds: number];
}

/** What a tone and a voice share. Each list of values is spread evenly over its time, and glided through. */
export interface PitchedLayer extends SoundLayerBase {
  seconds: number;
  pitch: number[];
  /** Each from 0 to 1. By default it is level. Either way, it starts and ends without a click. */
  loudness?: number[];
  /** A wobble of the pitch. A depth of 0.06 is a semitone each way. */
  vibrato?: [hz: number, depth: number];
  /** A wobble of the loudness. At a depth of 1 it breaks into pulses. */
  tremolo?: [hz: number, depth: number];
}

/** A pure tone: a whistle, a bird's note, a cricket or a beep. */
export interface ToneLayer extends PitchedLayer {
  type: 'tone';
}

/** A buzz that is shaped by a throat and a mouth. */
export interface VoiceLayer extends PitchedLayer {
  type: 'voice';
  /** Up to five resonances, lowest first, each a list of frequencies. `[[300, 750], [900, 1200]]` opens from "oo" to "ah". */
  formants: number[][];
  /** How much of it is breath, from 0 to 1. By default, 0. */
  breath?: number;
  /** How uneven its pulses are, from 0 to 1, which is a growl. By default, 0. */
  roughness?: number;
}

/** A hiss, a puff or a scuff. */
export interface NoiseLayer extends SoundLayerBase {
  type: 'noise';
  band: [low: number, high: number];
  /** The time that it takes to swell. By default it starts at once. */
  attack?: number;
  /** The time that it takes to fall to about a third. */
  decay: number;
  /** Breaks it into so many crackles a second. */
  grains?: number;
}

/** Something struck, such as a bell. */
export interface RingLayer extends SoundLayerBase {
  type: 'ring';
  pitch: number;
  /** Its modes, as multiples of `pitch`. By default, `[1]`. */
  ratios?: number[];
  /** The time that it takes to fall to about a third. */
  decay: number;
}

/** `count` bubbles, scattered over `seconds`. */
export interface BubblesLayer extends SoundLayerBase {
  type: 'bubbles';
  band: [low: number, high: number];
  count: number;
  seconds: number;
}

/** One ingredient of a recipe. */
export type SoundLayer = ToneLayer | VoiceLayer | NoiseLayer | RingLayer | BubblesLayer;

/** A sound that is synthesised, by mixing up to 64 layers. It may last 10 seconds, and its layers 30 between them. */
export interface SoundRecipe {
  layers: SoundLayer[];
  /** The RMS of its loudest 50 ms, up to 0.5. By default, 0.08, which is about that of placing a block. */
  level?: number;
}

/** A recipe, the URL of a recording, or its samples. Give the same one each time, and it is made or fetched only once. */
export type Sound = SoundRecipe | string | URL | AudioBuffer;

/** What `playSound` takes. */
export interface SoundOptions {
  /** It comes from that side of the camera, and is fainter from afar. By default it is heard in full, in both ears. */
  position?: Vec3;
  /** With `position`: the distance at which it has faded to nothing, up to 1,024 blocks. By default, 32. */
  range?: number;
  /** Multiplies its amplitude, from 0 to 4. By default, 1. */
  volume?: number;
  /** Multiplies its frequencies and its speed, from 0.25 to 4. By default, 1. */
  pitch?: number;
}
