// Polished concrete, with joints and the reflections of the lamps.

uniform sampler2D concrete;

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
  vec3 lamps = lamp_colour * dot(streak * streak * beads * beads, open);
  return (0.02 + 0.4 * grazing) * (lamps + sky_colour * 0.5 * dot(sheen, open));
}

void main() {
  vec2 border = min(p.xz, 32.0 - p.xz);
  vec2 width = fwidth(p.xz) + 1e-5;
  vec3 from_eye = p - eye_local;
  vec2 joints = line_cover(from_grid(p.xz + 2.0, 4.0), 0.008, width);
  float grain = 2.0 * texture(concrete, p.xz * 0.125, slant_bias).r * (1.0 - 0.6 * max(joints.x, joints.y));

  vec3 lit = painted(border, width) * floor_light() + reflection(border, from_eye);
  colour = to_screen(mix(lit * (grain * unshaded()), haze_colour, haze_amount(from_eye)));
}
