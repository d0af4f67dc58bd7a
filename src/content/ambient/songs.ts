// The voices of birds and insects, and the sounds of water. Each song is modelled on the pattern of a real one.
import type { SoundLayer, SoundRecipe, ToneLayer } from '../../api';

const SWELL = [0, 1, 0.8, 0];
/** It is heard from the treetops, and so at about a third of this. */
const SONG_LEVEL = 0.08;

/** A note that glides through pitches, which are in kilohertz. */
function note(start: number, seconds: number, kilohertz: number[], more: Partial<ToneLayer> = {}): ToneLayer {
  return { type: 'tone', start, seconds, pitch: kilohertz.map((it) => it * 1000), loudness: SWELL, ...more };
}

const song = (...layers: SoundLayer[]): SoundRecipe => ({ layers, level: SONG_LEVEL });

/** Low, fluting and unhurried, with a thin twitter at the end. */
const BLACKBIRDS = [
  song(
    note(0, 0.2, [1.7, 2.1, 2.0]),
    note(0.26, 0.12, [2.6, 2.4]),
    note(0.42, 0.26, [1.9, 1.6, 2.3, 2.5], { vibrato: [28, 0.02] }),
    note(0.76, 0.16, [2.9, 2.2]),
    note(0.98, 0.22, [1.8, 1.9], { vibrato: [40, 0.05] }),
    note(1.28, 0.06, [6.2, 4.6], { gain: 0.3, repeat: [4, 0.08] }),
  ),
  song(
    note(0, 0.14, [2.3, 2.7]),
    note(0.19, 0.14, [2.3, 2.8]),
    note(0.4, 0.3, [2.0, 1.55, 1.6, 2.2]),
    note(0.78, 0.18, [2.5, 3.0, 2.6], { vibrato: [34, 0.04] }),
    note(1.04, 0.3, [4.8, 5.8, 5.0], { gain: 0.3, tremolo: [36, 0.9] }),
  ),
];

/** Three runs, each lower, and a flourish. */
const CHAFFINCH = song(
  note(0, 0.05, [5.6, 4.2], { gain: 0.5, repeat: [5, 0.095] }),
  note(0.5, 0.055, [4.6, 3.2], { gain: 0.8, repeat: [5, 0.085] }),
  note(0.96, 0.06, [3.6, 2.4], { repeat: [4, 0.11] }),
  note(1.44, 0.1, [3.0, 5.2]),
  note(1.56, 0.2, [5.0, 3.6, 2.5], { vibrato: [70, 0.06] }),
);

/** Two notes, like a squeaking pump. */
const GREAT_TIT = song(
  note(0, 0.1, [5.0, 5.3, 5.1], { gain: 0.7, repeat: [4, 0.36] }),
  note(0.14, 0.13, [3.7, 3.4, 3.4], { repeat: [4, 0.36] }),
);

/** A cadence that trickles down the scale. */
const WILLOW_WARBLER = song(
  ...[5.4, 5.4, 5.2, 4.9, 4.6, 4.3, 4.0, 3.7, 3.5, 3.2, 3.0].map((top, index) =>
    note(index * 0.16, 0.12, [top * 0.85, top, top * 0.7], { gain: 0.35 + 0.65 * Math.sin((index + 1) / 4) }),
  ),
  note(1.8, 0.16, [2.6, 2.9, 4.0], { gain: 0.5 }),
);

/** Thin, high and wistful. */
const ROBIN = song(
  note(0, 0.22, [6.6, 7.0], { gain: 0.4 }),
  note(0.3, 0.09, [3.4, 4.4, 3.2]),
  note(0.44, 0.05, [5.4, 3.8], { gain: 0.7, repeat: [3, 0.07] }),
  note(0.72, 0.3, [4.2, 3.4, 2.7], { vibrato: [22, 0.1] }),
  note(1.1, 0.2, [5.6, 6.2], { gain: 0.4, tremolo: [45, 0.8] }),
);

const DOVE: SoundRecipe = {
  level: SONG_LEVEL * 0.8,
  layers: [
    note(0, 0.24, [0.48, 0.55, 0.52], { repeat: [2, 1.5] }),
    note(0.33, 0.46, [0.5, 0.57, 0.55, 0.49], { repeat: [2, 1.5] }),
    note(0.98, 0.17, [0.5, 0.47], { gain: 0.7, repeat: [2, 1.5] }),
  ],
};

/** Quick, even notes, and a long wheeze. */
const YELLOWHAMMER = song(
  note(0, 0.06, [6.0, 4.4, 4.8], { gain: 0.8, repeat: [8, 0.125] }),
  note(1.08, 0.6, [4.3, 4.1], { gain: 0.6, vibrato: [90, 0.04] }),
);

