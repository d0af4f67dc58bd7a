import { columnKey } from '../../core/coordinates';
import type { StoredColumn } from '../../engine/storage/column-record';

/** Where a host's edited columns come from and go to. */
export interface ColumnSource {
  /** Their `columnKey`s. */
  keys(): number[];
  read(x: number, z: number): Promise<StoredColumn>;
  /** One with no bytes is removed. */
  store(columns: StoredColumn[]): void;
  setAside(column: StoredColumn, problem: string): void;
}

export function describeDamage({ x, z }: StoredColumn, problem: string): string {
  return `The saved land at x ${x * 16} to ${x * 16 + 15}, z ${z * 16} to ${z * 16 + 15} ${problem}`;
}

/** Columns that are kept only as long as the page. */
export class ColumnMemory implements ColumnSource {
  readonly damage: string[] = [];
  private readonly columns = new Map<number, StoredColumn>();

  constructor(columns: StoredColumn[] = []) {
    this.store(columns);
  }

  keys(): number[] {
    return [...this.columns.keys()];
  }

  async read(x: number, z: number): Promise<StoredColumn> {
    return this.columns.get(columnKey(x, z)) ?? { x, z, bytes: new Uint8Array() };
  }

  store(columns: StoredColumn[]): void {
    for (const column of columns) {
      if (column.bytes.length > 0) this.columns.set(columnKey(column.x, column.z), column);
      else this.columns.delete(columnKey(column.x, column.z));
    }
  }

  setAside(column: StoredColumn, problem: string): void {
    this.columns.delete(columnKey(column.x, column.z));
    this.damage.push(describeDamage(column, problem));
  }
}
