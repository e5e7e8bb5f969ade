// This goes before every shader, after a few constants and these three, which choose its variant:
//   LIGHT     0 lights vertices; 1 lights pixels, with the sun's shadows; 2 adds the mirrored floor
//   HDR       1 if the picture is tone mapped afterwards
//   ROOF      one of the three below. ROOF_OPENING works at any height; see roof_opening.hpp

#define ROOF_SHUT 0
#define ROOF_OPENING 1
#define ROOF_GONE 2

// Returns the offset from the nearest multiple of `pitch`.
vec2 from_grid(vec2 p, float pitch) {
  return (fract(p / pitch + 0.5) - 0.5) * pitch;
}

// The share of a pixel `width` wide that a line covers, `away` from its centre.
vec2 line_cover(vec2 away, float half_width, vec2 width) {
  vec2 across = min(half_width - abs(away) + 0.5 * width, 2.0 * half_width);
  return clamp(across * (1.0 / width), 0.0, 1.0);
}

// Fades a repeating pattern to its mean before it gets fine enough to shimmer.
vec2 band_limited(vec2 cover, vec2 mean, vec2 width, float pitch) {
  return mix(cover, mean, min(width * (1.5 / pitch), 1.0));
}

// Textures and vertex colours hold the square root of linear colour.
vec3 decode(vec3 stored) {
  return stored * stored;
}

// Packs any brightness into ten bits, which WebGL can draw into with no extension. Samples are
// averaged in this form, so the edge of a lamp is as smooth as any other.
vec3 pack_hdr(vec3 linear) {
  return sqrt(linear / (1.0 + linear));
}

vec3 unpack_hdr(vec3 stored) {
  vec3 squared = min(stored * stored, 0.99);
  return squared / (1.0 - squared);
}

// Converts linear light to the value that a shader of the scene writes.
vec3 to_target(vec3 linear) {
  // Multisampling extrapolates varyings past a triangle's edge, even below zero.
  linear = max(linear, 0.0);
#if HDR
  return pack_hdr(linear);
#else
  // This is within 4/255 of the sRGB curve. A power would cost a software renderer far more.
  return 1.13 * sqrt(linear) - 0.13 * linear;
#endif
}
