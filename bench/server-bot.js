// A player with no page. It says what a real client at `high` would, and reads all that it is sent.
import { randomUUID } from 'node:crypto';
import WebSocket from 'ws';
import { columnKey, isWithinViewDistance, LOADED_MARGIN_COLUMNS, toSection } from '../src/core/coordinates';
import { toMove } from '../src/protocol/network/entity-messages';
import { eachFromBytes, RELEASE, toBytes } from '../src/protocol/network/wire';

const WATCHED_RADIUS = 16 + LOADED_MARGIN_COLUMNS;
const WALK_BLOCKS_PER_SECOND = 4.3;
export const STEP_MS = 100;
const STEPS_PER_EDIT = 10;
const BLOCKS = ['oak_planks', 'cobblestone', 'glass', 'oak_fence', 'bricks', 'oak_stairs', 'glowstone', 'air'];

export function joiningOf(link) {
  const url = new URL('socket', link).href.replace(/^http/, 'ws');
  const secret = new URLSearchParams(new URL(link).hash.slice(1)).get('join');
  return { url, secret, key: randomUUID(), session: randomUUID() };
}

export class Bot {
  bytesDown = 0;
  ackMs = [];
  failure = null;
  #watched = new Set();
  #column = null;
  #askedAtMs = new Map();
  #onOutcome = new Map();
  #lastId = 0;

  /** It turns back when it is further than `range` from `home`. */
  constructor(link, random, home, range) {
    const { url, ...hello } = joiningOf(link);
    Object.assign(this, { random, home, range, yaw: random.between(0, 360), steps: random.integer(0, STEPS_PER_EDIT) });
    this.position = home.map((at, axis) => (axis === 1 ? at : at + random.between(-0.7, 0.7) * range));
    this.socket = new WebSocket(url);
    this.joined = new Promise((resolve, reject) => {
      this.socket.on('open', () => this.#say({ type: 'hello', release: RELEASE, ...hello }));
      this.socket.on('error', reject);
      this.socket.on('close', () => reject(new Error((this.failure ??= 'the server closed a connection'))));
      this.socket.on('message', (bytes) => {
        // With its WebSocket frame's header.
        this.bytesDown += bytes.length + (bytes.length < 126 ? 2 : 4);
        for (const message of eachFromBytes(bytes)) this.#receive(message, resolve);
      });
    });
  }

  ask(ask) {
    this.#askedAtMs.set(++this.#lastId, performance.now());
    this.#say({ type: 'request', id: this.#lastId, ask });
    return new Promise((resolve) => this.#onOutcome.set(this.#lastId, resolve));
  }

  /** Call every `STEP_MS`. */
  step() {
    const { position, home, random } = this;
    const [east, south] = [home[0] - position[0], home[2] - position[2]];
    if (Math.hypot(east, south) > this.range) this.yaw = (Math.atan2(-east, south) * 180) / Math.PI;
    const yaw = (this.yaw += random.between(-6, 6));
    const way = [-Math.sin((yaw * Math.PI) / 180), 0, Math.cos((yaw * Math.PI) / 180)];
    const velocity = way.map((part) => part * WALK_BLOCKS_PER_SECOND);
    velocity.forEach((speed, axis) => (position[axis] += (speed * STEP_MS) / 1000));
    const swings = Math.floor(++this.steps / STEPS_PER_EDIT);
    const report = {
      position,
      velocity,
      yaw,
      pitch: 20,
      onGround: true,
      isSneaking: false,
      held: 'minecraft:stone',
      swings,
    };
    this.#say(toMove(report, performance.now()));
    this.#watch();
    if (this.steps % STEPS_PER_EDIT !== 0) return;
    const cell = position.map((at, axis) => Math.floor(at + way[axis] * 3) + (axis === 1 ? random.integer(0, 3) : 0));
    void this.ask({
      type: 'edit',
      edits: [{ position: cell, state: BLOCKS[random.integer(0, BLOCKS.length - 1)] }],
      exact: false,
    });
  }

  #watch() {
    const [x, z] = [toSection(this.position[0]), toSection(this.position[2])];
    if (this.#column === columnKey(x, z)) return;
    this.#column = columnKey(x, z);
    const now = new Set();
    for (let south = -WATCHED_RADIUS; south <= WATCHED_RADIUS; south++)
      for (let east = -WATCHED_RADIUS; east <= WATCHED_RADIUS; east++)
        if (isWithinViewDistance(east, south, WATCHED_RADIUS)) now.add(columnKey(x + east, z + south));
    const without = (all, some) => [...all].filter((key) => !some.has(key));
    this.#say({ type: 'watch', add: without(now, this.#watched), drop: without(this.#watched, now) });
    this.#watched = now;
  }

  #receive(message, onWelcome) {
    if (message.type === 'welcome') onWelcome();
    if (message.type === 'farewell') this.failure ??= message.message;
    if (message.type !== 'outcome') return;
    if (message.refusal) this.failure ??= message.refusal;
    this.ackMs.push(performance.now() - this.#askedAtMs.get(message.id));
    this.#onOutcome.get(message.id)();
    for (const map of [this.#askedAtMs, this.#onOutcome]) map.delete(message.id);
  }

  #say(message) {
    this.socket.send(toBytes(message));
  }
}
