// Each call follows the pitch, the length and the resonances of the real one. Frequencies are in hertz.
import type { SoundLayer, SoundRecipe, VoiceLayer } from '../../api/sounds';

export interface Voice {
  /** What it says now and then. */
  calls: SoundRecipe[];
  /** What it says when it is touched. */
  touched: SoundRecipe;
  /** A young one's, where that is more than a higher pitch. It is played higher all the same. */
  young?: Voice;
}

/** A throat, which is given a length, a pitch and whatever else differs from call to call. */
const throat =
  (usual: Omit<VoiceLayer, 'type' | 'seconds' | 'pitch'>) =>
  (seconds: number, pitch: number[], own: Partial<VoiceLayer> = {}): SoundLayer => ({
    type: 'voice',
    ...usual,
    seconds,
    pitch,
    ...own,
  });
const recipe = (level: number, ...layers: SoundLayer[]): SoundRecipe => ({ level, layers });
const puff = (
  band: [number, number],
  decay: number,
  own: { start?: number; gain?: number; grains?: number; repeat?: [number, number] } = {},
): SoundLayer => ({
  type: 'noise',
  band,
  attack: decay / 2,
  decay,
  ...own,
});

/** The lips open onto an "eh", and the voice quavers. */
const bleat = throat({
  formants: [[350, 780, 820, 800, 780, 650], [1300, 1750, 1800, 1750, 1700, 1600], [2700], [3700]],
  loudness: [0.3, 1, 0.95, 0.9, 0.7, 0.1],
  vibrato: [11, 0.045],
  tremolo: [11, 0.55],
  roughness: 0.3,
  breath: 0.1,
});
/** It starts through the nose, and the mouth opens as the pitch climbs. */
const moo = throat({
  formants: [[220, 250, 420, 520, 480, 300], [650, 700, 820, 900, 850, 700], [1500]],
  loudness: [0.1, 0.5, 0.9, 1, 0.8, 0],
  roughness: 0.14,
  breath: 0.04,
});
const grunt = throat({
  formants: [[330, 480, 380], [1100, 1450, 1200], [2300]],
  loudness: [0.4, 1, 0.7, 0],
  roughness: 0.85,
  breath: 0.2,
});
const cluck = throat({
  formants: [[650, 900, 700], [1300, 1600, 1300], [2800]],
  loudness: [1, 0.8, 0],
  roughness: 0.3,
  breath: 0.08,
});
/** A whinny has two pitches at once: a squeal that shakes as it falls, and a low voice under it. */
const whinny = throat({
  formants: [[900, 1100, 900, 650], [2000, 2300, 1900, 1500], [3200]],
  loudness: [0.3, 1, 0.9, 0.7, 0.4, 0],
  vibrato: [10, 0.09],
  tremolo: [10, 0.6],
  roughness: 0.15,
  breath: 0.15,
});
const nicker = throat({
  formants: [[320], [850], [1700]],
  loudness: [0.6, 1, 0.7, 0],
  tremolo: [12, 0.9],
  roughness: 0.5,
  breath: 0.25,
});
const yip = throat({
  formants: [[900, 1400, 1000], [1900, 2400, 1900], [3500]],
  loudness: [0.5, 1, 0.6, 0],
  roughness: 0.35,
  breath: 0.2,
});
const bark = throat({
  formants: [[420, 720, 400], [1000, 1350, 900], [2300]],
  loudness: [0.7, 1, 0.4, 0],
  roughness: 0.6,
  breath: 0.25,
});
const howl = throat({
  formants: [[380, 480, 460, 350], [850]],
  loudness: [0, 0.8, 1, 1, 0.9, 0.6, 0],
  vibrato: [4.5, 0.006],
});
/** From "ee" through "ah" to "oo". */
const mew = throat({
  formants: [[600, 1000, 1350, 1100, 700], [2900, 2700, 2100, 1700, 1400], [4000]],
  loudness: [0.2, 0.8, 1, 0.7, 0],
  roughness: 0.05,
  breath: 0.05,
});
const purr = throat({ formants: [[220], [600]], loudness: [0, 1, 0.8, 0], roughness: 0.2, breath: 0.12 });
const hum = throat({ formants: [[260], [1050]], loudness: [0.4, 1, 0.9, 0.2], vibrato: [5.5, 0.008], breath: 0.02 });
const whistle = (seconds: number, pitch: number[], start: number): SoundLayer => ({
  type: 'tone',
  seconds,
  pitch,
  start,
  loudness: [0.3, 1, 0.9, 0.1],
  vibrato: [6, 0.006],
});

const cheeps = (count: number): SoundRecipe =>
  recipe(0.025, {
    type: 'tone',
    seconds: 0.16,
    pitch: [2500, 2900, 2700, 1900],
    loudness: [0.3, 1, 0.8, 0],
    repeat: [count, 0.36],
  });

