// Entities for a benchmark: animated creatures of six parts, and a crate for every nine of them.
const leg = (name, x, z) => ({
  name,
  pivot: [x, 0.4, z],
  boxes: [{ box: [x - 0.1, 0, z - 0.1, x + 0.1, 0.4, z + 0.1] }],
});
const swing = (degrees) => ({
  rotation: [
    [degrees, 0, 0],
    [-degrees, 0, 0],
  ],
});
const CREATURE = {
  texture: '#d8c8b0',
  parts: [
    { boxes: [{ box: [-0.3, 0.4, -0.5, 0.3, 0.9, 0.5] }] },
    { boxes: [{ box: [-0.2, 0.7, 0.4, 0.2, 1.1, 0.8], texture: '#604030' }] },
    leg('a', -0.2, -0.35),
    leg('b', 0.2, -0.35),
    leg('c', -0.2, 0.35),
    leg('d', 0.2, 0.35),
  ],
  animations: { walk: { seconds: 0.6, parts: { a: swing(30), b: swing(-30), c: swing(-30), d: swing(30) } } },
};
const GROUND = 141;
const ROW = 32;

let stop = () => {};

/** Replaces the last herd. */
export async function herd(game, count, mover) {
  stop();
  for (const entity of game.entities()) entity.remove();
  const homes = Array.from({ length: count }, (_, index) => [(index % ROW) * 2 - ROW, GROUND, (index / ROW) * 2 - 16]);
  const entities = await Promise.all(
    homes.map((position, index) =>
      game.spawn({
        position,
        velocity: [mover === 'simulation' ? 0.05 : 0, 0, 0],
        collides: true,
        ...(index % 10 ? { model: CREATURE, animation: 'walk' } : { model: { block: 'oak_planks' } }),
      }),
    ),
  );
  const changes = { position: [0, GROUND, 0], yaw: 0 };
  function circle({ tick, seconds = tick / 20 }) {
    const [east, south] = [Math.cos(seconds), Math.sin(seconds)];
    changes.yaw = (seconds * 180) / Math.PI;
    for (let index = 0; index < count; index++) {
      changes.position[0] = homes[index][0] + east;
      changes.position[2] = homes[index][2] + south;
      entities[index].set(changes);
    }
  }
  if (mover === 'tick' || mover === 'frame') stop = game.on(mover, circle);
  await game.settled();
}
