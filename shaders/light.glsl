// Light and haze, in linear colour. Inputs are chunk-local or relative to the eye, never engine or
// world positions, so nothing here can move in a shift or coarsen far out.

uniform vec3 haze_colour;
uniform vec2 haze_scale;  // 1 / distance^2: at which half is haze; at which the loaded world ends

const float aisle_pitch = 8.0;
const float lamp_height = 12.6;
const vec3 lamp_colour = vec3(1.0, 0.86, 0.66);
const vec3 sky_colour = vec3(0.72, 0.84, 1.0);

// Most faces are seen at a slant, which plain mipmaps blur more than they need to.
const float slant_bias = -0.3;

// From the nearest multiple of `pitch`.
vec2 from_grid(vec2 p, float pitch) {
  return (fract(p / pitch + 0.5) - 0.5) * pitch;
}

// 1 under a lamp, and 0 halfway to the next on both axes.
float lamp_pool(vec2 p) {
  vec2 t = abs(from_grid(p, aisle_pitch)) * (2.0 / aisle_pitch);
  vec2 bell = 1.0 - t * t * (3.0 - 2.0 * t);
  return 0.3 * (bell.x + bell.y) + 0.4 * bell.x * bell.y;
}

// What falls on a fixture at p. Its own shadows are baked into its vertices.
vec3 hall_light(vec3 p) {
  float height = min(p.y * (1.0 / 9.0), 1.0);
  float under_lamps = clamp(lamp_height - p.y, 0.0, 1.0);
  return sky_colour * (0.30 + 0.28 * height) +
         lamp_colour * (under_lamps * (0.16 + 0.3 * height + 1.5 * lamp_pool(p.xz)));
}

float haze_amount(vec3 from_eye) {
  float level = dot(from_eye.xz, from_eye.xz);
  float clear = 1.0 / (1.0 + (level + from_eye.y * from_eye.y) * haze_scale.x);
  float edge = min(level * haze_scale.y, 1.0);
  edge *= edge;
  edge = 1.0 - edge * edge;
  return 1.0 - clear * edge * edge;
}

// Textures and vertex colours hold the square root of linear colour.
vec3 decode(vec3 stored) {
  return stored * stored;
}

// The sRGB curve to within 4/255, for a square root where a power would cost a software renderer
// ten times as much. Multisampling extrapolates varyings past a triangle's edge, even below zero.
vec4 to_screen(vec3 linear) {
  linear = max(linear, 0.0);
  return vec4(1.13 * sqrt(linear) - 0.13 * linear, 1.0);
}

// The share of a pixel `width` wide that a line covers, `away` from its centre.
vec2 line_cover(vec2 away, float half_width, vec2 width) {
  return clamp((half_width - away) / width + 0.5, 0.0, 1.0) -
         clamp((-half_width - away) / width + 0.5, 0.0, 1.0);
}