export const VOICES = {
  sheep: {
    calls: [recipe(0.07, bleat(0.85, [210, 255, 250, 240, 205])), recipe(0.07, bleat(0.6, [250, 300, 285, 240]))],
    touched: recipe(0.06, bleat(0.38, [250, 310, 280])),
  },
  cow: {
    calls: [recipe(0.08, moo(1.6, [85, 98, 138, 146, 138, 96])), recipe(0.07, moo(1.1, [90, 112, 120, 84]))],
    touched: recipe(0.06, moo(0.6, [88, 108, 92])),
  },
  pig: {
    calls: [
      recipe(0.06, grunt(0.17, [75, 115, 70]), grunt(0.24, [80, 125, 65], { start: 0.27 })),
      recipe(0.06, grunt(0.11, [85, 110, 70], { repeat: [3, 0.18] })),
    ],
    touched: recipe(
      0.06,
      grunt(0.12, [80, 120]),
      grunt(0.22, [260, 480, 380], { start: 0.14, roughness: 0.4, gain: 0.6 }),
    ),
  },
  chicken: {
    young: { calls: [cheeps(3)], touched: cheeps(2) },
    calls: [
      recipe(0.05, cluck(0.075, [330, 420, 300], { repeat: [3, 0.21] })),
      recipe(
        0.055,
        cluck(0.07, [340, 430, 310], { repeat: [3, 0.17], gain: 0.7 }),
        cluck(0.36, [480, 760, 740, 620], { start: 0.56, loudness: [0.6, 1, 0.9, 0] }),
      ),
    ],
    touched: recipe(0.055, cluck(0.07, [380, 460, 340]), cluck(0.2, [520, 780, 600], { start: 0.12 })),
  },
  horse: {
    calls: [
      recipe(
        0.07,
        whinny(1.3, [900, 1400, 1250, 950, 700, 520]),
        whinny(1.3, [380, 470, 420, 330, 240], { start: 0.15, gain: 0.5, roughness: 0.4 }),
      ),
      recipe(
        0.045,
        nicker(0.55, [42, 34], { breath: 0.75, tremolo: [32, 0.8], loudness: [1, 0.8, 0.4, 0] }),
        puff([500, 2200], 0.07, { gain: 0.1 }),
      ),
    ],
    touched: recipe(0.055, nicker(0.65, [135, 120, 95])),
  },
  rabbit: {
    calls: [recipe(0.012, puff([2200, 5000], 0.012, { repeat: [4, 0.11] }))],
    touched: recipe(0.025, mew(0.08, [1300, 1750, 1500], { repeat: [2, 0.13] })),
  },
  fox: {
    calls: [
      recipe(0.055, yip(0.12, [650, 980, 700], { repeat: [3, 0.19] })),
      recipe(0.055, yip(0.4, [750, 1150, 1100, 800], { roughness: 0.55 })),
    ],
    touched: recipe(0.05, yip(0.14, [800, 1250, 950])),
  },
  wolf: {
    calls: [
      recipe(0.075, bark(0.16, [260, 400, 220], { repeat: [2, 0.3] })),
      recipe(0.055, howl(3, [290, 430, 455, 450, 440, 390, 370, 300])),
    ],
    touched: recipe(
      0.04,
      howl(0.3, [700, 980, 900, 760], { formants: [[900], [1900]] }),
      howl(0.22, [820, 940, 700], { formants: [[900], [1900]], start: 0.36 }),
    ),
  },
  cat: {
    calls: [recipe(0.055, mew(0.7, [520, 680, 720, 640, 480])), recipe(0.05, mew(0.36, [650, 830, 740]))],
    touched: recipe(0.035, purr(0.8, [27, 26]), purr(0.7, [24, 23], { start: 0.85, gain: 0.7 })),
  },
  fish: {
    calls: [recipe(0.025, { type: 'bubbles', band: [350, 900], count: 4, seconds: 0.3 })],
    touched: recipe(0.06, puff([600, 3500], 0.04, { gain: 0.5, grains: 900 }), {
      type: 'bubbles',
      band: [500, 1800],
      count: 12,
      seconds: 0.3,
      start: 0.03,
    }),
  },
  turtle: {
    calls: [recipe(0.02, nicker(0.7, [70, 60], { breath: 0.95, tremolo: [0, 0], loudness: [0, 1, 0.5, 0] }))],
    touched: recipe(0.03, grunt(0.2, [140, 170, 120], { roughness: 0.4, breath: 0.5 })),
  },
  villager: {
    calls: [
      recipe(
        0.04,
        hum(0.28, [165, 175]),
        hum(0.26, [196], { start: 0.3 }),
        hum(0.26, [220], { start: 0.58 }),
        hum(0.55, [196, 196, 175], { start: 0.86 }),
      ),
      recipe(
        0.03,
        whistle(0.2, [1120, 1175], 0),
        whistle(0.2, [1480], 0.23),
        whistle(0.34, [1700, 1760, 1760], 0.46),
        whistle(0.45, [1480, 1480, 1320], 0.85),
      ),
    ],
    // "Hel-lo!"
    touched: recipe(
      0.05,
      hum(0.16, [205, 235], { formants: [[560, 420], [1800, 1300], [2600]], breath: 0.15 }),
      hum(0.32, [190, 165, 185], { formants: [[400, 540, 380], [1150, 950, 780], [2500]], start: 0.16 }),
    ),
  },
} satisfies Record<string, Voice>;
