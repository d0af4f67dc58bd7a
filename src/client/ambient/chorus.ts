import type { SoundOptions, Sound } from '../../api/sounds';
import type { Vec3 } from '../../core/coordinates';
import { SKY_SHIFT } from '../../core/light-value';
import { lerp, smoothstep } from '../../core/math';
import { Random, toUnit } from '../../core/random';
import { distanceToBox, middleOf } from '../../render/particles/particle-batch';
import type { Placement } from './placement';

/** Where sounds are heard from. */
export interface Ear {
  position: Vec3;
  /** From 0 to 15. */
  skyLight: number;
  isUnderRoof: boolean;
}

/** The share of its amplitude that a sound from the open keeps under a roof, however much light comes in. */
const ROOF_GAIN = 0.45;
/** Each area has a pitch of its own, this far each way. */
const PITCH_SPREAD = 0.05;

/** Sound gets in and out by the ways that the sky's light does, so it fades as the two places differ in that. */
function carried(light: number, ear: Ear): number {
  const skyLight = light >> SKY_SHIFT;
  const roof = ear.isUnderRoof && skyLight > ear.skyLight ? ROOF_GAIN : 1;
  return roof * smoothstep(0.15, 0.75, (Math.min(skyLight, ear.skyLight) + 1) / (Math.max(skyLight, ear.skyLight) + 1));
}

/** Decides when an ambient's areas are heard. Each of the nearest few has a turn that comes round. */
export class Chorus {
  private readonly random = new Random(1);
  private readonly dueSeconds = new WeakMap<Placement, number[]>();

  /** Call many times a second. The ear is asked for only when something sounds. */
  advance(
    placement: Placement,
    seconds: number,
    earNow: () => Ear,
    play: (sound: Sound, options: SoundOptions) => void,
  ): void {
    const { random } = this;
    const { areas, amount, distance } = placement;
    const { timing } = placement.ambient;
    if (!timing) return;
    const { everySeconds, nearest, isSteady } = timing;
    let due = this.dueSeconds.get(placement);
    if (!due) this.dueSeconds.set(placement, (due = Array<number>(nearest).fill(-Infinity)));
    for (let rank = 0; rank < nearest; rank++) {
      // After a silence they come in one by one.
      if (due[rank] < seconds - everySeconds) due[rank] = seconds + (everySeconds * (rank + random.next())) / nearest;
      if (seconds < due[rank]) continue;
      due[rank] += everySeconds * (isSteady ? 1 : random.between(0.6, 1.4));
      if (rank >= areas.length || (!isSteady && random.next() >= amount)) continue;
      const ear = earNow();
      const { box, sound, light, seed } = areas.toSorted(
        (a, b) => distanceToBox(a.box, ear.position) - distanceToBox(b.box, ear.position),
      )[rank];
      const volume = carried(light, ear) * (isSteady ? amount : random.between(0.7, 1));
      const pitch = 1 + lerp(-PITCH_SPREAD, PITCH_SPREAD, toUnit(seed << 8));
      if (sound && volume > 0) play(sound, { position: middleOf(box), range: distance, volume, pitch });
    }
  }
}
