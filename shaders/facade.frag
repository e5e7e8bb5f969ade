// A far run of bays as one box, painted with pictures of the very bays that it stands for.
//
// Racks are mostly seen edge on, where a mipmap blurs the beams away and anisotropic filtering is
// beyond a software renderer. So each picture is stored at every halving of its width, side by
// side: the mip level follows the vertical rate alone, and the strip makes up the horizontal one.

uniform sampler2DArray facades;
uniform vec3 eye_local;

in vec3 p;
in vec2 uv;           // x counts bays along the run
flat in vec3 choice;  // the fixture's first layer, the run's first variant, and its stride
out vec4 colour;

const vec2 picture_size = vec2(64.0, 192.0);
const float variant_count = 16.0;

// floor(log2(x)), read from the float's exponent.
ivec2 octave(vec2 x) {
  return (floatBitsToInt(x) >> 23) - 127;
}

void main() {
  vec2 texels = fwidth(uv) * picture_size;
  ivec2 level = max(octave(texels * 1.2), 0);
  float width = intBitsToFloat((127 - clamp(level.x - level.y, 0, 6)) << 23);

  // Bays narrower than a pixel would sparkle, so they all become the run's first.
  float bay = texels.x > picture_size.x ? 0.0 : floor(uv.x);
  float layer = choice.x + mod(choice.y + choice.z * bay, variant_count);
  vec2 at = vec2(1.0 - width + 0.5 * width * fract(uv.x), uv.y);
  vec3 painted = 2.0 * decode(textureLod(facades, vec3(at, layer), float(level.y)).rgb);

  colour = to_screen(mix(painted * hall_light(p), haze_colour, haze_amount(p - eye_local)));
}