/** It pours out without a pause. */
const SKYLARK = song(
  ...Array.from({ length: 26 }, (_, index) => {
    const middle = 3.9 + 0.9 * Math.sin(Math.floor(index / 3) * 2.4);
    const sweep = 0.7 * Math.cos(Math.floor(index / 2) * 1.9);
    return note(index * 0.105, 0.085, [middle - sweep, middle + sweep], { vibrato: [60, index % 5 === 0 ? 0.08 : 0] });
  }),
);

/** Two rising whoops, and a whipped whistle. */
const PIHA = song(
  note(0, 0.28, [1.1, 1.5], { gain: 0.4, repeat: [2, 0.5] }),
  note(1.1, 0.2, [1.6, 3.8]),
  note(1.36, 0.36, [4.2, 2.6, 1.5]),
);
const BARBET = song(note(0, 0.08, [0.95, 0.88], { repeat: [9, 0.21] }));

export const WOOD_SONGS = [...BLACKBIRDS, CHAFFINCH, GREAT_TIT, WILLOW_WARBLER, ROBIN, DOVE];
export const FIELD_SONGS = [SKYLARK, YELLOWHAMMER];
export const JUNGLE_SONGS = [PIHA, BARBET, BLACKBIRDS[1], ROBIN];

function mew(
  start: number,
  seconds: number,
  hz: number,
  more: { gain?: number; repeat?: [number, number] } = {},
): SoundLayer {
  const pitch = [hz * 0.8, hz * 1.1, hz, hz * 0.72];
  const formants = [[1500, 1900, 1400], [3100]];
  return { type: 'voice', start, seconds, pitch, formants, loudness: SWELL, roughness: 0.15, breath: 0.08, ...more };
}

export const GULL_CRIES = [
  song(mew(0, 0.5, 950), mew(0.65, 0.2, 900, { gain: 0.8, repeat: [4, 0.29] })),
  song(mew(0, 0.42, 1020, { repeat: [2, 0.7] })),
].map((cry) => ({ ...cry, level: 0.04 }));

export const OWL = song(
  note(0, 0.6, [0.6, 0.72, 0.7, 0.62]),
  note(2.0, 0.1, [0.6, 0.62], { gain: 0.5 }),
  note(2.4, 1.1, [0.64, 0.72, 0.69, 0.58], { tremolo: [13, 0.5] }),
);

export const CRICKET_SECONDS = 2.4;
/** A chirp is a few pulses of one pure pitch. Each recipe fills its time evenly, so that it can be played end to end. */
function cricket(kilohertz: number, chirps: number, pulses: number, pulseHz: number): SoundRecipe {
  const repeat: [number, number] = [chirps, CRICKET_SECONDS / chirps];
  const layers = Array.from({ length: pulses }, (_, pulse) =>
    note(pulse / pulseHz, 0.62 / pulseHz, [kilohertz * 1.02, kilohertz * 0.97], {
      gain: pulse === 0 ? 0.6 : 1,
      repeat,
    }),
  );
  return { layers, level: 0.04 };
}

export const CRICKETS = [
  cricket(4.6, 6, 4, 30),
  cricket(4.2, 5, 3, 26),
  cricket(2.9, 4, 8, 46),
  cricket(4.9, 7, 3, 34),
];

export const FROGS = [210, 290].map((hz): SoundRecipe => ({
  level: 0.035,
  layers: [0, 0.2].map((start) => ({
    type: 'voice',
    start,
    seconds: 0.15,
    pitch: [hz, hz * (1.1 + start)],
    formants: [[hz * 3], [hz * 8]],
    loudness: SWELL,
    tremolo: [48, 1],
    repeat: [2, 0.75],
  })),
}));

/** A wave swells, breaks, and hisses back down the sand. */
export const SURF: SoundRecipe = {
  level: 0.04,
  layers: [
    { type: 'noise', band: [90, 600], attack: 1.7, decay: 0.8 },
    { type: 'noise', band: [400, 2400], start: 1.2, attack: 0.7, decay: 0.8, gain: 0.8 },
    { type: 'noise', band: [1800, 6000], start: 1.8, attack: 1.1, decay: 0.7, gain: 0.3, grains: 1500 },
  ],
};

export const RUSH_SECONDS = 2;
/** Swells that overlap, so that played end to end it is level. */
export const RUSH: SoundRecipe = {
  level: 0.04,
  layers: [{ type: 'noise', band: [160, 2600], attack: 0.7, decay: 0.45, repeat: [4, RUSH_SECONDS / 4] }],
};
