// What both floor shaders share. The paint is worked out at each pixel from its chunk-local
// position, and filtered by the pixel's own size.

uniform sampler2D shadows;
uniform vec2 shadow_scale;  // metres, and whole tiles, to texture coordinates
uniform float shadow_inset;
uniform vec3 eye_local;

in vec3 p;
flat in vec3 tint;    // the district's coat
flat in vec3 choice;  // xy: this chunk's tile of the shadows; z: 1 if its rows run east
out vec4 colour;

const float lane = 2.25;

vec3 painted(vec2 border, vec2 width) {
  vec2 inside = clamp((border - lane) / width + 0.5, 0.0, 1.0);
  vec3 albedo = mix(vec3(0.40, 0.40, 0.41), tint, inside.x * inside.y);

  // Stripes fade to their mean before they get narrow enough to shimmer.
  vec2 stripes = clamp((abs(from_grid(p.xz, 0.8)) - 0.2) / width + 0.5, 0.0, 1.0);
  stripes = mix(stripes, vec2(0.5), min(width * 2.5, 1.0));
  vec2 zebra = stripes * line_cover(border, 1.6, width) * line_cover(border - 3.6, 0.7, width).yx;
  albedo = mix(albedo, vec3(0.72), 0.8 * (zebra.x + zebra.y));

  vec2 lanes = line_cover(border - lane, 0.06, width) * inside.yx;
  return mix(albedo, vec3(0.95, 0.62, 0.03), max(lanes.x, lanes.y));
}

vec3 floor_light() {
  float pool = lamp_pool(p.xz);
  return sky_colour * 0.22 + lamp_colour * (0.12 + 0.72 * pool * pool);
}

float unshaded() {
  return texture(shadows, p.xz * shadow_scale.x + choice.xy * shadow_scale.y + shadow_inset).r;
}
