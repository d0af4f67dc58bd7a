// The same blocks from the same camera, in Sunhewn and in noa.
import { startHost } from '../../src/apps/web/start-host';
import { Display } from '../../src/game/display';
import { HostClient } from '../../src/game/host-client';
import { ColumnMemory } from '../../src/game/saves/column-memory';
import { Viewer } from '../../src/game/viewer';
import { parseLaunch, worldOptionsOf } from '../../src/protocol/launch';
import { resolveSettings } from '../../src/protocol/settings';
import { createGenerator } from '../../src/worldgen/create-generator';
import { openNoa } from '../peers/noa-scene';

async function open() {
  const launch = parseLaunch(Object.fromEntries(new URLSearchParams(location.search)));
  const settings = resolveSettings(launch.preset, launch.settings);
  const world = worldOptionsOf(launch.world);
  const display = new Display(document.getElementById('world'));
  display.resize(innerWidth, innerHeight);
  const host = new HostClient(startHost, { world, standsStill: true }, new ColumnMemory());
  const viewer = await Viewer.open(display, host, settings, launch);
  viewer.follow(viewer.scene.camera);
  await viewer.loadAll();
  const noa = await openNoa(document.getElementById('noa'), createGenerator(world), viewer.scene.camera, settings);

  const { gpu, renderer } = display;
  const { multiDraw } = gpu;
  function drawOurs(extension) {
    gpu.multiDraw = extension;
    viewer.draw();
    return { ...renderer.stats(0), canvas: display.canvas };
  }
  const sides = {
    ours: () => drawOurs(multiDraw),
    oursWithoutMultiDraw: () => drawOurs(null),
    noa: () => noa.draw(true),
    noaWithoutPlants: () => noa.draw(false),
  };
  return {
    viewer,
    /** One frame, from its first call until its pixels can be read. */
    time(side) {
      const start = performance.now();
      const { drawCalls, quadsDrawn, canvas } = sides[side]();
      const gl = canvas.getContext('webgl2');
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      return { ms: performance.now() - start, drawCalls, quadsDrawn, renderer: gpu.rendererName };
    },
    picture: (side) => sides[side]().canvas.toDataURL(),
  };
}

window.opening = open();
