import { isWithinViewDistance, sizeOfBounds, toSection, type Vec3 } from '../../core/coordinates';
import type { Subject } from '../../protocol/subject';

/** Some of the build lies past the columns that are drawn round `centre`. */
export function isCutOff({ parts }: Subject, centre: Vec3, viewDistance: number): boolean {
  const [x, z] = [toSection(centre[0]), toSection(centre[2])];
  return parts.some(({ low }) => !isWithinViewDistance(toSection(low[0]) - x, toSection(low[2]) - z, viewDistance));
}

/**
 * A sentence on what a view leaves out of a showroom's build, or '' for nothing. Columns are drawn round `centre`, and
 * `isFramed` says that the camera was aimed by Sunhewn and not by the user.
 */
export function describeLeftOut(
  subject: Subject | null,
  centre: Vec3,
  viewDistance: number,
  isFramed: boolean,
): string {
  if (!subject) return '';
  const isCut = isCutOff(subject, centre, viewDistance);
  if (!isCut && !(isFramed && subject.detail)) return '';
  const sides = sizeOfBounds(subject).map((side) => side.toLocaleString('en'));
  const shown = isCut ? `only what is within ${viewDistance * 16} blocks is drawn` : 'the view starts on one part';
  return `This build spans ${sides.join(' × ')} blocks, so ${shown}. Move the camera to see the rest.`;
}
