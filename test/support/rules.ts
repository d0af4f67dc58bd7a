import { formatState, STATES } from '../../src/engine/blocks/states';
import { BlockUpdates } from '../../src/engine/rules/block-updates';
import { EntityWorld } from '../../src/engine/entities/entity-world';
import { EntityRecords } from '../../src/engine/storage/entity-records';
import { withBytes } from '../../src/client/saves/column-memory';
import { cellsIn, editsFor, worldWith } from './worlds';

/** A small world that runs its rules. The boxes that it starts with are not reported to them. */
export class Sandbox {
  constructor(boxes, options?) {
    const world = worldWith(boxes, options);
    Object.assign(this, { world, events: [], dirtied: new Set(), isActive: () => true });
    this.ruleWorld = {
      minY: world.minY,
      maxY: world.maxY,
      entities: new EntityWorld(),
      getBlock: (x, y, z) => world.getBlock(x, y, z),
      setBlock: (x, y, z, state) => world.setBlock(x, y, z, state),
      isActive: (x, z) => this.isActive(x, z),
      onActivityChanged: (x, z) => this.dirtied.add(`${x},${z}`),
      onEvent: ({ kind, state }) => this.events.push(`${kind} ${STATES[state].block.name}`),
    };
    this.stored = new Map();
    this.records = new EntityRecords(this.ruleWorld.entities, []);
    this.blockUpdates = new BlockUpdates(this.ruleWorld);
  }

  /** One batch of edits. */
  set(...boxes) {
    const edits = editsFor(boxes);
    for (const { position, state } of edits) this.world.setBlock(...position, state);
    for (const { position } of edits) this.blockUpdates.blockChanged(...position, true);
    return this;
  }

  run(ticks) {
    for (let tick = 0; tick < ticks; tick++) this.blockUpdates.tick();
    return this;
  }

  settle() {
    for (let tick = 0; !this.blockUpdates.isIdle; tick++) {
      if (tick === 5000) throw new Error('the world never comes to rest');
      this.blockUpdates.tick();
    }
    return this;
  }

  /** Starts a new blockUpdates from what a save would hold. */
  reload() {
    for (const record of this.records.takeChanges()) this.stored.set(record.key, record);
    this.ruleWorld.entities = new EntityWorld();
    this.records = new EntityRecords(this.ruleWorld.entities, withBytes(this.stored.values()));
    const saved = [...this.world.columns()].map(({ x, z }) => [
      x,
      z,
      structuredClone(this.blockUpdates.activityIn(x, z)),
    ]);
    this.blockUpdates = new BlockUpdates(this.ruleWorld);
    for (const column of saved) this.blockUpdates.restore(...column);
    return this;
  }

  at(...cell) {
    const state = STATES[this.world.getBlock(...cell)];
    return { name: state.block.name, ...state.properties };
  }

  /** Each cell's name or, for a fluid, its level. */
  read(from, to) {
    return cellsIn(from, to)
      .map((cell) => this.at(...cell).level ?? this.at(...cell).name)
      .join(' ');
  }

  /** What is there, as boxes for a still. */
  boxes(from, to) {
    return cellsIn(from, to).map((cell) => [formatState(this.world.getBlock(...cell)), cell]);
  }
}
