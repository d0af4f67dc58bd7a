import type { Entity, Game, Vec3 } from 'sunhewn';
import { sheepModel } from './models';
import { distance, steer } from './steering';
import { isInPen, PEN } from './valley';

/** A stray starts to follow within the first distance, and a follower is lost beyond the second. */
const CALL_BLOCKS = 4.5;
const LOSE_BLOCKS = 16;
const AMBLE_SPEED = 1.2;
const TROT_SPEED = 4.4;
/** Enough to hop the fence, so no sheep is ever stuck behind it. */
const HOP_SPEED = 10;

/** The engine moves and draws the entity. This is its mind. */
export class Sheep {
  mood: 'stray' | 'following' | 'scared' | 'home' = 'stray';
  private goal: Vec3;
  private ticksToNextGoal = 0;

  static async spawn(game: Game, pasture: Vec3): Promise<Sheep> {
    const entity = await game.spawn({
      kind: 'sheep',
      model: sheepModel,
      position: pasture,
      size: [0.8, 1.2],
      gravity: true,
      jumpSpeed: HOP_SPEED,
    });
    return new Sheep(entity, pasture);
  }

  private constructor(
    readonly entity: Entity,
    private readonly pasture: Vec3,
  ) {
    this.goal = pasture;
  }

  reset(): void {
    this.mood = 'stray';
    this.ticksToNextGoal = 0;
    this.entity.set({ position: this.pasture });
  }

  /** It bolts back toward its pasture, and for three seconds heeds nobody. */
  scare(): void {
    this.mood = 'scared';
    this.goal = this.pasture;
    this.ticksToNextGoal = 60;
  }

  /** `leader` is whoever is ahead of it in the line: the shepherd, or another sheep. */
  tick(shepherd: Vec3, leader: Vec3): void {
    const { position } = this.entity;
    const gap = distance(position, shepherd);
    if (this.mood === 'stray' && gap < CALL_BLOCKS) this.mood = 'following';
    if (this.mood === 'following' && distance(position, leader) > LOSE_BLOCKS) this.mood = 'stray';
    if (this.mood !== 'home' && isInPen(position)) {
      this.mood = 'home';
      this.ticksToNextGoal = 0;
    }

    if (this.mood === 'following') {
      // Once the shepherd is in the pen, the whole line trots in.
      return isInPen(shepherd) ? this.walk(PEN, TROT_SPEED, 0) : this.walk(leader, TROT_SPEED, 2.2);
    }
    if (--this.ticksToNextGoal <= 0) this.wander();
    this.walk(this.goal, this.mood === 'scared' ? TROT_SPEED : AMBLE_SPEED, 0.5);
  }

  private wander(): void {
    if (this.mood === 'scared') this.mood = 'stray';
    const [x, y, z] = this.mood === 'home' ? PEN : this.pasture;
    this.goal = [x + Math.random() * 7 - 3.5, y, z + Math.random() * 7 - 3.5];
    this.ticksToNextGoal = 80 + Math.random() * 120;
  }

  private walk(to: Vec3, speed: number, stopWithin: number): void {
    const { entity } = this;
    if (distance(entity.position, to) < stopWithin)
      return entity.set({ animation: this.mood === 'following' ? 'watch' : 'graze' });
    entity.set({ animation: 'walk' });
    steer(entity, to, speed);
  }
}
