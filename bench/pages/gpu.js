// Tallies, pass by pass, what a GPU would be asked to do. It draws nothing, so it is quick on any machine.
import { lookDirection } from '../../src/core/camera';
import { openGpu } from '../../src/gl/context';
import { Display } from '../../src/game/display';
import { Step } from '../../src/render/runner/step';
import { FragmentCounter, shaderOf } from './count-fragments';
import { openViewer } from './open-viewer';
import { countGpuBytes, idleGpu, textureBytes } from './watch-gl';

const BLOCKS_A_FRAME = 0.07;
const DEGREES_A_FRAME = 0.25;
const FRAME_SECONDS = 1 / 60;
/** The first frames draw what is drawn only once, and the shadow layers that are then kept. */
const WARM_UP_FRAMES = 8;
const COUNTS = ['vertices', 'draws', 'screenPixels', 'framebufferChanges', 'readBytes', 'writtenBytes'];

async function open() {
  countGpuBytes();
  const canvas = document.getElementById('world');
  const counter = new FragmentCounter(openGpu(canvas).gl);
  const display = new Display(canvas);
  const { viewer } = await openViewer(display);
  const { gl, multiDraw } = display.gpu;
  const real = {
    drawArrays: gl.drawArrays.bind(gl),
    drawElements: gl.drawElements.bind(gl),
    multiDraw: multiDraw?.multiDrawElementsWEBGL.bind(multiDraw),
  };
  idleGpu(display.gpu);

  const passes = new Map();
  let [pass, drawnTo, countsFragments] = [null, undefined, false];
  let inFrame = { vertices: 0, draws: 0 };

  function tally(vertices, draws, redraw) {
    const framebuffer = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
    const [, , width, height] = gl.getParameter(gl.VIEWPORT);
    pass.framebufferChanges += Number(framebuffer !== drawnTo);
    drawnTo = framebuffer;
    pass.viewportPixels = width * height;
    pass.vertices += vertices;
    pass.draws += draws;
    inFrame.vertices += vertices;
    inFrame.draws += draws;
    if (vertices <= 4) pass.screenPixels += width * height;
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
    const { name, stage, blend, depth, writes } = this.pass;
    if (!passes.has(name)) {
      const [vertex, fragment] = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((type) =>
        gl.getShaderSource(shaderOf(gl, program.handle, type)),
      );
      const isTranslucent = stage === 'translucent';
      const isOpaque = !isTranslucent && !blend && depth !== undefined && writes.length > 0;
      passes.set(name, {
        ...Object.fromEntries(COUNTS.map((key) => [key, 0])),
        fragments: 0,
        isOpaque,
        isTranslucent,
        vertex,
        fragment,
      });
    }
    pass = passes.get(name);
    const { outputs, depth: depthTarget, sized } = this.attachments;
    const written = [...outputs.map((output) => output?.target), depthTarget].filter(Boolean);
    for (const target of written) pass.writtenBytes += textureBytes(target.texture()) / (target.spec.layers ?? 1);
    if (!sized) pass.writtenBytes += canvas.width * canvas.height * (depth ? 8 : 4);
    const targets = [...display.renderer.runner.targets.values()];
    for (const texture of this.inputs.map((input) => input.texture()))
      if (targets.some(({ textures }) => textures.includes(texture))) pass.readBytes += textureBytes(texture);
    return draw.call(this, program);
  };

  async function walk() {
    const { scene, settings } = viewer;
    const { position, yaw, pitch } = scene.camera;
    const ahead = lookDirection(yaw, 0);
    const moved = position.map((value, axis) => value + ahead[axis] * BLOCKS_A_FRAME);
    scene.camera = { position: moved, yaw: yaw + DEGREES_A_FRAME, pitch };
    scene.elapsedSeconds = FRAME_SECONDS;
    scene.animationSeconds += FRAME_SECONDS;
    scene.hours += (24 * FRAME_SECONDS) / settings.dayLength;
    viewer.follow(scene.camera);
    // Waiting for the world makes the counts the same on any machine.
    await viewer.loadAll();
    viewer.draw();
  }

  return {
    /** The mean of some frames. Fragments take real drawing, so they are counted in one more frame, if at all. */
    async count(frameCount, withFragments) {
      for (let frame = 0; frame < WARM_UP_FRAMES; frame++) await walk();
      passes.clear();
      const most = { vertices: 0, draws: 0 };
      for (let frame = 0; frame < frameCount; frame++) {
        inFrame = { vertices: 0, draws: 0 };
        await walk();
        for (const key of Object.keys(most)) most[key] = Math.max(most[key], inFrame[key]);
      }
      const means = [...passes].map(([name, counts]) => [
        name,
        { ...counts, ...Object.fromEntries(COUNTS.map((key) => [key, counts[key] / frameCount])) },
      ]);
      countsFragments = withFragments;
      await walk();
      for (const [name, counts] of means) counts.fragments = passes.get(name).fragments;
      return { passes: Object.fromEntries(means), most, meshBytes: display.renderer.stats(0).meshBytes };
    },
  };
}

window.opening = open();
