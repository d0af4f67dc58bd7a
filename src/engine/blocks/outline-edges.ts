import { BAKED_STATES } from './baked-states';
import { memoize } from '../../core/memoize';
import type { Box } from './model';

/** Less than any gap between the planes of a shape. */
const NUDGE = 1e-3;

/** Whether the surface bends along a line, judged by which of the four spaces round a point on it are filled. */
function isCrease(boxes: readonly Box[], point: number[], first: number, second: number): boolean {
  const filled = [0, 1, 2, 3].map((space) => {
    const near = [...point];
    near[first] += space & 1 ? NUDGE : -NUDGE;
    near[second] += space & 2 ? NUDGE : -NUDGE;
    return boxes.some((box) => near.every((value, axis) => value > box[axis] && value < box[axis + 3]));
  });
  const isFlat =
    (filled[0] === filled[1] && filled[2] === filled[3]) || (filled[0] === filled[2] && filled[1] === filled[3]);
  return !isFlat;
}

const edgesOf = memoize((boxes: readonly Box[]): Box[] => {
  const planes = [0, 1, 2].map((axis) =>
    [...new Set(boxes.flatMap((box) => [box[axis], box[axis + 3]]))].sort((a, b) => a - b),
  );
  const edges: Box[] = [];
  planes.forEach((stops, along) => {
    const [first, second] = [(along + 1) % 3, (along + 2) % 3];
    for (const [a, b] of planes[first].flatMap((a) => planes[second].map((b) => [a, b]))) {
      const at = (place: number): number[] =>
        [0, 1, 2].map((axis) => (axis === along ? place : axis === first ? a : b));
      let start: number | null = null;
      stops.forEach((stop, index) => {
        const goesOn = index + 1 < stops.length && isCrease(boxes, at((stop + stops[index + 1]) / 2), first, second);
        if (goesOn) start ??= stop;
        else if (start !== null) {
          const [from, to] = [at(start), at(stop)];
          edges.push([from[0], from[1], from[2], to[0], to[1], to[2]]);
          start = null;
        }
      });
    }
  });
  return edges;
});

/** The edges of a state's outline as one solid, with no seams between its boxes. Each is a box with only a length. */
export function outlineEdges(state: number): Box[] {
  return edgesOf(BAKED_STATES[state].outline);
}
