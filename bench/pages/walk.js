// Pictures as they are in play, which owe something to the frames before them. A still does not.
import { Display } from '../../src/client/view/display';
import { openViewer, walk } from './open-viewer';

async function open() {
  const display = new Display(document.getElementById('world'));
  const { viewer } = await openViewer(display);
  return {
    /** The last of some frames, as a PNG in base 64. */
    async picture(frameCount, pace, scale) {
      display.renderer.scale = scale;
      for (let frame = 0; frame < frameCount; frame++) await walk(viewer, pace);
      return display.canvas.toDataURL().split(',')[1];
    },
  };
}

window.opening = open();
