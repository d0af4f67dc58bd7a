import type { ShellWorld } from '../client/shell';

const SWAY_DEGREES = 16;
const SWAY_PERIOD_SECONDS = 90;

/** Has the camera behind the title screen slowly look about. */
export function swayBehindTitle(world: ShellWorld): void {
  const { game } = world;
  const { yaw, pitch } = game.player();
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  game.on('frame', ({ seconds }) => {
    const sway = reducedMotion.matches ? 0 : Math.sin((seconds / SWAY_PERIOD_SECONDS) * Math.PI * 2);
    game.setCamera({ yaw: yaw + sway * SWAY_DEGREES, pitch: pitch - 4 });
  });
  world.setMode({ isBehindMenu: true });
}
