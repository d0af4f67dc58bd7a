// The Minecraft releases that can be written. scripts/release-table.ts lists them.
import { InputError } from '../../../core/input-error';
import DATA_VERSIONS from './releases.json' with { type: 'json' };

export interface Release {
  /** As in `1.20.1`. */
  name: string;
  dataVersion: number;
}

/** The oldest first. */
export const RELEASES: Release[] = Object.entries(DATA_VERSIONS).map(([name, dataVersion]) => ({ name, dataVersion }));
/** The newest first, for choosing from. */
export const RELEASE_NAMES = RELEASES.map(({ name }) => name).reverse();
export const NEWEST_RELEASE = RELEASES[RELEASES.length - 1];

export function releaseNamed(name: string): Release {
  const release = RELEASES.find((each) => each.name === name.trim().replace(/^(\d+\.\d+)\.0$/, '$1'));
  if (release) return release;
  throw new InputError(
    `Minecraft "${name}" cannot be written; name a release from ${RELEASES[0].name} to ${NEWEST_RELEASE.name}, such as 1.20.1`,
  );
}

/** What to write for a source of this version. A snapshot gives the release that it led to. */
export function releaseFor(dataVersion: number): Release {
  return (
    RELEASES.find((each) => each.dataVersion >= dataVersion) ?? { name: `data version ${dataVersion}`, dataVersion }
  );
}
