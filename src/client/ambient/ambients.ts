// Ambient particles and sounds. It is fetched only for a world that has some. See docs/engine/ambient.md.
import type { Ambient, AmbientConditions } from '../../api/ambient';
import { definitionError, readNumber } from '../../core/definition-checks';
import { withCode } from '../../core/input-error';
import { SKY_SHIFT } from '../../core/light-value';
import { clamp } from '../../core/math';
import { Daylight } from '../../render/frame/daylight';
import { MOST_BATCHES, type Particles } from '../../render/particles/particle-batch';
import type { Renderer } from '../../render/renderer';
import type { Scene } from '../../render/scene';
import { HAS_QUADS } from '../../render/terrain/terrain-store';
import type { Speaker } from '../audio/speaker';
import type { ScriptEvents } from '../game/script-events';
import { blocksOver } from '../player/roof';
import type { NearbyWorld } from '../world/nearby-world';
import { Chorus, type Ear } from './chorus';
import type { Land } from './column-view';
import { Placement } from './placement';
import { readAmbient } from './read-ambient';

/** Half of the batches are left for the world's own. */
const MOST_ADDED = MOST_BATCHES / 2;
/** While play goes on, one ambient is looked at in each frame, and reads the blocks of at most so many columns. */
const COLUMNS_A_FRAME = 2;

/** As much of a viewer as is needed here. */
interface Setting {
  scene: Scene;
  nearby: NearbyWorld;
  renderer: Pick<Renderer, 'store'>;
  shape: { seaLevel: number };
  staged: { hours: number | null };
  slice: unknown;
  /** Whether the world's own ambients are to be shown. */
  hasWildlife: boolean;
  events: { on(name: 'cleared', handler: () => void): unknown };
}

const isSeen = ({ look, areas }: Placement): boolean => look !== null && areas.length > 0;

function landOf(setting: Setting): Land {
  const { nearby } = setting;
  return {
    nearby,
    seed: setting.scene.skySeed,
    get seaLevel() {
      return setting.shape.seaLevel;
    },
    biomeOf: (x, z) => setting.renderer.store.column(x, z)?.biome,
    ceilingOf(x, z) {
      const traits = setting.renderer.store.column(x, z)?.traits;
      if (!traits) return Infinity;
      let count = traits.length;
      while (count > 0 && !(traits[count - 1] & HAS_QUADS)) count--;
      return nearby.minY + count * 16;
    },
  };
}

/** Keeps a viewer's ambients placed round its camera: the world's own, and those that a game has added. */
export class Ambients implements Particles {
  /** Those of which there is any at the moment. */
  batches: Placement[] = [];
  revision = 0;
  private readonly land: Land;
  private readonly wildlife: Placement[];
  private all: Placement[];
  private readonly reporters = new Map<Placement, ScriptEvents>();
  private readonly daylight = new Daylight();
  private readonly conditions: AmbientConditions = { hours: 0, daylight: 0, cloudiness: 0, precipitation: 0 };
  private turn = 0;
  /** Until somebody listens, what is only heard is not placed. */
  private chorus: Chorus | undefined;

  constructor(
    private readonly setting: Setting,
    wildlife: readonly Ambient[],
  ) {
    this.land = landOf(setting);
    this.all = this.wildlife = wildlife.map((ambient) => new Placement(readAmbient(ambient), this.land));
    setting.events.on('cleared', () => {
      for (const placement of this.all) placement.forget();
      this.revision++;
    });
  }

  /** If one of its functions throws, it is removed, and `events` is told. Returns a function that removes it. */
  add(ambient: unknown, events: ScriptEvents): () => void {
    const placement = new Placement(readAmbient(ambient), this.land);
    if (this.reporters.size >= MOST_ADDED)
      throw definitionError('ambient', `is one too many: a game may have ${MOST_ADDED}`);
    this.reporters.set(placement, events);
    this.all = [...this.all, placement];
    return () => this.remove(placement);
  }

  /** Call before each frame. With `isExact`, all that is in reach is placed at once. */
  update(isExact: boolean): void {
    const { scene } = this.setting;
    this.measureAmounts();
    const { batches } = this;
    const centre = scene.focus ?? scene.camera.position;
    for (let index = 0; index < batches.length; index++) {
      if (!isExact && index !== this.turn % batches.length) continue;
      const placement = batches[index];
      const { areas } = placement;
      try {
        placement.sweep(centre, isExact ? Infinity : COLUMNS_A_FRAME);
      } catch (error) {
        this.fail(placement, error);
      }
      if (placement.look && placement.areas !== areas) this.revision++;
    }
    this.turn++;
    scene.particles = batches.some(isSeen) ? this : null;
  }

  /** Call at each tick, while there is a player to hear. */
  sound(speaker: Speaker): void {
    const { scene, nearby } = this.setting;
    const { position } = scene.camera;
    const chorus = (this.chorus ??= new Chorus());
    const ear = (): Ear => ({
      position,
      skyLight: nearby.lightAround(position) >> SKY_SHIFT,
      isUnderRoof: blocksOver(nearby, position) > 0,
    });
    for (const placement of this.batches) {
      chorus.advance(placement, scene.animationSeconds, ear, (sound, options) => {
        // If the code cannot be fetched, the world is merely silent.
        import('../audio/game-sounds').then(
          ({ playSound }) =>
            playSound(speaker, scene.camera, sound, options).catch((error) => this.fail(placement, error)),
          () => {},
        );
      });
    }
  }

  private measureAmounts(): void {
    const { all, conditions } = this;
    const { scene, staged, slice, hasWildlife } = this.setting;
    conditions.hours = staged.hours ?? scene.hours;
    conditions.daylight = this.daylight.update(conditions.hours, scene.sun).amount;
    conditions.cloudiness = scene.weather.cloudiness;
    conditions.precipitation = scene.weather.rain + scene.weather.snow;
    let hasChanged = false;
    for (let index = 0; index < all.length; index++) {
      const placement = all[index];
      // A cut would leave them hanging round what it hides.
      const isShown =
        !slice && Boolean(placement.look ?? this.chorus) && (hasWildlife || index >= this.wildlife.length);
      const before = placement.amount;
      try {
        const amount = isShown ? placement.ambient.amount(conditions) : 0;
        placement.amount = clamp(readNumber('ambient.amount()', amount, -Infinity, Infinity), 0, 1);
      } catch (error) {
        this.fail(placement, error);
      }
      hasChanged ||= before > 0 !== placement.amount > 0;
      if (before > 0 && placement.amount === 0) placement.forget();
    }
    if (hasChanged) this.list();
  }

  private fail(placement: Placement, error: unknown): void {
    const events = this.reporters.get(placement);
    if (this.wildlife.includes(placement)) throw error;
    this.remove(placement);
    events?.report(withCode(error, 'handler-failed'));
  }

  private remove(placement: Placement): void {
    this.reporters.delete(placement);
    this.all = this.all.filter((other) => other !== placement);
    this.list();
  }

  private list(): void {
    this.batches = this.all.filter(({ amount }) => amount > 0);
    this.revision++;
  }
}
