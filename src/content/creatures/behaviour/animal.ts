import type { Vec3 } from '../../../api/common';
import { distanceAcross } from '../../../core/coordinates';
import { turnBetween } from '../../../core/math';
import type { Random } from '../../../core/random';
import type { Cell, Ground } from '../ground';
import { type CreatureId, type Species, SPECIES } from '../species';
import type { Crowd } from '../crowd';
import type { Player } from '../world';
import { Body, yawToward } from './body';
import { Head, MAX_HEAD_YAW } from './head';
import { holdsFish, isDeep, isStranded, SIDES, stepFrom, topOf } from './steps';
import { findWay, findWayToAny, type Traveller } from './ways';

/** How often it takes notice of players and of its herd. */
const NOTICE_SECONDS = 0.3;
/** A player who moves more slowly, in blocks a second, is creeping. */
const CREEP_SPEED = 2;
const CURIOSITY_BLOCKS = 7;
/** A young one keeps this close to its parent, and one that is led to the player. */
const HEEL_BLOCKS = 2.6;
/** A little more than a player's sprint. */
const MAX_LED_PACE = 6;
/** A creature goes its own way once its leader is this far off. */
const LOST_BLOCKS = 24;
/** Of the places that it thinks of for a stroll, it takes the best. */
const PLACES_CONSIDERED = 5;

/** A player who is further off makes no difference to it. */
export const NOTICE_BLOCKS = 16;

/** What villagers walk on. */
const PATH_BLOCKS = new Set(['dirt_path', 'gravel', 'coarse_dirt', 'packed_mud', 'cobblestone']);

export type Activity = 'idle' | 'graze' | 'rest' | 'greet' | 'walk' | 'run';

export interface Surroundings {
  ground: Ground;
  players: Crowd<Player>;
  /** Since midnight. */
  hours: number;
}

export interface Build {
  id: CreatureId;
  isYoung: boolean;
  width: number;
  height: number;
  /** In blocks a second. */
  walkSpeed: number;
  runSpeed: number;
}

/** What one creature decides to do. It knows nothing of entities, and so can be run anywhere. */
export class Animal implements Traveller {
  readonly species: Species;
  readonly moves: Species['moves'];
  readonly height: number;
  readonly body: Body;
  readonly head = new Head();
  activity: Activity = 'idle';
  home: Vec3;
  /** Whom it keeps near: the first of its herd, or its parent. */
  leader: Animal | null = null;
  /** The player who has it on a lead. */
  holder: Player | null = null;
  isTame = false;
  isGone = false;
  /** Where it stands, or is going. It is a new array for each walk. */
  private goal: Vec3;
  private claimed: Cell | null = null;
  private followedGoal: Vec3 | null = null;
  private pauseSeconds = 0;
  private noticeSeconds: number;
  /** While these run, it is not startled again, and does not look at a player again. */
  private boldSeconds = 0;
  private boredSeconds = 0;

  constructor(
    readonly build: Build,
    position: Vec3,
    yaw: number,
    private readonly around: Surroundings,
    private readonly random: Random,
  ) {
    this.species = SPECIES[build.id];
    this.moves = this.species.moves;
    // So that a villager gets through a door that has a carpet.
    this.height = Math.min(build.height, 1.8);
    this.body = new Body(around.ground, this, build.width, [...position], yaw);
    this.body.findFooting();
    this.home = this.goal = [...position];
    this.noticeSeconds = random.next() * NOTICE_SECONDS;
    this.pause();
    this.pauseSeconds *= random.next();
  }

  get isLed(): boolean {
    return this.holder !== null;
  }

  /** Those that every model has. */
  get animation(): string {
    const { cell, facing } = this.body;
    if (this.moves === 'swims') return cell && !holdsFish(cell) ? 'flop' : this.activity === 'run' ? 'run' : 'swim';
    if (cell && isDeep(cell) && cell.depth > this.height / 2) return 'swim';
    return facing === null ? this.activity : 'walk';
  }

  costOf(cell: Cell): number {
    const crowding = cell.claimant && cell.claimant !== this && this.moves !== 'swims' ? 3 : 0;
    if (cell.block === 'farmland' || isStranded(this, cell)) return crowding + 6;
    return crowding + (this.build.id === 'villager' && !this.isLed && !PATH_BLOCKS.has(cell.block) ? 4 : 1);
  }

  /** It stops, looks about, and from now on keeps near where it is. */
  settleHere(): void {
    this.home = [...this.body.position];
    this.body.way = [];
    this.pause('idle');
    this.boredSeconds = 0;
  }

  leave(): void {
    this.isGone = true;
    this.claim(null);
  }

  advance(seconds: number): void {
    const { body } = this;
    body.advance(seconds);
    this.head.advance(seconds, body, this.height);
    if (!body.cell) return;
    this.boldSeconds -= seconds;
    this.boredSeconds -= seconds;
    if (this.isMoving && body.way.length === 0) this.pause();
    if ((this.noticeSeconds -= seconds) <= 0) {
      this.noticeSeconds += NOTICE_SECONDS;
      this.notice(body.cell);
    }
    if (!this.isMoving && !this.isLed && (this.pauseSeconds -= seconds) <= 0) this.decide(body.cell);
  }

