export type MeshStatus = 'wanted' | 'meshing' | 'sent';

/** How far a column's or a tile's mesh has come on its way to the page. */
export interface MeshProgress {
  status: MeshStatus;
  /** Goes up whenever a job that is under way would come back stale. */
  revision: number;
}

export function invalidate(progress: MeshProgress): void {
  progress.status = 'wanted';
  progress.revision++;
}
