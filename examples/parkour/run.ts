// The rules: what each block does to the player, the checkpoints and the clock.
import type { Game } from 'sunhewn';
import { checkpoints, course, FALLEN_Y, type Platform, platformAt, runesOf } from './course';
import { chime, show } from './hud';

const TICKS_PER_SECOND = 20;
const EYE_HEIGHT = 1.62;
/** In blocks a second. It lifts the player nearly 6 blocks. */
const BOUNCE_SPEED = 21;
/** How long after it is stepped on a platform crumbles, and comes back. */
const CRUMBLE_TICKS = 18;
const MEND_TICKS = 70;

/** One attempt at the course. */
export class Run {
  /** Counted in ticks, so that a time is the same on a slow device as on a fast one. */
  private ticks = 0;
  private stage: 'ready' | 'running' | 'finished' = 'ready';
  private checkpoint = checkpoints[0];
  /** The ticks since each was stepped on. */
  private readonly crumbling = new Map<Platform, number>();

  constructor(private readonly game: Game) {
    // The save keeps changed blocks too, so those of the last visit must be put back.
    for (const checkpoint of checkpoints) game.fill(...runesOf(checkpoint), checkpoint.block);
    this.reach(this.checkpoint);
    this.respawn();
    this.showBest();
    show('time', '0.00');
  }

  tick(): void {
    const { game } = this;
    const { feet, standingOn } = game.player();
    if (this.stage === 'running') show('time', (++this.ticks / TICKS_PER_SECOND).toFixed(2));
    this.crumble();

    if (feet[1] < FALLEN_Y || standingOn?.state === 'parkour:lava') {
      chime(-5, -9, -12);
      return this.respawn();
    }
    const platform = standingOn ? platformAt(standingOn.position) : undefined;
    if (this.stage === 'ready' && feet[2] > course[0].to[2] + 1) this.stage = 'running';

    switch (platform?.block) {
      case 'parkour:bounce': {
        const [east, , south] = game.velocity();
        game.setVelocity([east, BOUNCE_SPEED, south]);
        return chime(-2, 10);
      }
      case 'parkour:crumble':
        if (this.crumbling.has(platform)) return;
        this.crumbling.set(platform, 0);
        game.fill(platform.from, platform.to, 'parkour:cracked');
        return chime(-20, -22);
      case 'parkour:checkpoint':
        // Only the next one counts, so that there is no short cut.
        if (platform !== checkpoints[checkpoints.indexOf(this.checkpoint) + 1]) return;
        this.reach(platform);
        return chime(3, 7, 10);
      case 'parkour:finish':
        if (this.stage === 'running' && this.checkpoint === checkpoints.at(-1)) this.finish();
    }
  }

  private crumble(): void {
    for (const [platform, age] of this.crumbling) {
      this.crumbling.set(platform, age + 1);
      if (age === CRUMBLE_TICKS) this.game.fill(platform.from, platform.to, 'air');
      if (age === MEND_TICKS) this.mend(platform);
    }
  }

  private mend(platform: Platform): void {
    this.crumbling.delete(platform);
    this.game.fill(platform.from, platform.to, platform.block);
  }

  private reach(checkpoint: Platform): void {
    this.checkpoint = checkpoint;
    this.game.fill(...runesOf(checkpoint), 'parkour:reached');
    const reached = checkpoints.indexOf(checkpoint);
    show('progress', '◆'.repeat(reached) + '◇'.repeat(checkpoints.length - 1 - reached));
    show('message', checkpoint.hint!);
  }

  /** Stands the player on the last checkpoint, facing the next jump. */
  private respawn(): void {
    for (const platform of course) if (platform.block === 'parkour:crumble') this.mend(platform);
    const [x, y, z] = this.checkpoint.middle;
    const [nextX, , nextZ] = course[course.indexOf(this.checkpoint) + 1].middle;
    const yaw = (Math.atan2(x - nextX, nextZ - z) * 180) / Math.PI;
    this.game.teleport({ position: [x, y + EYE_HEIGHT, z], yaw, pitch: 10 });
  }

  private finish(): void {
    this.stage = 'finished';
    const seconds = this.ticks / TICKS_PER_SECOND;
    const isBest = seconds < (this.best ?? Infinity);
    if (isBest) this.game.setData('best', seconds);
    this.showBest();
    show('message', `Finished in ${seconds.toFixed(2)}. ${isBest ? 'A new best! ' : ''}Enter, ↺ or Y runs again.`);
    chime(3, 7, 10, 15, 19, 22);
  }

  private get best(): number | undefined {
    return this.game.getData('best') as number | undefined;
  }

  private showBest(): void {
    show('best', this.best === undefined ? '' : `Best ${this.best.toFixed(2)}`);
  }
}
