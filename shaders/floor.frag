// Polished concrete. The paint and the reflections are worked out at each pixel from its
// chunk-local position, and filtered by the pixel's own size.

uniform sampler2D concrete;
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

  vec2 joints = line_cover(from_grid(p.xz + 2.0, 4.0), 0.008, width);
  albedo *= 1.0 - 0.6 * max(joints.x, joints.y);

  // Stripes fade to their mean before they get narrow enough to shimmer.
  vec2 stripes = clamp((abs(from_grid(p.xz, 0.8)) - 0.2) / width + 0.5, 0.0, 1.0);
  stripes = mix(stripes, vec2(0.5), min(width * 2.5, 1.0));
  vec2 zebra = stripes * line_cover(border, 1.6, width) * line_cover(border - 3.6, 0.7, width).yx;
  albedo = mix(albedo, vec3(0.72), 0.8 * (zebra.x + zebra.y));

  vec2 lanes = line_cover(border - lane, 0.06, width) * inside.yx;
  return mix(albedo, vec3(0.95, 0.62, 0.03), max(lanes.x, lanes.y));
}

// The row of lamps over this aisle, mirrored. Those over other aisles are behind the racks.
vec3 reflection(vec2 border, vec3 from_eye) {
  vec2 hit = from_eye.xz * (lamp_height / eye_local.y);
  vec2 aside = from_grid(p.xz, aisle_pitch) + hit;
  aside *= aside;
  vec2 open = max(vec2(1.0 - choice.z, choice.z), step(border, vec2(4.0)));
  float reach = dot(hit, hit);

  vec2 streak = 1.0 / (1.0 + aside / (0.25 + 0.0006 * reach));
  vec2 beads = 1.0 - abs(from_grid(p.xz + hit, aisle_pitch)).yx * (0.25 / (1.0 + 0.0004 * reach));
  vec2 sheen = 1.0 / (1.0 + aside / (14.0 + 0.004 * reach));
  float grazing = reach / (reach + 900.0);
  return (0.02 + 0.4 * grazing) *
         (lamp_colour * dot(streak * streak * beads * beads, open) + sky_colour * 0.5 * dot(sheen, open));
}

void main() {
  vec2 border = min(p.xz, 32.0 - p.xz);
  vec3 from_eye = p - eye_local;
  float grain = 2.0 * texture(concrete, p.xz * 0.125).r;
  float open = texture(shadows, p.xz * shadow_scale.x + choice.xy * shadow_scale.y + shadow_inset).r;

  float pool = lamp_pool(p.xz);
  vec3 falling = sky_colour * 0.22 + lamp_colour * (0.12 + 0.72 * pool * pool);
  vec3 lit = painted(border, fwidth(p.xz) + 1e-5) * falling + reflection(border, from_eye);
  colour = to_screen(mix(lit * (grain * open), haze_colour, haze_amount(from_eye)));
}
