// A far run of bays as one box, painted with pictures of the very bays that it stands for.
//
// Racks are mostly seen edge on, where a mipmap blurs the beams away and anisotropic filtering is
// beyond a software renderer. So each picture is stored at every halving of its width, side by
// side: the mip level follows the vertical rate alone, and the strip makes up the horizontal one.

uniform sampler2DArray facades;

in vec2 uv;
flat in vec3 choice;
in vec3 p;
in vec2 pattern;
in vec2 air;
flat in vec3 normal;
flat in vec3 light;
out vec4 colour;

const vec2 picture_size = vec2(64.0, 192.0);
const float variant_count = 16.0;

vec3 strip(float layer, int halvings, float level) {
  float width = intBitsToFloat((127 - clamp(halvings, 0, 6)) << 23);
  vec2 at = vec2(1.0 - width + 0.5 * width * fract(uv.x), uv.y);
  return textureLod(facades, vec3(at, layer), level).rgb;
}

void main() {
  vec2 texels = fwidth(uv) * picture_size;
  // Bays narrower than a pixel would sparkle, so they all become the run's first.
  float bay = texels.x > picture_size.x ? 0.0 : floor(max(uv.x, 0.0));
  float layer = choice.x + variant_count * fract(choice.y + choice.z * bay);

#if LIGHT
  vec2 level = log2(max(texels * 0.8, 1.0));
  float halvings = max(level.x - level.y, 0.0);
  vec3 painted = decode(mix(strip(layer, int(halvings), level.y),
                            strip(layer, int(halvings) + 1, level.y), fract(halvings)));
  float sunlit = sunlight(p, pattern, normal, 1.0);
  vec3 lit = shade(Surface(painted, normal, 1.0, 0.1), p, pattern, sunlit);
#else
  // floor(log2(x)), read from the float's exponent.
  ivec2 level = max((floatBitsToInt(texels * 1.2) >> 23) - 127, 0);
  vec3 lit = decode(strip(layer, level.x - level.y, float(level.y))) * light;
  if (OPEN_AIR == 0) lit *= hall_light(pattern, p.y);
#endif
  colour = through_air(lit, OPEN_AIR == 1 ? air : air_at(p - eye_in_hall));
}
