// Light and haze, in linear colour. Positions are in hall space, whose zero is the corner of the
// chunk under the eye. Nothing in it moves in a shift or coarsens far out.

uniform vec3 eye_in_hall;
uniform vec2 haze_scale;  // 1 / distance^2: at which half is haze; at which the chunks end

const float aisle_pitch = 8.0;
const float lamp_height = 12.6;
const float roof_height = 15.0;
const vec3 lamp_colour = vec3(1.0, 0.86, 0.66);
const vec3 sky_colour = vec3(0.72, 0.84, 1.0);
const vec2 sun_slope = SUN_SLOPE;
const vec3 to_sun = normalize(vec3(sun_slope.x, 1.0, sun_slope.y));

// How bright a surface is that gives its own light. `kind` is a Glow: 1 for a lamp, 2 for a screen.
float glow_of(uint kind) {
  return kind == 2u ? 1.0 : HDR == 1 ? 3.5 : 1.5;
}

// From 0 in the hall's own light to 1 in daylight.
float daylight_share() {
  if (ROOF != ROOF_OPENING) return ROOF == ROOF_GONE ? 1.0 : 0.0;
  return smoothstep(ROOF_OPENS, roof_height, eye_in_hall.y);
}

// From 0 in the hall's haze to 1 in the open air.
float open_air_share() {
  if (ROOF != ROOF_OPENING) return ROOF == ROOF_GONE ? 1.0 : 0.0;
  return smoothstep(roof_height, HAZE_CLEARED, eye_in_hall.y);
}

vec3 haze_colour() {
  return mix(HALL_HAZE_COLOUR, DAY_HAZE_COLOUR, daylight_share());
}

vec3 sun_colour() {
  return mix(vec3(1.0, 0.74, 0.44), vec3(1.0, 0.86, 0.66), daylight_share());
}

// Returns 1 under a lamp, and 0 halfway to the next lamp on both axes.
float lamp_pool(vec2 pattern) {
  vec2 t = abs(from_grid(pattern, aisle_pitch)) * (2.0 / aisle_pitch);
  vec2 bell = 1.0 - t * t * (3.0 - 2.0 * t);
  return 0.3 * (bell.x + bell.y) + 0.4 * bell.x * bell.y;
}

// The light that falls on a fixture under the roof, whichever way it faces.
vec3 hall_light(vec2 pattern, float y) {
  float height = min(y * (1.0 / 9.0), 1.0);
  float under_lamps = clamp(lamp_height - y, 0.0, 1.0);
  return sky_colour * (0.30 + 0.28 * height) +
         lamp_colour * (under_lamps * (0.16 + 0.3 * height + 1.5 * lamp_pool(pattern)));
}

// Lamps hang over the aisles, so a fixture's front gets more of their light than its sides do.
float facing_light(vec3 model_normal) {
  return dot(model_normal * model_normal, vec3(0.66, model_normal.y > 0.0 ? 1.1 : 0.4, 0.9));
}

vec3 daylight(vec3 normal, float sunlit) {
  vec3 ambient = mix(vec3(0.62, 0.54, 0.48), vec3(0.30, 0.38, 0.54), 0.5 + 0.5 * normal.y);
  return ambient + sun_colour() * (1.15 * sunlit * sqrt(max(dot(normal, to_sun), 0.0)));
}

// What falls on a fixture at `low`, where nothing casts a shadow. `facing` is its facing_light.
vec3 plain_light(vec2 pattern, float y, vec3 normal, float facing) {
  if (ROOF == ROOF_GONE) return daylight(normal, 1.0);
  vec3 in_hall = hall_light(pattern, y) * facing;
  return ROOF == ROOF_SHUT ? in_hall : mix(in_hall, daylight(normal, 1.0), daylight_share());
}

// Returns the offset of a point on the roof from the middle of the nearest skylight.
vec2 from_skylight(vec2 pattern) {
  return from_grid(pattern - vec2(4.0, 0.0), aisle_pitch);
}

// How much of a spot `width` across on the roof is glass.
float skylight(vec2 pattern, vec2 width) {
  const vec2 squeeze = vec2(1.0, 0.4);
  vec2 pane = line_cover(from_skylight(pattern) * squeeze, 1.1, width * squeeze);
  pane = band_limited(pane, vec2(0.275, 0.69), width, 2.0 * aisle_pitch);
  return pane.x * pane.y;
}

// Half the size of the hole in the panel at a point of the roof, as a share of half the panel's. The
// hole starts in the skylight. Where it is whole agrees with open_roof_radius_m.
vec2 panel_opening(vec2 pattern, vec2 from_eye) {
  float climbed = clamp(eye_in_hall.y, ROOF_OPENS, ROOF_GONE_AT) - ROOF_OPENS;
  float shut_beyond = 40.0 * (exp(0.16 * climbed) - 1.0);
  float away = distance(from_eye, from_skylight(pattern));
  float open = clamp((shut_beyond - away) / (0.4 * shut_beyond + 6.0), 0.0, 1.0);
  return vec2(open * open, min(2.0 * open, 1.0));
}

// How much of a spot `width` across on the roof is open to the sky.
float roof_hole(vec2 pattern, vec2 opening, vec2 width) {
  vec2 half_size = opening * (0.5 * aisle_pitch + width);
  vec2 away = from_skylight(pattern);
  return line_cover(away, half_size.x, width).x * line_cover(away, half_size.y, width).y;
}

// `scale` is haze_scale.
float haze_amount(vec3 from_eye, vec2 scale) {
  float level = dot(from_eye.xz, from_eye.xz);
  float clear = 1.0 / (1.0 + (level + from_eye.y * from_eye.y) * scale.x);
#if ROOF != ROOF_GONE
  // In the hall, the haze hides where the chunks end.
  float edge = min(level * scale.y, 1.0);
  edge *= edge;
  edge = 1.0 - edge * edge;
  clear *= ROOF == ROOF_SHUT ? edge * edge : mix(edge * edge, 1.0, open_air_share());
#endif
  return 1.0 - clear;
}

// In the open air the chunks fade into the far ground, as this goes from 1 to 0. RenderView::reach_m
// is its inverse.
float presence(vec3 from_eye) {
  float share = dot(from_eye * from_eye, vec3(1.0, FADE_BY_HEIGHT, 1.0)) * haze_scale.y;
  float present = (1.0 - share) * (1.0 / (1.0 - FADE_START));
  if (ROOF != ROOF_OPENING) return ROOF == ROOF_GONE ? present : 1.0;
  return mix(1.0, clamp(present, 0.0, 1.0), open_air_share());
}

// The haze and the presence together. Once the roof has gone, they change slowly enough to be worked
// out at the vertices.
vec2 air_at(vec3 from_eye) {
  return vec2(haze_amount(from_eye, haze_scale), presence(from_eye));
}

vec4 through_air(vec3 lit, vec2 air) {
  return vec4(to_target(mix(lit, haze_colour(), air.x)), air.y);
}

// Fits a straight line to through_air, as a function of the stored texel. A vertex works out the
// line, so that a pixel needs only `texel * gain + lift`.
void fit_texel_line(vec3 lit, float haze, out vec3 gain, out vec3 lift) {
  vec3 dark = to_target(mix(decode(vec3(0.2)) * lit, haze_colour(), haze));
  gain = (to_target(mix(decode(vec3(0.9)) * lit, haze_colour(), haze)) - dark) / 0.7;
  lift = dark - 0.2 * gain;
}

vec4 through_haze(vec3 lit, vec3 from_eye, vec2 scale) {
  return through_air(lit, vec2(haze_amount(from_eye, scale), 1.0));
}
