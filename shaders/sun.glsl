// Finds where the sun reaches. The skylights are a formula, and all else is in the shadow map.

#if LIGHT

uniform sampler2DShadow sun_map;
uniform vec4 sun_map_area;  // its middle in hall space, its width, and a texel's width
uniform float pixel_angle;

// The map is sheared along the sun's rays onto the floor, and its depth is height.
vec3 to_sun_map(vec3 p) {
  vec2 on_floor = p.xz - sun_slope * p.y;
  return vec3((on_floor - sun_map_area.xy) / sun_map_area.z + 0.5, (p.y + 0.5) / 16.0);
}

// Returns 1 where the sun reaches. On Direct3D, ANGLE turns textureLod on a shadow map into a lookup
// that needs derivatives, so a loop around it must be unrolled. With zero gradients it does not.
float sun_map_at(vec3 at) {
  return textureGrad(sun_map, at, vec2(0.0), vec2(0.0));
}

// The sun is a disc, so the edge of a skylight's beam gets softer as it falls.
float through_glass(vec2 pattern, float y, float blur_m) {
  float fall = roof_height - y;
  return skylight(pattern + sun_slope * fall, vec2(0.02 + 0.009 * fall + blur_m));
}

// How much of the sun gets past the glazing bars and the panels that are still shut.
float through_roof(vec3 p, vec2 pattern, float blur_m) {
  if (eye_in_hall.y >= ROOF_GONE_AT || p.y > roof_height) return 1.0;
  vec2 to_roof = sun_slope * (roof_height - p.y);
  vec2 at_roof = pattern + to_roof;
  float bars = line_cover(from_grid(at_roof, 4.0 / 3.0), 0.05, vec2(0.12 + blur_m)).y;
  float seen = through_glass(pattern, p.y, blur_m) * (1.0 - bars);
  if (eye_in_hall.y <= ROOF_OPENS) return seen;
  vec2 opening = panel_opening(at_roof, p.xz + to_roof - eye_in_hall.xz);
  return max(seen, roof_hole(at_roof, opening, vec2(0.12 + blur_m)));
}

// `guess` stands in for the map beyond its edge.
float sunlight(vec3 p, vec2 pattern, vec3 normal, float guess) {
  vec3 from_eye = p - eye_in_hall;
  float blur_m = length(from_eye) * pixel_angle;
  float seen = through_roof(p, pattern, 2.0 * blur_m);
  if (seen == 0.0) return 0.0;

  vec3 at = to_sun_map(p + normal * (2.0 * sun_map_area.w) + vec3(0.0, 0.02, 0.0));
  float stride = 0.9 * sun_map_area.w / sun_map_area.z;
  float lit = 0.0;
  for (int tap = 0; tap < 9; ++tap) {
    lit += sun_map_at(at + vec3(tap % 3 - 1, tap / 3 - 1, 0) * stride);
  }
  // The fade follows the eye itself, so it does not step when the map does.
  from_eye = vec3(from_eye.xz - sun_slope * p.y, 0.25 * from_eye.y);
  float beyond = smoothstep(0.36, 0.48, length(from_eye) / sun_map_area.z);
  return seen * mix(lit / 9.0, guess, beyond);
}

#endif