  private get isMoving(): boolean {
    return this.activity === 'walk' || this.activity === 'run';
  }

  private get isSleepy(): boolean {
    const fromNoon = Math.abs(this.around.hours - 12.5);
    return this.moves !== 'swims' && (this.species.isNocturnal ? fromNoon < 1.5 : fromNoon > 7);
  }

  private get liveLeader(): Animal | null {
    const { leader } = this;
    // A herd does not go along with one that has been taken from it, but its young do.
    if (!leader || leader.isGone || (leader.isTame && !this.isTame) || (leader.isLed && !this.build.isYoung))
      return null;
    return distanceAcross(leader.body.position, this.body.position) < LOST_BLOCKS ? leader : null;
  }

  private notice(cell: Cell): void {
    const { body, holder, species } = this;
    if (holder) return this.heel(cell, holder);
    const gapTo = ({ feet }: Player): number =>
      Math.hypot(distanceAcross(feet, body.position), Math.max(Math.abs(feet[1] - body.position[1]) - 1, 0));
    let player: Player | null = null;
    for (const other of this.around.players.around(body.position, NOTICE_BLOCKS))
      if (!player || gapTo(other) < gapTo(player)) player = other;
    const gap = player ? gapTo(player) : Infinity;

    if (player && this.boldSeconds <= 0) {
      const shyness = this.isTame ? 0 : player.speed > CREEP_SPEED ? species.shyness : Math.min(species.shyness, 1.8);
      if (gap < shyness) return this.avoid(cell, player, species.shyness + 2, 'run');
      if (gap < this.build.width / 2 + 0.35 && !this.isMoving) return this.avoid(cell, player, 2, 'walk');
    }
    if (player && gap < CURIOSITY_BLOCKS) this.lookAt(player, gap);
    if (isStranded(this, cell) && this.moves !== 'swims') this.pauseSeconds = Math.min(this.pauseSeconds, 1);

    // A school turns together, and the young are quick to follow. The rest of a herd comes when it has finished grazing.
    const leader = this.liveLeader;
    if (!leader || leader.goal === this.followedGoal || isStranded(this, cell)) return;
    if (this.moves === 'swims' && this.activity !== 'run') this.decide(cell);
    else if (this.build.isYoung) this.pauseSeconds = Math.min(this.pauseSeconds, 0.6);
  }

  private heel(cell: Cell, holder: Player): void {
    const { body, build } = this;
    const gap = distanceAcross(holder.feet, body.position) - build.width / 2;
    this.head.watch(holder.eye, 1);
    if (gap > HEEL_BLOCKS + (this.isMoving ? 0 : 0.8)) {
      const pace = Math.min(Math.max((gap - HEEL_BLOCKS) * 1.5 + 0.4, build.walkSpeed), MAX_LED_PACE);
      this.go(cell, holder.feet, pace > (build.walkSpeed + build.runSpeed) / 2 ? 'run' : 'walk');
      body.pace = pace;
      body.swimY = holder.feet[1];
    } else if (this.isMoving) body.way = [];
  }

  private avoid(cell: Cell, { feet }: Player, distance: number, gait: 'walk' | 'run'): void {
    const { position } = this.body;
    const angle = Math.atan2(position[2] - feet[2], position[0] - feet[0]) + this.random.between(-0.5, 0.5);
    this.go(
      cell,
      [position[0] + Math.cos(angle) * distance, position[1], position[2] + Math.sin(angle) * distance],
      gait,
    );
    this.head.lookAhead();
    // It stops to look back, which gives a player who runs the chance to catch it.
    this.boldSeconds = distance / this.body.pace + 1.2 || 1;
    this.boredSeconds = 0;
  }

  private lookAt(player: Player, gap: number): void {
    const { body, random, activity } = this;
    if (this.boredSeconds > 0 || this.moves === 'swims' || activity === 'run') return;
    if (activity === 'rest' ? gap > 3 : random.next() > (gap < 4 ? 0.5 : 0.12)) return;
    const seconds = random.between(2.5, 6);
    this.boredSeconds = seconds + random.between(4, 10);
    this.head.watch(player.eye, seconds);
    const greets = this.build.id === 'villager' && gap < 4.5;
    if (activity === 'rest' || (this.isMoving && !greets)) return;
    body.way = [];
    this.pause(greets ? 'greet' : 'idle');
    this.pauseSeconds = greets ? 2.5 : Math.max(this.pauseSeconds, seconds);
    const yaw = yawToward(body.position, player.eye[0], player.eye[2]);
    if (Math.abs(turnBetween(body.yaw, yaw)) > (greets ? 30 : MAX_HEAD_YAW)) body.facing = yaw;
  }

  private pause(activity = this.pastime()): void {
    const { random, body } = this;
    this.activity = activity;
    this.pauseSeconds = random.between(...this.species.pause) * (activity === 'rest' ? 2 : 1);
    if (body.cell) this.claim(body.cell);
    if (activity === 'idle') this.head.glance(random.between(-40, 40), this.pauseSeconds * 0.6);
    else if (activity !== 'greet') this.head.lookAhead();
  }

