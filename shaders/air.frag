// This runs at half size. Red is ambient occlusion, and green is the sunlight that the air scatters
// toward the eye.
// Each of 4 x 4 pixels takes other samples, and air_blur.frag averages exactly those sixteen, so no
// noise is left to crawl and no earlier frame is needed.

uniform mat3 pixel_to_ray;

out vec4 colour;

vec3 point_at(ivec2 pixel) {
  pixel = within_band(pixel);
  return pixel_to_ray * vec3(vec2(pixel) + 0.5, 1.0) * metres_at(pixel);
}

// Returns the step to whichever neighbour is more likely to be on the same surface.
vec3 tangent(ivec2 pixel, vec3 here, ivec2 way) {
  vec3 on = point_at(pixel + way) - here;
  vec3 back = here - point_at(pixel - way);
  float longer = dot(on, on) - dot(back, back);
  return (longer < 0.0 && on != vec3(0.0)) || back == vec3(0.0) ? on : back;
}

float unoccluded(ivec2 pixel, vec3 here, float phase) {
  float metres = metres_at(pixel);
  // The scanner and its hand are too small for these samples.
  if (metres < 0.7 || metres > 150.0) return 1.0;
  vec3 normal = normalize(cross(tangent(pixel, here, ivec2(1, 0)), tangent(pixel, here, ivec2(0, 1))));
  float radius_m = min(0.7 + 0.03 * metres, 0.16 * metres);
  float radius_px = radius_m / (metres * pixel_angle);

  const int taps = 12;
  float blocked = 0.0;
  for (int tap = 0; tap < taps; ++tap) {
    float share = (float(tap) + phase) / float(taps);
    float angle = 2.39996 * float(tap) + 31.4159 * phase;
    vec2 offset = vec2(cos(angle), sin(angle)) * (1.5 + radius_px * share * (0.3 + 0.7 * share));
    vec3 to = point_at(pixel + ivec2(round(offset))) - here;
    float away = length(to) + 1e-5;
    blocked += max(dot(to, normal) / away - 0.15, 0.0) * (1.0 - smoothstep(0.7, 1.8, away / radius_m));
  }
  return 1.0 - min(2.4 * blocked / float(taps), 0.85) * (1.0 - smoothstep(60.0, 150.0, metres));
}

float shafts(vec3 here, float phase) {
  const int steps = 12 * LIGHT + 4;
  const float reach = 22.0;
  vec3 way = normalize(here);
  float span = min(length(here), reach);
  float sum = 0.0;
  for (int index = 0; index < steps; ++index) {
    float away = span * (float(index) + phase) / float(steps);
    vec3 p = eye_in_hall + way * away;
    float lit = through_glass(p.xz, p.y, 0.15) * sun_map_at(to_sun_map(p));
    // Dirt on the glass combs each beam into rays.
    vec2 at_roof = p.xz + sun_slope * (roof_height - p.y);
    vec4 waves = sin(at_roof.xxyy * vec4(9.0, 14.0, 4.0, 7.0) * (6.2831853 / aisle_pitch));
    vec2 combed = smoothstep(-0.6, 1.0, waves.xz + 0.6 * waves.yw);
    float rays = (0.1 + combed.x) * (0.45 + combed.y);
    float nearness = 1.0 - away / reach;
    sum += lit * rays * nearness * nearness * smoothstep(0.0, 2.0, away);
  }
  float forward = 0.5 + 0.5 * dot(way, to_sun);
  return sum * span / float(steps) * (0.3 + 0.7 * forward * forward);
}

void main() {
  ivec2 cell = ivec2(gl_FragCoord.xy);
  ivec2 pixel = 2 * cell;
  ivec2 bits = ivec2(cell.x ^ cell.y, cell.y);  // This gives the order of a Bayer matrix.
  int turn = (bits.x & 1) * 8 + (bits.y & 1) * 4 + (bits.x & 2) + ((bits.y & 2) >> 1);
  float phase = (float(turn) + 0.5) / 16.0;
  vec3 here = point_at(pixel);
  float indoors = 1.0 - daylight_share();
  float scattered = 0.0;
  if (indoors > 0.0) scattered = indoors * shafts(here, phase) / 4.0;
  colour = vec4(LIGHT == 2 ? unoccluded(pixel, here, phase) : 1.0, scattered, 0.0, 1.0);
}
