// Loaded only when a film is recorded as video.
import {
  type EncodedPacket,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  StreamTarget,
  type StreamTargetChunk,
  type VideoCodec,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from 'mediabunny';
import { InputError } from '../../core/input-error';
import type { Encoder, Reel } from './reel';
import { BT_709, toYuv } from './yuv';

/** The most widely played first. */
const CODECS: Record<'mp4' | 'webm', VideoCodec[]> = { mp4: ['avc', 'vp9', 'av1'], webm: ['vp9', 'vp8'] };
/** For 1920×1080 at 30 frames a second. Sharp texels in motion need more than a camera's pictures do. */
const BITS_A_SECOND = 20e6;
/** At 1, which is Mediabunny's "very high", skies still show blocks. */
const QUALITY = 1.35;

/** Chromium's own H.264 encoder takes only a bitrate. Others hold a quality, and use what bits that needs. */
function qualityFor(codec: VideoCodec, { width, height, fps }: Reel): Quality {
  if (codec === 'vp9' || codec === 'av1') return new Quality(QUALITY);
  const scale = ((width * height) / (1920 * 1080)) ** 0.75 * Math.sqrt(fps / 30);
  return new Quality({ bitrate: Math.ceil(BITS_A_SECOND * scale) });
}

/** Firefox leaves a VP9 key frame's colour space unknown, and FFmpeg then assumes BT.601 whatever the container says. */
function nameVp9Colors({ type, data }: EncodedPacket): void {
  // In profile 0, it is the first three bits after the sync code.
  if (type === 'key') data[4] = (data[4] & 0x1f) | (2 << 5);
}

/** Refuses at once what this browser cannot encode. */
export async function videoEncoder(format: 'mp4' | 'webm', reel: Reel): Promise<Encoder> {
  const { width, height, fps, frameCount, keepsAlpha } = reel;
  const quality = qualityFor(CODECS[format][0], reel);
  const codec = await getFirstEncodableVideoCodec(CODECS[format], { width, height, quality, frameRate: fps });
  if (!codec) {
    const cause =
      typeof VideoEncoder === 'undefined'
        ? `has no video encoder${isSecureContext ? '' : ' on a page that is not served by https'}`
        : `cannot encode ${format} at ${width}x${height}`;
    throw new InputError(`this browser ${cause}; numbered PNGs work in any`, 'unsupported');
  }
  return async (frames, write) => {
    const output = new Output({
      // With its index at the front, an MP4 plays before all of it has been fetched.
      format: format === 'mp4' ? new Mp4OutputFormat({ fastStart: 'reserve' }) : new WebMOutputFormat(),
      target: new StreamTarget(
        new WritableStream<StreamTargetChunk>({ write: ({ position, data }) => write(position, data) }),
      ),
    });
    const source = new VideoSampleSource({
      codec,
      quality: qualityFor(codec, reel),
      latencyMode: 'quality',
      alpha: keepsAlpha ? 'keep' : 'discard',
      onEncodedPacket: codec === 'vp9' ? nameVp9Colors : undefined,
    });
    output.addVideoTrack(source, { frameRate: fps, maximumPacketCount: frameCount });
    try {
      await output.start();
      let index = 0;
      for await (const frame of frames) {
        const sample = new VideoSample(toYuv(frame, keepsAlpha), {
          format: keepsAlpha ? 'I420A' : 'I420',
          codedWidth: width,
          codedHeight: height,
          colorSpace: BT_709,
          timestamp: index++ / fps,
          duration: 1 / fps,
        });
        await source.add(sample).finally(() => sample.close());
      }
      await output.finalize();
    } catch (error) {
      await output.cancel();
      throw error;
    }
  };
}
