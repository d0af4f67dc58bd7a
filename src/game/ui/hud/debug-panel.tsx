import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatState } from '../../../engine/blocks/states';
import { unpackLight } from '../../../core/light-value';
import { wrap } from '../../../core/math';
import type { Session } from '../../session';
import type { GpuTimers } from '../../../render/gl/gpu-timers';
import { formatTime } from '../../../core/parse';
import { ALL_BIOMES } from '../../../content/biome-table';

const REFRESH_MS = 250;
const LEAST_SHARE_SHOWN = 0.002;
const COMPASS = ['south', 'west', 'north', 'east'];

function describePasses({ isAvailable, smoothedMs }: GpuTimers): string[] {
  if (!isAvailable) return ['This browser has no GPU timers'];
  const total = [...smoothedMs.values()].reduce((sum, ms) => sum + ms, 0);
  const shown = [...smoothedMs].filter(([, ms]) => ms >= total * LEAST_SHARE_SHOWN);
  return [`GPU ${total.toFixed(2)} ms`, ...shown.map(([name, ms]) => `· ${name} ${ms.toFixed(2)} ms`)];
}

function describe({ viewer, play, view }: Session): string[] {
  const { position, yaw, pitch } = play.player.pose;
  const stats = viewer.renderer.stats(view.loop.frameMs);
  const light = unpackLight(viewer.nearby.lightAround(position));
  const target = play.builder.target();
  const count = (value: number): string => value.toLocaleString('en');
  return [
    `Frame ${stats.frameMs.toFixed(1)} ms (${Math.round(1000 / stats.frameMs)} fps)`,
    `Position ${position.map((value) => value.toFixed(2)).join(' ')}`,
    `Facing ${COMPASS[wrap(Math.round(yaw / 90), 4)]} (yaw ${yaw.toFixed(1)}, pitch ${pitch.toFixed(1)})`,
    `Biome ${ALL_BIOMES[viewer.nearby.biomeAt(position) ?? -1]?.name ?? 'not loaded'}`,
    `Time ${formatTime(viewer.scene.hours)}`,
    `Light sky ${light.sky}, red ${light.r}, green ${light.g}, blue ${light.b}`,
    `Quads ${count(stats.quadsDrawn)} drawn of ${count(stats.quadsResident)} (${(stats.meshBytes / 1e6).toFixed(1)} MB)`,
    `Sections ${count(stats.sectionsResident)}, draw calls ${count(stats.drawCalls)}`,
    `Quality ${viewer.settings.quality}, ${viewer.settings.viewDistance} chunks, scale ${Math.round(viewer.settings.renderScale * view.loop.scale * 100)}%`,
    `Far terrain ${count(stats.farQuadsDrawn)} quads drawn, to ${count(viewer.settings.farDistance)} blocks`,
    stats.renderer,
    ...(target ? [`Target ${target.cell.join(' ')} ${formatState(target.state)}`] : []),
    ...describePasses(viewer.renderer.timers),
  ];
}

export function DebugPanel({ session }: { session: Session }): JSX.Element {
  const [lines, setLines] = useState(() => describe(session));
  useEffect(() => {
    const timer = setInterval(() => {
      // A lost context brings a new renderer.
      session.viewer.renderer.timers.isOn = true;
      setLines(describe(session));
    }, REFRESH_MS);
    return () => {
      clearInterval(timer);
      session.viewer.renderer.timers.isOn = false;
    };
  }, [session]);
  return (
    <div class="debug">
      {lines.map((line, index) => (
        <div key={index}>{line}</div>
      ))}
    </div>
  );
}
