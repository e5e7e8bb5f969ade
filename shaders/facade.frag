// Draws a far run of bays as one box, painted with pictures of the very bays that it stands for.
//
// Racks are mostly seen edge on, where a mipmap blurs the beams away and anisotropic filtering is
// beyond a software renderer. So a layer holds its picture at every halving of its width and of its
// height, and each axis chooses for itself.

uniform sampler2DArray facades;

in vec2 uv;
flat in vec3 choice;
in vec3 p;
in vec2 pattern;
in vec3 from_eye;
in vec2 air;
flat in vec3 normal;
flat in float facing;
in vec3 gain;
in vec3 lift;
out vec4 colour;

const vec2 picture_size = vec2(64.0, 192.0);
const float variant_count = 16.0;

vec3 copy_at(float layer, ivec2 halvings) {
  // This is two to the power of minus that many, written straight into a float's exponent.
  vec2 size = intBitsToFloat((127 - min(halvings, ivec2(6, 4))) << 23);
  vec2 within = size * vec2(fract(uv.x), uv.y);
  within.y = max(within.y, 0.5 / picture_size.y);
  return textureLod(facades, vec3(1.0 - size + 0.5 * within, layer), 0.0).rgb;
}

void main() {
  vec2 texels = fwidth(uv) * picture_size;
  // Bays narrower than a pixel would sparkle, so they all become the run's first.
  float bay = texels.x > picture_size.x ? 0.0 : floor(max(uv.x, 0.0));
  float layer = choice.x + variant_count * fract(choice.y + choice.z * bay);

#if LIGHT
  vec2 level = log2(max(texels * 0.8, 1.0));
  ivec2 finer = ivec2(level);
  vec2 blend = fract(level);
  vec3 tall = mix(copy_at(layer, finer), copy_at(layer, finer + ivec2(1, 0)), blend.x);
  vec3 squat = mix(copy_at(layer, finer + ivec2(0, 1)), copy_at(layer, finer + 1), blend.x);
  vec3 painted = decode(mix(tall, squat, blend.y));
  float sunlit = sunlight(p, pattern, normal, 1.0);
  vec3 lit = shade(painted, normal, 1.0, 0.1, p, pattern, sunlit);
  colour = through_air(lit, air_at(from_eye));
#else
  // A float's exponent is its logarithm, rounded down.
  ivec2 level = max((floatBitsToInt(texels * 1.2) >> 23) - 127, 0);
  vec3 texel = copy_at(layer, level);
  colour = ROOF == ROOF_GONE
               ? vec4(texel * gain + lift, air.y)
               : through_air(decode(texel) * plain_light(pattern, p.y, normal, facing), air_at(from_eye));
#endif
}
