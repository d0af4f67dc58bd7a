// One pixel: the exposure of a whole picture. A panorama's is the mean of its faces', in stops.
uniform sampler2D exposure;
uniform sampler2D meanExposure;
/** x is how much this view counts. */
uniform vec4 metering;

out vec2 mean;

void main() {
  mean = texelFetch(exposure, ivec2(0), 0).rg;
  if (metering.x < 1.0) mean = exp2(mix(log2(texelFetch(meanExposure, ivec2(0), 0).rg), log2(mean), metering.x));
}
