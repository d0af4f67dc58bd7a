// Saved entities and their models, as they are stored. See docs/engine/save-format.md.
import { columnOfKey } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import { ByteWriter } from '../../io/bytes';
import type { Entity } from '../entities/entity';
import type { EntityWorld } from '../entities/entity-world';
import { checksumOf, seal, unseal } from './envelope';
import type { StoredEntity } from './read-entities';
import { recordReaders } from './record-readers';

const MAGIC = 'SUNHEWNE';
const NO_BYTES = new Uint8Array();
const COLUMN_KEY = 'column ';
const MODEL_KEY = 'model ';

/** The saved entities of one column, or one model. With no bytes, it says that there is no such record. */
export interface EntityRecord {
  key: string;
  bytes: Uint8Array;
}

/** It gives just the keys that `readEntities` reads. */
function toStored(entity: Entity): StoredEntity {
  const { id, kind, model, size, isFallingBlock, animation } = entity;
  const { position, velocity, yaw, scale, onGround } = entity;
  const { gravity, collides, floats, jumpSpeed } = entity;
  return {
    ...{ id, kind, model, size, isFallingBlock, position, velocity, yaw, scale, onGround },
    ...{ gravity, collides, floats, jumpSpeed, animation, data: JSON.parse(entity.data) },
  };
}

function encode(key: string, value: unknown): EntityRecord {
  return { key, bytes: seal(MAGIC, new ByteWriter().json(value).finish()) };
}

/** Reads a world's entities from their records, and makes new records of whatever changes. */
export class EntityRecords {
  /** A sentence for each record that could not be read. */
  readonly damage: string[] = [];
  private readonly storedModels = new Set<string>();
  /** A record that cannot be read is moved to another key, where nothing takes its place. */
  private readonly setAside: EntityRecord[] = [];

  constructor(
    private readonly entities: EntityWorld,
    records: EntityRecord[],
  ) {
    const found = records.flatMap((record) => {
      try {
        return this.read(record);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const { key, bytes } = record;
        this.damage.push(`The saved entities' record "${key}" ${error.message}`);
        this.setAside.push({ key: `damaged ${key} ${checksumOf(bytes) >>> 0}`, bytes }, { key, bytes: NO_BYTES });
        return [];
      }
    });
    for (const entity of found.sort((a, b) => a.id - b.id)) entities.add(entity);
    entities.unsavedColumns.clear();
  }

  /** Every record that has changed since the last call. They must be stored together, and with the changed columns. */
  takeChanges(): EntityRecord[] {
    const { entities } = this;
    const records = this.setAside.splice(0);
    if (entities.unsavedColumns.size === 0) return records;
    for (const column of entities.unsavedColumns) {
      const key = COLUMN_KEY + columnOfKey(column).join(' ');
      const saved = [...entities.inColumn(column)].filter((entity) => entity.saved);
      records.push(saved.length > 0 ? encode(key, saved.map(toStored)) : { key, bytes: NO_BYTES });
    }
    entities.unsavedColumns.clear();
    return [...records, ...this.takeModelChanges()];
  }

  /** A model is stored once, for as long as a saved entity has it. */
  private takeModelChanges(): EntityRecord[] {
    const { entities, storedModels } = this;
    const used = new Set<string>();
    for (const { saved, model } of entities.byId.values()) if (saved) used.add(model);
    const records: EntityRecord[] = [];
    entities.dropUnusedModels();
    for (const name of storedModels)
      if (!used.has(name) && storedModels.delete(name)) records.push({ key: MODEL_KEY + name, bytes: NO_BYTES });
    for (const [name, definition] of entities.models) {
      if (!used.has(name) || storedModels.has(name)) continue;
      storedModels.add(name);
      records.push(encode(MODEL_KEY + name, JSON.parse(definition)));
    }
    return records;
  }

  private read({ key, bytes }: EntityRecord): Entity[] {
    const content = (): unknown => unseal(MAGIC, 'record of entities', bytes).body.json();
    if (key.startsWith(MODEL_KEY)) {
      const name = key.slice(MODEL_KEY.length);
      this.entities.models.set(name, JSON.stringify(content()));
      this.storedModels.add(name);
    }
    if (!key.startsWith(COLUMN_KEY)) return [];
    return recordReaders().readEntities(content());
  }
}