  private pastime(): Activity {
    const { cell } = this.body;
    const roll = this.random.next();
    if (this.isLed || this.boldSeconds > 0 || (cell && isDeep(cell))) return 'idle';
    if (roll < (this.isSleepy ? 0.9 : this.build.id === 'villager' ? 0 : 0.04)) return 'rest';
    const isByField =
      this.build.id === 'villager' &&
      cell !== null &&
      SIDES.some(([east, south]) => stepFrom(this.around.ground, this, cell, east, south)?.block === 'farmland');
    return this.random.next() < (isByField ? 0.8 : this.species.grazes) ? 'graze' : 'idle';
  }

  private decide(cell: Cell): void {
    const { random, species, body, build } = this;
    if (isStranded(this, cell)) {
      const way = findWayToAny(this.around.ground, this, cell, (other) => !isStranded(this, other));
      if (way.length > 0) return this.follow(way, 'walk');
      // A search that finds nothing is the dearest sort. One that is afloat swims on, and a fish lies where it is.
      if (this.moves === 'swims') this.pauseSeconds = random.between(3, 6);
      else this.go(cell, this.placeNear(body.position, 10), 'walk');
      return;
    }
    const leader = this.liveLeader;
    const isCrowded = cell.claimant !== null && cell.claimant !== this && this.moves !== 'swims';
    if (leader) {
      const spread = build.isYoung ? HEEL_BLOCKS - 0.8 : species.spread;
      const isBehind = distanceAcross(leader.goal, body.position) > spread + 1;
      this.followedGoal = leader.goal;
      this.home = leader.home;
      body.swimY = leader.body.swimY + random.between(-0.9, 0.9);
      if (!isBehind && !isCrowded && this.moves !== 'swims' && (this.isSleepy || random.next() < 0.5))
        return this.pause();
      const hurries = leader.activity === 'run' || (build.isYoung && distanceAcross(leader.goal, body.position) > 7);
      return this.go(cell, this.placeNear(leader.goal, spread), hurries ? 'run' : 'walk');
    }
    if (!isCrowded && this.moves !== 'swims' && random.next() < (this.isSleepy ? 0.9 : 0.3)) return this.pause();
    this.go(cell, this.placeNear(body.position, species.stroll), random.next() < species.runs ? 'run' : 'walk');
    // Reef fish keep to the coral, and others to the light.
    body.swimY = build.id === 'tropical_fish' ? cell.y + random.between(0.6, 2.5) : topOf(cell) - random.between(1, 3);
  }

  /** The best of a few places: one on its own level, near its home, free, and on ground that it likes. */
  private placeNear([x, y, z]: Vec3, radius: number): Vec3 {
    const { random, home, species } = this;
    let [best, leastCost] = [home, Infinity];
    for (let count = 0; count < PLACES_CONSIDERED * (this.build.id === 'villager' ? 8 : 1); count++) {
      const [east, south] = random.direction();
      const reach = radius * random.between(0.35, 1);
      const place: Vec3 = [x + east * reach, y, z + south * reach];
      const cell = this.around.ground.at(Math.floor(place[0]), Math.floor(place[2])).find((it) => it.y < y + 2.5);
      const isInReach = cell && (this.moves === 'swims' || y - topOf(cell) < 3);
      const cost = (isInReach ? this.costOf(cell) : 8) + Math.max(distanceAcross(place, home) - species.range, 0);
      if (cost < leastCost) [best, leastCost] = [place, cost];
    }
    return best;
  }

  private go(cell: Cell, to: Vec3, gait: 'walk' | 'run'): void {
    this.follow(findWay(this.around.ground, this, cell, Math.floor(to[0]), Math.floor(to[2])), gait);
  }

  private follow(way: Cell[], gait: 'walk' | 'run'): void {
    const { body, build, random } = this;
    const end = way.at(-1);
    body.way = way.map(({ x, z }) => [x + 0.5, z + 0.5]);
    body.pace = (gait === 'run' ? build.runSpeed : build.walkSpeed) * random.between(0.92, 1.08);
    if (!end || (end.claimant && end.claimant !== this && way.length === 1 && this.isBeside(end) && !this.isLed)) {
      body.way = [];
      if (!this.isLed || this.isMoving) this.pause();
      return;
    }
    // So that a herd does not stand in rows.
    const slack = this.moves === 'swims' ? 0.35 : 0.12;
    for (const axis of [0, 1]) body.way[way.length - 1][axis] += random.between(-slack, slack);
    this.goal = [end.x + 0.5, this.moves === 'swims' ? body.position[1] : end.y, end.z + 0.5];
    this.activity = gait;
    body.facing = null;
    this.claim(end);
  }

  private isBeside({ x, z }: Cell): boolean {
    return this.moves !== 'swims' && distanceAcross([x + 0.5, 0, z + 0.5], this.body.position) < 1.6;
  }

  private claim(cell: Cell | null): void {
    if (this.claimed?.claimant === this) this.claimed.claimant = null;
    this.claimed = cell;
    if (cell) cell.claimant ??= this;
  }
}
