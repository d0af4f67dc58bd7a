// The rules: how a round is won and lost.
import type { Game, Pose } from 'sunhewn';
import { uniforms } from './chill';
import { show } from './hud';
import type { Sheep } from './sheep';
import { distance, turnBetween, yawTo } from './steering';
import { isInPen } from './valley';
import type { Wisp } from './wisp';

export const START: Pose = { position: [4.5, 12.62, -11.5], yaw: 25, pitch: 5 };
const FLAMES = 3;
/** A wisp is felt within the first distance, and can be shooed within the second. */
const CHILL_BLOCKS = 8;
const SHOO_BLOCKS = 6;
/** Aim is forgiving, for thumbs and sticks. */
const SHOO_DEGREES = 35;
const AGAIN = 'Enter, ↺ or Y plays again.';

export class Round {
  private flames = FLAMES;

  constructor(
    private readonly game: Game,
    private readonly flock: Sheep[],
    private readonly wisps: Wisp[],
  ) {
    for (const creature of [...flock, ...wisps]) creature.reset();
    game.teleport(START);
  }

  private get strays(): Sheep[] {
    return this.flock.filter(({ mood }) => mood !== 'home');
  }

  /** The wisps wait while the player has let go of the controls. */
  tick(isPlaying: boolean): void {
    const { feet } = this.game.player();
    const strayCount = this.strays.length;
    const isOn = this.flames > 0 && strayCount > 0;

    let leader = feet;
    for (const sheep of this.flock) {
      if (this.flames > 0) sheep.tick(feet, leader);
      if (sheep.mood === 'following') leader = sheep.entity.position;
    }
    for (const wisp of this.wisps) {
      wisp.tick(feet, isOn && isPlaying);
      if (isOn && isPlaying && wisp.touches(feet)) this.loseFlame();
    }

    const nearest = Math.min(...this.wisps.map(({ entity }) => distance(entity.position, feet)));
    const danger = isOn && !isInPen(feet) ? Math.max(1 - nearest / CHILL_BLOCKS, 0) : 0;
    uniforms.chill += ((this.flames === 0 ? 1 : danger) - uniforms.chill) * 0.15;
    uniforms.warmth = this.strays.length < strayCount ? 1 : uniforms.warmth * 0.94;

    show('flock', `${this.flock.length - this.strays.length} of ${this.flock.length} home`);
    show('flames', '♥'.repeat(this.flames) + '♡'.repeat(FLAMES - this.flames));
    show('message', this.advice(danger));
  }

  /** Drives off the wisps that are near, and in front of the player. */
  shoo(): void {
    const { feet, yaw } = this.game.player();
    for (const wisp of this.wisps) {
      const { position } = wisp.entity;
      const isAhead = Math.abs(turnBetween(yaw, yawTo(feet, position))) < SHOO_DEGREES;
      if (isAhead && distance(position, feet) < SHOO_BLOCKS) wisp.shoo();
    }
  }

  private loseFlame(): void {
    this.flames--;
    uniforms.chill = 1;
    for (const wisp of this.wisps) wisp.shoo();
    for (const sheep of this.flock) if (sheep.mood === 'following') sheep.scare();
  }

  private advice(danger: number): string {
    const { strays } = this;
    if (strays.length === 0) return `The whole flock is home. You win! ${AGAIN}`;
    if (this.flames === 0) return `The wisps have caught you. ${AGAIN}`;
    if (strays.some(({ mood }) => mood === 'scared')) return 'A wisp touched you, and your sheep have bolted!';
    if (danger > 0.25) return 'A wisp! Face it and shoo it, or run.';
    const following = strays.filter(({ mood }) => mood === 'following').length;
    if (following > 0) return `${following} following. Walk into the lit pen.`;

    const { feet, yaw } = this.game.player();
    const [nearest] = strays.map(({ entity }) => entity.position).sort((a, b) => distance(a, feet) - distance(b, feet));
    const eighths = Math.round(turnBetween(yaw, yawTo(feet, nearest)) / 45);
    return `Find a sheep ${[...'↑↗→↘↓↙←↖'].at(eighths)}`;
  }
}
