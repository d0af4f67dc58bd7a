// The whole game with its HUD, and what the benchmarks ask of it.
import { BrowserStorage } from '../../src/apps/storage/browser-storage';
import { registerPageContent } from '../../src/apps/web/page-content';
import { startHost } from '../../src/apps/web/start-host';
import { openPreferences } from '../../src/apps/web/stored-preferences';
import { App } from '../../src/game/app';
import { Display } from '../../src/client/view/display';
import { parseLaunch } from '../../src/client/launch';
import { showApp } from '../../src/game/ui/app-view';
import { herd } from './herd';
import { countGpuBytes, idleGpu } from './watch-gl';

const { idlesGpu, countsGpuBytes, ...link } = Object.fromEntries(new URLSearchParams(location.search));

function openSession() {
  registerPageContent();
  const display = new Display(document.getElementById('world'));
  if (idlesGpu) idleGpu(display.gpu);
  const platform = { startHost, storage: new BrowserStorage(), preferences: openPreferences() };
  const app = new App(display, platform, parseLaunch(link));
  showApp(document.getElementById('hud'), app);
  return new Promise((resolve) => app.subscribe(() => app.value.screen.session && resolve(app.value.screen.session)));
}

async function open() {
  const gpuBytes = countsGpuBytes && countGpuBytes();
  const session = await openSession();
  const { game } = session;
  const { viewer, view, play } = session.world.client;
  const { loop } = view;
  const nextFrame = () => view.until(() => true);
  // Drawing would only slow the loading.
  await view.until(() => loop.draws);
  loop.draws = false;
  await game.settled();

  function drawAndWait() {
    const start = performance.now();
    loop.drawNow();
    viewer.renderer.waitForGpu();
    return performance.now() - start;
  }
  drawAndWait();

  /** A frame that was drawn while shaders compiled would be waited on for ever, since no other follows it. */
  function settled() {
    viewer.renderer.isIncomplete = false;
    return game.settled();
  }

  return {
    game,
    session,
    drawAndWait,
    stats: game.stats,
    settled,
    herd: (count, mover) => herd(game, count, mover),

    /** Flies east by the clock. With `waits`, each frame ends only when its pixels can be read. Returns their times. */
    async fly({ blocks, blocksPerSecond, waits }) {
      const [x, y, z] = play.player.body.feet;
      const times = [];
      const startMs = performance.now();
      let flown = 0;
      let hasDrawn = false;
      // A turn of the loop that waits for caves or shaders draws nothing, and is no frame.
      viewer.draw = (...values) => {
        hasDrawn = true;
        Object.getPrototypeOf(viewer).draw.apply(viewer, values);
      };
      loop.draws = true;
      loop.runFrame = (nowMs) => {
        performance.mark('frame');
        const frameStartMs = performance.now();
        flown = Math.min(((frameStartMs - startMs) / 1000) * blocksPerSecond, blocks);
        play.player.body.feet = [x + flown, y, z];
        Object.getPrototypeOf(loop).runFrame.call(loop, nowMs);
        if (waits) viewer.renderer.waitForGpu();
        if (hasDrawn) times.push(performance.now() - frameStartMs);
        hasDrawn = false;
      };
      await view.until(() => flown === blocks);
      delete loop.runFrame;
      delete viewer.draw;
      loop.draws = false;
      return times;
    },

    /** Flies east as fast as every column and tile on the way can load. */
    async travel(blocks, stride) {
      for (let flown = 0; flown < blocks; flown += stride) {
        const [x, y, z] = game.player().position;
        await game.teleport({ position: [x + Math.min(stride, blocks - flown), y, z] });
        await settled();
        drawAndWait();
      }
    },

    /** Each pass's time in a few frames: by the GPU's timers or, where it has none, by waiting for each pass. */
    async timePasses(frameCount) {
      const { timers } = viewer.renderer;
      timers.isOn = true;
      if (!timers.isAvailable) {
        let name, start;
        timers.begin = (passName) => ([name, start] = [passName, performance.now()]);
        timers.end = () => {
          viewer.renderer.waitForGpu();
          timers.latestMs.set(name, (timers.latestMs.get(name) ?? 0) + performance.now() - start);
        };
      }
      const frames = [];
      while (frames.length < frameCount) {
        timers.latestMs.clear();
        drawAndWait();
        if (timers.latestMs.size > 0) frames.push(Object.fromEntries(timers.latestMs));
        await nextFrame();
      }
      return frames;
    },

    /** Places blocks ahead of the player, and counts the frames that are drawn up to the first that shows each. */
    async edit(count, pauseMs) {
      const { store } = viewer.renderer;
      const counts = [];
      while (counts.length < count) {
        await new Promise((resolve) => setTimeout(resolve, pauseMs));
        const [x, y, z] = game
          .player()
          .position.map((value, axis) => Math.floor(value) + [4, -3, 2 + (counts.length % 8) * 2][axis]);
        const section = () => store.column(x >> 4, z >> 4).sections[(y >> 4) - store.range.minSection];
        const quadsBefore = section()?.opaque?.count;
        let frames = 0;
        void game.setBlock(x, y, z, 'stone');
        await view.until(() => ++frames && section()?.opaque?.count !== quadsBefore);
        counts.push(frames);
      }
      return counts;
    },

    async land() {
      const [x, , z] = game.player().position;
      await game.teleport({ position: await session.standingAt(Math.floor(x), Math.floor(z)), pitch: 30 });
      await settled();
    },

    /** Draws frames one straight after another, looking round. The player's ticks are left out. */
    async spin(frameCount) {
      loop.draws = true;
      for (let frame = 0; frame < frameCount; frame++) {
        play.player.yaw = 2 * (frame % 7) - 96;
        loop.runFrame(loop.lastMs);
      }
      loop.draws = false;
    },

    async memoryBytes() {
      return { script: (await performance.measureUserAgentSpecificMemory()).bytes, gpu: gpuBytes() };
    },
  };
}

window.opening = open();
