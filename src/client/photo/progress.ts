/** From 0 to 1. */
export type Progress = (share: number) => void;

/** For a step of the work, which takes it from one share to another. */
export function partOf(progress: Progress, from: number, to: number): Progress {
  return (share) => progress(from + (to - from) * share);
}
