/** Before this, too little is known of how fast the work goes. */
const LEAST_TIMED_MS = 1500;

/** Estimates how long some work will take yet, from how fast it has gone since it first made progress. */
export class TimeLeft {
  private first: { share: number; atMs: number } | undefined;

  /** For a share from 0 to 1, gives words such as "about 3 min left", or '' while it cannot tell. */
  describe(share: number, nowMs: number): string {
    if (share <= 0) return '';
    const first = (this.first ??= { share, atMs: nowMs });
    if (nowMs - first.atMs < LEAST_TIMED_MS || share <= first.share) return '';
    const seconds = Math.ceil(((nowMs - first.atMs) * (1 - share)) / (share - first.share) / 1000);
    const minutes = Math.round(seconds / 60);
    if (seconds < 100) return `about ${Math.max(seconds, 1)} s left`;
    return `about ${minutes < 100 ? minutes : `${Math.floor(minutes / 60)} h ${minutes % 60}`} min left`;
  }
}
