// Tallies, pass by pass, what a GPU would be asked to do. It draws nothing, so it is quick on any machine.
import { TILE_TEXELS } from '../../src/render/pipelines/deferred/bounce/voxel-layout';
import { openGpu } from '../../src/render/gl/context';
import { inhabitStill } from '../../src/apps/web/still-game';
import { Display } from '../../src/client/view/display';
import { Step } from '../../src/render/graph/step';
import { FragmentCounter, shaderOf } from './count-fragments';
import { openViewer, walk } from './open-viewer';
import { countGpuBytes, idleGpu, textureBytes } from './watch-gl';

/** The first frames draw what is drawn only once, the shadow layers that are then kept, and all the bounced light. */
const WARM_UP_FRAMES = 8;
const COUNTS = ['vertices', 'draws', 'screenPixels', 'framebufferChanges', 'readBytes', 'writtenBytes'];

async function open() {
  countGpuBytes();
  const canvas = document.getElementById('world');
  const counter = new FragmentCounter(openGpu(canvas).gl);
  const display = new Display(canvas);
  const { viewer } = await openViewer(display);
  inhabitStill(viewer);
  await viewer.loadAll();
  const { gl, multiDraw } = display.gpu;
  const real = {
    drawArrays: gl.drawArrays.bind(gl),
    drawElements: gl.drawElements.bind(gl),
    multiDraw: multiDraw?.multiDrawElementsWEBGL.bind(multiDraw),
  };
  idleGpu(display.gpu);

  const passes = new Map();
  let [pass, drawnTo, attachedBytes, countsFragments] = [null, undefined, 0, false];
  let inFrame = { vertices: 0, draws: 0 };

  function tally(vertices, draws, redraw) {
    const framebuffer = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
    const [, , width, height] = gl.getParameter(gl.VIEWPORT);
    if (framebuffer !== drawnTo) {
      pass.framebufferChanges++;
      // A tiled GPU writes its targets out once, however many passes have drawn on them.
      pass.writtenBytes += attachedBytes;
    }
    drawnTo = framebuffer;
    pass.viewportPixels = width * height;
    pass.vertices += vertices;
    pass.draws += draws;
    inFrame.vertices += vertices;
    inFrame.draws += draws;
    // Bounced light's quads each cover one tile of its atlas.
    if (pass.isTiled) pass.screenPixels += (vertices / 4) * TILE_TEXELS ** 2;
    else if (vertices <= 4) pass.screenPixels += width * height;
    if (countsFragments) pass.fragments += counter.count(redraw);
  }
  // A quad's six indices name four vertices.
  const verticesOf = (indices) => (indices * 2) / 3;
  gl.drawArrays = (...values) => tally(values[2], 1, () => real.drawArrays(...values));
  gl.drawElements = (...values) => tally(verticesOf(values[1]), 1, () => real.drawElements(...values));
  if (multiDraw) {
    multiDraw.multiDrawElementsWEBGL = (...values) => {
      const indices = values[1].subarray(0, values[6]).reduce((sum, count) => sum + count, 0);
      tally(verticesOf(indices), values[6], () => real.multiDraw(...values));
    };
  }

  const { draw } = Step.prototype;
  Step.prototype.draw = function (program) {
    const { name, phase, blend, depth, writes } = this.pass;
    if (!passes.has(name)) {
      const [vertex, fragment] = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((type) =>
        gl.getShaderSource(shaderOf(gl, program.handle, type)),
      );
      const isTranslucent = phase === 'translucent';
      // Creatures never fill the screen, so theirs is not the shader to count for all of it.
      const isScenery = !isTranslucent && !blend && depth !== undefined && writes.length > 0 && name !== 'entities';
      passes.set(name, {
        ...Object.fromEntries(COUNTS.map((key) => [key, 0])),
        fragments: 0,
        isScenery,
        isTiled: name.startsWith('bounce'),
        isTranslucent,
        vertex,
        fragment,
      });
    }
    pass = passes.get(name);
    const { outputs, depth: depthTarget, sized } = this.attachments;
    const written = [...outputs.map((output) => output?.target), depthTarget].filter(Boolean);
    attachedBytes = sized
      ? written.reduce((sum, target) => sum + textureBytes(target.texture()) / (target.spec.layers ?? 1), 0)
      : canvas.width * canvas.height * (depth ? 8 : 4);
    const targets = [...display.renderer.runner.targets.values()];
    for (const texture of this.inputs.map((input) => input.texture()))
      if (targets.some(({ textures }) => textures.includes(texture))) pass.readBytes += textureBytes(texture);
    return draw.call(this, program);
  };

  return {
    /** The sky clears at once, and the ground is left wet. */
    clearUp: () => viewer.weather.change('clear', 0.001),
    /** The mean of some frames. Fragments take real drawing, so they are counted in one more frame, if at all. */
    async count(frameCount, withFragments) {
      viewer.renderer.skipEasing();
      for (let frame = 0; frame < WARM_UP_FRAMES; frame++) await walk(viewer);
      passes.clear();
      const most = { vertices: 0, draws: 0 };
      for (let frame = 0; frame < frameCount; frame++) {
        inFrame = { vertices: 0, draws: 0 };
        await walk(viewer);
        for (const key of Object.keys(most)) most[key] = Math.max(most[key], inFrame[key]);
      }
      const means = [...passes].map(([name, counts]) => [
        name,
        { ...counts, ...Object.fromEntries(COUNTS.map((key) => [key, counts[key] / frameCount])) },
      ]);
      countsFragments = withFragments;
      await walk(viewer);
      for (const [name, counts] of means) counts.fragments = passes.get(name).fragments;
      return { passes: Object.fromEntries(means), most, meshBytes: display.renderer.stats(0).meshBytes };
    },
  };
}

window.opening = open();
