// Path-traced pictures in linear light, before exposure and the tone curve.
import { registerPageContent } from '../../src/apps/web/page-content';
import { startHost } from '../../src/apps/web/start-host';
import { parseLaunch } from '../../src/client/launch';
import { pause } from '../../src/client/pause';
import { Tracing } from '../../src/client/photo/tracing';
import { ColumnMemory } from '../../src/client/saves/column-memory';
import { Display } from '../../src/client/view/display';
import { Viewer } from '../../src/client/view/viewer';
import { startWorld } from '../../src/client/world/start-world';
import { openForShow } from '../../src/compat/loading/open-for-show';
import { loadBlocksNamed } from '../../src/engine/blocks/block-sets';
import { parseState } from '../../src/engine/blocks/states';
import { createFramebuffer } from '../../src/render/gl/framebuffer';
import { sourceOf } from '../../src/render/pipelines/traced/scene/lamps';
import { resolveSettings } from '../../src/render/settings';
import { useKnownLight } from './known-light';
import { countGpuBytes, idleGpu, textureBytes } from './watch-gl';

const { idlesGpu, ...link } = Object.fromEntries(new URLSearchParams(location.search));
const gpuBytes = countGpuBytes();
registerPageContent();
const display = new Display(document.getElementById('world'));
if (idlesGpu) idleGpu(display.gpu);
let viewer, tracing;
let frameCount = 0;

function readPicture() {
  const { gl, state } = display.gpu;
  const texture = display.renderer.runner.targets.get('tracedPicture').texture();
  const pixels = new Float32Array(texture.width * texture.height * 4);
  const framebuffer = createFramebuffer(display.gpu, [texture], undefined);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
  gl.readPixels(0, 0, texture.width, texture.height, gl.RGBA, gl.FLOAT, pixels);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  state.bindFramebuffer(null);
  gl.deleteFramebuffer(framebuffer);
  return Array.from({ length: pixels.length / 4 }, (_, at) => [...pixels.subarray(at * 4, at * 4 + 3)]);
}

window.opening = {
  /** Opens the world of the page's link, or else a file's. */
  async open(bytes) {
    const launch = parseLaunch(link);
    const { opening, record } = await openForShow(launch, undefined, bytes && new Blob([bytes]));
    const columns = new ColumnMemory();
    const host = startWorld({ startHost, opening: { ...opening, simulationDisabled: true }, columns });
    viewer = await Viewer.open(display, host, resolveSettings(launch.preset, launch.settings), launch, record);
    viewer.scene.isStill = true;
  },

  /** Sets some `[block, position]`s, and starts a picture. For `known`, see `useKnownLight`. */
  async start({ blocks = [], camera = viewer.scene.camera, known }) {
    await loadBlocksNamed(blocks.map(([block]) => block));
    viewer.follow((viewer.scene.camera = camera));
    if (blocks.length > 0)
      await viewer.edit(blocks.map(([block, position]) => ({ position, state: parseState(block) })));
    await viewer.loadAll();
    display.resize(innerWidth, innerHeight);
    tracing?.end();
    tracing = new Tracing(viewer, { samples: 1, denoises: false });
    display.renderer.overridingPipeline = tracing.pipeline;
    if (known) useKnownLight(tracing.pipeline, display.renderer, known);
    while (!display.renderer.isLoaded(viewer.scene, tracing.settings)) await pause(0);
    display.renderer.prepare(viewer.scene, tracing.settings);
    display.renderer.resetHistory();
    frameCount = 0;
  },

  /** Goes on until the picture has so many samples a pixel, and returns how many it has. It is shown only at `last`. */
  trace(samples, last = samples) {
    const { pipeline, settings } = tracing;
    pipeline.wantedSamples = last;
    while (pipeline.schedule.samples < samples) {
      viewer.draw(frameCount++ > 0, settings);
      display.renderer.waitForGpu();
    }
    return pipeline.schedule.samples;
  },

  /** Each pixel's red, green and blue, from the bottom left. */
  readPicture,

  rendererName: () => display.gpu.rendererName,

  async lampSource(block) {
    await loadBlocksNamed([block]);
    return sourceOf(parseState(block));
  },

  async memory() {
    const { scene } = tracing.pipeline;
    return {
      size: scene.size,
      quads: display.renderer.store.quadCount,
      meshBytes: display.renderer.store.meshBytes,
      sceneBytes: Object.values(scene.textures).reduce((sum, texture) => sum + textureBytes(texture), 0),
      gpuBytes: gpuBytes(),
      scriptBytes: (await performance.measureUserAgentSpecificMemory()).bytes,
    };
  },
};
