import { corbel, stairs } from './blocks';
import type { Frame } from './frame';
import type { Masonry } from './masonry';

/** A square stone shaft with buttressed corners, whose top course is at `top - 1`. */
export function squareShaft(frame: Frame, half: number, top: number, stone: Masonry): void {
  frame.fill(-half, -1, -half, half, -1, half, stone.footing);
  frame.fill(1 - half, 0, 1 - half, half - 1, top - 1, half - 1, 'air');
  for (const side of frame.around()) {
    for (let x = -half; x < half; x++) {
      side.post(x, half, 0, top - 1, stone.walling);
      side.found(x, half, 1 + Math.floor(side.roll(x, 0, half) * 3), stone.footing);
    }
    const shoulder = Math.floor(top * 0.4);
    for (const x of [-half, half]) {
      side.post(x, half + 1, 0, shoulder, stone.walling);
      side.found(x, half + 1, 1, stone.footing);
      side.set(x, shoulder + 1, half + 1, stairs(stone.trim, 'north'));
    }
    for (let y = 6; y < top - 3; y += 5) {
      side.post(0, half, y, y + 1, 'glass_pane');
      side.set(0, y - 1, half + 1, corbel(stone.trim, 'north'));
    }
  }
}
