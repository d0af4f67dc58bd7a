import type { Sounds } from '../audio/sounds';
import { RADIANS_PER_DEGREE } from '../../core/math';
import { Fluid } from '../../engine/blocks/definition';
import type { Vec3 } from '../../core/coordinates';
import { MAX_LIGHT, SKY_SHIFT } from '../../core/light-value';
import { fluidAt, immersion } from '../../engine/physics/fluids';
import { bodyBounds, TICKS_PER_SECOND } from '../../engine/physics/player-motion';
import type { Player } from './player';
import { blocksOver } from './roof';
import type { Viewer } from '../view/viewer';

const BLOCKS_PER_STEP = 1.7;
const BLOCKS_PER_STROKE = 2.2;
/** In blocks a tick: a fall that lands with a thud, and a dive that makes the greatest splash. */
const THUD_SPEED = 0.3;
const FULL_SPLASH_SPEED = 1.2;

/** Turns the player's motion and whereabouts into sound, a tick at a time. */
export class PlayerSounds {
  private lastFeet: Vec3;
  private lastFall = 0;
  private wasInWater = true;
  private sinceSound = 0;
  private lastSeconds = Infinity;

  constructor(
    private readonly viewer: Viewer,
    private readonly player: Player,
  ) {
    this.lastFeet = player.body.feet;
  }

  tick(sounds: Sounds): void {
    const { nearby, shape, scene } = this.viewer;
    const { body, pose } = this.player;
    const { feet } = body;
    const travelled = Math.hypot(...feet.map((value, axis) => value - this.lastFeet[axis]));
    const isInWater = immersion(nearby, bodyBounds(body)).fluid === Fluid.water;
    this.sinceSound += travelled;

    if (isInWater && !this.wasInWater) {
      sounds.splash(Math.min(0.15 + this.lastFall / FULL_SPLASH_SPEED, 1));
    } else if (isInWater && this.sinceSound > BLOCKS_PER_STROKE) {
      sounds.splash(0.15);
      this.sinceSound = 0;
    } else if (!isInWater && body.onGround && (this.sinceSound > BLOCKS_PER_STEP || this.lastFall > THUD_SPEED)) {
      const underfoot = nearby.getBlock(Math.floor(feet[0]), Math.floor(feet[1] - 0.05), Math.floor(feet[2]));
      if (underfoot > 0)
        sounds.step(underfoot, this.lastFall > THUD_SPEED ? 1 : body.sneaking ? 0.25 : body.sprinting ? 0.8 : 0.6);
      this.sinceSound = 0;
    }

    const { strike, weather, animationSeconds } = scene;
    if (strike && this.lastSeconds < strike.thunderAtSeconds && strike.thunderAtSeconds <= animationSeconds)
      sounds.thunder(strike.range, 0.6 * Math.sin((strike.yaw - pose.yaw) * RADIANS_PER_DEGREE));
    this.lastSeconds = animationSeconds;

    sounds.setSurroundings({
      rain: weather.rain,
      storm: weather.storm,
      roofBlocks: weather.rain + weather.storm > 0 ? blocksOver(nearby, pose.position) : 0,
      skyLight: (nearby.lightAround(pose.position) >> SKY_SHIFT) / MAX_LIGHT,
      heightAboveSea: pose.position[1] - shape.seaLevel,
      speed: Math.hypot(...body.velocity) * TICKS_PER_SECOND,
      isSubmerged: fluidAt(nearby, pose.position) !== Fluid.none,
    });
    [this.lastFeet, this.lastFall, this.wasInWater] = [feet, Math.max(-body.velocity[1], 0), isInWater];
  }
}
