import { describe, expect, it } from 'vitest';
import { Random } from '../../../core/random';
import { Site } from '../common/biome';
import { LAND_BIOMES } from '../common/biome-names';
import { MAX_WATER_DEPTH, WATER_LEVEL } from './levels';
import { BLOCK } from '../common/palette';
import { NaturalTerrain } from './terrain';

const seeds = (count: number) => Array.from({ length: count }, (_, index) => `seed ${index}`);

/** Visits a grid over the square of `size` blocks around the origin. The site has no slope. */
function survey(terrain: NaturalTerrain, size: number, step: number, visit: (site: Site) => void): void {
  const site = new Site();
  for (let z = -size / 2; z < size / 2; z += step) {
    for (let x = -size / 2; x < size / 2; x += step) {
      terrain.survey(x, z, site);
      visit(site);
    }
  }
}

describe('biomes', () => {
  it('each own 5–30% of 8,192 blocks square', () => {
    for (const seed of seeds(24)) {
      const shares = LAND_BIOMES.map(() => 0);
      survey(new NaturalTerrain(seed), 8192, 128, ({ biome }) => (shares[biome] += 1 / 4096));
      expect(Math.min(...shares), seed).toBeGreaterThan(0.05);
      expect(Math.max(...shares), seed).toBeLessThan(0.3);
    }
  });

  it('have weights that sum to one, blend at borders and commit inside', () => {
    const terrain = new NaturalTerrain('weights');
    let [sites, committed, blended, worstError] = [0, 0, 0, 0];
    survey(terrain, 8192, 64, () => {
      const { weights } = terrain.climate;
      worstError = Math.max(worstError, Math.abs(weights.reduce((sum, weight) => sum + weight) - 1));
      sites++;
      if (Math.max(...weights) > 0.95) committed++;
      if (Math.max(...weights) < 0.7) blended++;
    });
    expect(worstError).toBeLessThan(1e-12);
    expect(committed / sites).toBeGreaterThan(0.55);
    expect(blended / sites).toBeGreaterThan(0.05);
  });

  it('keep snow at least 48 blocks from desert and badlands', () => {
    for (const seed of seeds(6)) {
      const terrain = new NaturalTerrain(seed);
      const hot: [number, number][] = [];
      const snowy = new Set<string>();
      survey(terrain, 6144, 48, (site) => {
        const name = LAND_BIOMES[site.biome];
        if (name === 'desert' || name === 'badlands') hot.push([site.x, site.z]);
        if (name === 'snowy_taiga' || terrain.groundAt(site)?.snowy) snowy.add([site.x, site.z].join());
      });
      const touching = hot.filter(([x, z]) =>
        [-48, 0, 48].some((east) => [-48, 0, 48].some((south) => snowy.has([x + east, z + south].join()))),
      );
      expect(snowy.size).toBeGreaterThan(0);
      expect(touching, seed).toEqual([]);
    }
  });
});

describe('the height field', () => {
  it.each(seeds(4))('has snowy peaks near y=280 and lakes 4–12 deep for %s', (seed) => {
    const terrain = new NaturalTerrain(seed);
    let [lowest, highest, highSites, highSnow, lowSnow] = [Infinity, 0, 0, 0, 0];
    const wetlandDepths: number[] = [];
    survey(terrain, 8192, 56, ({ x, z, height, biome, frost }) => {
      lowest = Math.min(lowest, height);
      highest = Math.max(highest, height);
      if (LAND_BIOMES[biome] === 'wetland') wetlandDepths.push(WATER_LEVEL - height);
      if (LAND_BIOMES[biome] !== 'mountains') return;
      const snow = Number(terrain.groundAt(terrain.siteAt(x, z))?.snowy === true);
      if (height > 240) [highSites, highSnow] = [highSites + 1, highSnow + snow];
      if (height < 180 && frost < 0.1) lowSnow += snow;
    });
    expect(highest).toBeGreaterThan(270);
    expect(highest).toBeLessThan(295);
    expect(highSnow / highSites).toBeGreaterThan(0.4);
    expect(lowSnow).toBe(0);
    expect(lowest).toBeGreaterThanOrEqual(WATER_LEVEL - MAX_WATER_DEPTH);
    expect(wetlandDepths.filter((depth) => depth >= 4).length / wetlandDepths.length).toBeGreaterThan(0.2);
    expect(wetlandDepths.filter((depth) => depth <= 0).length / wetlandDepths.length).toBeGreaterThan(0.3);
  });

  it.each([0, 10_000_000])('has no one-block pits or spikes to speak of around %i', (origin) => {
    const terrain = new NaturalTerrain('smooth');
    const random = new Random(1);
    let [pits, pinnacles] = [0, 0];
    for (let sample = 0; sample < 10_000; sample++) {
      const [x, z] = [origin + random.integer(-4000, 4000), random.integer(-4000, 4000) - origin];
      const around = [-1, 1].flatMap((step) => [terrain.heightAt(x + step, z), terrain.heightAt(x, z + step)]);
      const height = terrain.heightAt(x, z);
      if (height >= Math.min(...around) && height <= Math.max(...around)) continue;
      if (terrain.climate.weights[LAND_BIOMES.indexOf('mountains')] > 0) pinnacles++;
      else pits++;
    }
    expect(pits).toBeLessThan(15);
    // Crags are meant to be jagged.
    expect(pinnacles).toBeLessThan(50);
  });

  it('breaks mountain sides into cliffs and shelves', () => {
    const terrain = new NaturalTerrain('crags');
    const slopes: number[] = [];
    survey(terrain, 4096, 40, ({ x, z, height }) => height > 190 && slopes.push(terrain.siteAt(x, z).slope));
    expect(slopes.filter((slope) => slope > 4).length / slopes.length).toBeGreaterThan(0.15);
    expect(slopes.filter((slope) => slope < 0.7).length / slopes.length).toBeGreaterThan(0.15);
  });

  it('has sandy beaches along most grassland shores', () => {
    const terrain = new NaturalTerrain('beaches');
    const tops: number[] = [];
    survey(terrain, 4096, 24, (site) => {
      if (site.height !== WATER_LEVEL || LAND_BIOMES[site.biome] !== 'grassland') return;
      tops.push(terrain.topBlockAt(site, terrain.groundAt(site)));
    });
    expect(tops.filter((top) => top === BLOCK.sand).length / tops.length).toBeGreaterThan(0.6);
  });
});
