// The same blocks from the same camera, in Sunhewn and in noa.
import { Display } from '../../src/client/view/display';
import { loadGenerator } from '../../src/content/terrain/load-generator';
import { openNoa } from '../peers/noa-scene';
import { openViewer } from './open-viewer';

async function open() {
  const display = new Display(document.getElementById('world'));
  const { viewer, world } = await openViewer(display);
  const generator = await loadGenerator(world);
  await generator.loadParts?.();
  const noa = await openNoa(document.getElementById('noa'), generator, viewer.scene.camera, viewer.settings);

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
