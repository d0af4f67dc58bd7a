import { columnKey } from '../../core/coordinates';
import type { StoredColumn } from '../../engine/storage/column-record';
import type { EntityRecord } from '../../engine/storage/entity-records';

/** Where a host's edited columns and saved entities come from and go to. */
export interface ColumnSource {
  /** Their `columnKey`s. */
  keys(): number[];
  read(x: number, z: number): Promise<StoredColumn>;
  entityRecords(): EntityRecord[];
  /** All are stored or none. One with no bytes is removed. */
  store(columns: StoredColumn[], entities?: EntityRecord[]): void;
  /** Takes a sentence on something that could not be read, and has been set aside. */
  noteDamage(sentence: string): void;
  setAside(column: StoredColumn, problem: string): void;
}

export function describeDamage({ x, z }: StoredColumn, problem: string): string {
  return `The saved land at x ${x * 16} to ${x * 16 + 15}, z ${z * 16} to ${z * 16 + 15} ${problem}`;
}

export function withBytes(records: Iterable<EntityRecord>): EntityRecord[] {
  return [...records].filter(({ bytes }) => bytes.length > 0);
}

/** Columns and entities that are kept only as long as the page. */
export class ColumnMemory implements ColumnSource {
  readonly damage: string[] = [];
  private readonly columns = new Map<number, StoredColumn>();
  private readonly entities = new Map<string, EntityRecord>();

  constructor(columns: StoredColumn[] = [], entities: EntityRecord[] = []) {
    this.store(columns, entities);
  }

  keys(): number[] {
    return [...this.columns.keys()];
  }

  async read(x: number, z: number): Promise<StoredColumn> {
    return this.columns.get(columnKey(x, z)) ?? { x, z, bytes: new Uint8Array() };
  }

  entityRecords(): EntityRecord[] {
    return withBytes(this.entities.values());
  }

  store(columns: StoredColumn[], entities: EntityRecord[] = []): void {
    for (const record of entities) this.entities.set(record.key, record);
    for (const column of columns) {
      if (column.bytes.length > 0) this.columns.set(columnKey(column.x, column.z), column);
      else this.columns.delete(columnKey(column.x, column.z));
    }
  }

  setAside(column: StoredColumn, problem: string): void {
    this.columns.delete(columnKey(column.x, column.z));
    this.noteDamage(describeDamage(column, problem));
  }

  noteDamage(sentence: string): void {
    this.damage.push(sentence);
  }
}
