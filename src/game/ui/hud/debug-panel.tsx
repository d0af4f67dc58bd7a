import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { unpackLight } from '../../../core/light-value';
import { wrap } from '../../../core/math';
import type { Session } from '../../session';
import { ALL_BIOMES } from '../../../content/biome-table';

const REFRESH_MS = 250;
const LEAST_SHARE_SHOWN = 0.002;
const COMPASS = ['south', 'west', 'north', 'east'];

function describePasses(passMs: ReadonlyMap<string, number> | null): string[] {
  if (!passMs) return ['This browser has no GPU timers'];
  const total = [...passMs.values()].reduce((sum, ms) => sum + ms, 0);
  const shown = [...passMs].filter(([, ms]) => ms >= total * LEAST_SHARE_SHOWN);
  return [`GPU ${total.toFixed(2)} ms`, ...shown.map(([name, ms]) => `· ${name} ${ms.toFixed(2)} ms`)];
}

function describe({ game, world }: Session): string[] {
  const { position, yaw, pitch } = game.player();
  const [stats, target] = [game.stats(), game.target()];
  const { settings, scale, biome, passMs, light: packedLight } = world.diagnose();
  const light = unpackLight(packedLight);
  const count = (value: number): string => value.toLocaleString('en');
  return [
    `Frame ${stats.frameMs.toFixed(1)} ms (${Math.round(1000 / stats.frameMs)} fps)`,
    `Position ${position.map((value) => value.toFixed(2)).join(' ')}`,
    `Facing ${COMPASS[wrap(Math.round(yaw / 90), 4)]} (yaw ${yaw.toFixed(1)}, pitch ${pitch.toFixed(1)})`,
    `Biome ${ALL_BIOMES[biome ?? -1]?.name ?? 'not loaded'}`,
    `Time ${game.time()}`,
    `Weather ${game.weather()}`,
    `Light sky ${light.sky}, red ${light.r}, green ${light.g}, blue ${light.b}`,
    `Quads ${count(stats.quadsDrawn)} drawn of ${count(stats.quadsResident)} (${(stats.meshBytes / 1e6).toFixed(1)} MB)`,
    `Sections ${count(stats.sectionsResident)}, draw calls ${count(stats.drawCalls)}`,
    `Quality ${settings.quality}, ${settings.viewDistance} chunks, scale ${Math.round(settings.renderScale * scale * 100)}%`,
    `Far terrain ${count(stats.farQuadsDrawn)} quads drawn, to ${count(settings.farDistance)} blocks`,
    stats.renderer,
    ...(target ? [`Target ${target.position.join(' ')} ${target.state}`] : []),
    ...describePasses(passMs),
  ];
}

export function DebugPanel({ session }: { session: Session }): JSX.Element {
  const [lines, setLines] = useState(() => describe(session));
  useEffect(() => {
    const timer = setInterval(() => setLines(describe(session)), REFRESH_MS);
    return () => {
      clearInterval(timer);
      session.world.diagnose(false);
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
