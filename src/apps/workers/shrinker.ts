// The worker that shrinks a resource pack's pictures. It is fetched only for a pack of over 128 texels.
import { shrinkPicture, type ToShrink } from '../../compat/resource-packs/textures/shrink';

self.onmessage = ({ data }: MessageEvent<ToShrink>) => self.postMessage(shrinkPicture(data));
