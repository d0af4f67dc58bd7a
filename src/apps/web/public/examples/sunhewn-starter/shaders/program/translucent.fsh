// What lies behind is not lit yet, so this goes into a layer of its own, which composite.fsh lays on top.
#include "/lib/common.glsl"
#include "/lib/light.glsl"
#include "/lib/water.glsl"
#include "/lib/waves.glsl"

uniform sampler2D gtexture;

in vec2 uv, levels;
in vec3 position, faceNormal;
in vec4 tint;
flat in vec2 tileCorner, tileSize;
flat in int isWater;

/* RENDERTARGETS: 3,4,5 */
layout(location = 0) out vec4 outLayer;
layout(location = 1) out vec4 outWater;
layout(location = 2) out vec4 outWaterNormal;

// Adds the sky's reflection and the sun's glitter.
vec4 withReflection(vec4 color, vec3 normal) {
  vec3 ray = normalize(position);
  vec3 bounce = reflect(ray, normal);
  bounce.y = abs(bounce.y);
  float fresnel = fresnelOf(ray, normal);
  vec3 sky = withClouds(clearSky(bounce), bounce) * levels.y * levels.y;
  float glitter = pow(max(dot(bounce, directionInWorld(shadowLightPosition)), 0.0), 400.0);
  sky += directLight() * glitter * 30.0 * sunlightAt(position, faceNormal, levels.y);
  float alpha = mix(color.a, 1.0, fresnel);
  return vec4(mix(color.rgb * color.a, sky, fresnel) / alpha, alpha);
}

void main() {
  vec3 waves = wavesAt(position.xz + cameraPosition.xz) * float(isWater);

  // Ripples slide the texture. fract() wraps it round within its tile, or its neighbours in the atlas would show.
  // The mipmap is chosen from the plain coordinates, which do not jump at the wrap.
  vec2 rippled = tileCorner + fract((uv - tileCorner) / tileSize + waves.xz * 2.0) * tileSize;
  vec4 texel = textureGrad(gtexture, isWater == 1 ? rippled : uv, dFdx(uv), dFdy(uv));

  vec3 light = lightAt(position, faceNormal, levels);
  vec3 normal = faceNormal;
  if (isWater == 1) {
    // Cubing leaves only the texture's brightest streaks. Most of the water's colour comes from its depth.
    float shimmer = pow(luminance(texel.rgb), 3.0);
    outLayer = vec4((toLinear(tint.rgb) * 0.2 + shimmer * 0.15) * light, texel.a * 0.25);
    // Far waves are smaller than a pixel, and would flicker.
    vec3 slope = vec3(waves.x, 0.0, waves.z) * faceNormal.y / (1.0 + length(position) * 0.015);
    normal = normalize(faceNormal - slope);
    if (isEyeInWater == 0) outLayer = withReflection(outLayer, normal);
  } else {
    outLayer = vec4(toLinear(texel.rgb * tint.rgb) * light, texel.a);
  }
  outLayer.rgb = withFog(outLayer.rgb, position);
  // With an alpha of 0, glass leaves the mark of any water behind it.
  outWater = vec4(1.0, levels.y, 0.0, float(isWater));
  outWaterNormal = vec4(normal * 0.5 + 0.5, float(isWater));
}
