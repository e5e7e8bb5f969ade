// The warehouse beyond the chunks, to the horizon. Its rows are boxes that repeat, so how much of a
// pixel is their tops, their sides and the floor has a closed form, at any distance.

uniform mat3 pixel_to_ray;
uniform highp usampler2D layouts;  // see LayoutMap
uniform ivec2 eye_chunk;           // modulo the map's size
uniform vec2 eye_pattern;
uniform vec2 known_scale;  // 1 / distance^2: to which the map has chunks; to which it has districts
uniform float altitude;

// For each kind of district, and last for their mean.
uniform vec4 tops[7];    // colour; height
uniform vec4 fronts[7];  // colour; half a row's width
uniform vec4 ends[7];    // colour; the rows' pitch
uniform vec4 floors[7];  // colour; the share of rows that the cross aisle cuts

out vec4 colour;

// The share of a pixel `width` wide at x that is within `reach` of a multiple of `pitch`.
vec4 stripes(vec4 x, vec4 pitch, vec4 reach, vec4 width) {
  vec4 scale = 1.0 / pitch;
  vec4 duty = min(2.0 * reach * scale, 1.0);
  width *= scale;
  vec4 low = fract((x + reach) * scale - 0.5 * width);
  vec4 high = low + width;
  vec4 whole = floor(high);
  return (whole * duty + min(high - whole, duty) - min(low, duty)) / width;
}

// `slope` is how far the ray goes for each metre that it falls.
vec3 ground(vec2 slope, vec2 width) {
  vec2 from_eye = slope * altitude;
  vec2 known = clamp(3.0 - 3.0 * dot(from_eye, from_eye) * known_scale, 0.0, 1.0);
  known.y *= clamp(2.0 - min(width.x, width.y) / 128.0 - max(width.x, width.y) / 512.0, 0.0, 1.0);

  vec2 halfway_up = clamp(eye_in_hall.xz + from_eye - 3.0 * slope, -1e6, 1e6);
  ivec2 chunk = eye_chunk + ivec2(floor(halfway_up / 32.0));
  ivec2 texel = known.x > 0.0 ? (chunk & 127) + ivec2(0, 1024) : (chunk >> 2) & 1023;
  int plan = int(texelFetch(layouts, texel, 0).r);
  int kind = min(plan & 7, 5);
  vec4 top = mix(tops[6], tops[kind], known.y);
  vec4 front = mix(fronts[6], fronts[kind], known.y);
  vec4 end = vec4(mix(ends[6].rgb, ends[kind].rgb, known.y), ends[kind].a);
  vec4 coat = mix(floors[6], floors[kind], known.y);

  // From here on, x is across the rows and y along them.
  vec2 at = eye_pattern + from_eye;
  vec2 sun = sun_slope;
  if ((plan & 8) != 0) {
    at = at.yx;
    slope = slope.yx;
    width = width.yx;
    sun = sun.yx;
  }
  at = from_grid(at - 16.0, 32.0);
  float height = top.a;

  // The rows; the border aisles on both axes; the cross aisle.
  vec4 middle = vec4(4.0, 0.0, 0.0, 2.8 * float((plan >> 4) & 7) - 11.2);
  vec4 pitch = vec4(end.a, 32.0, 32.0, 32.0);
  vec4 reach = vec4(front.a * end.a / 8.0, 13.3, 12.6, 1.4);
  vec4 rise = 0.5 * height * slope.xxyy;
  vec4 level = stripes(at.xxyy - middle - 2.0 * rise, pitch, reach, width.xxyy);
  vec4 swept = stripes(at.xxyy - middle - rise, pitch,
                       max(reach + abs(rise) * vec4(1.0, 1.0, 1.0, -1.0), 0.0), width.xxyy);
  vec2 shadow = 0.5 * height * sun;
  vec4 below = stripes(vec4(at + shadow - vec2(4.0, 0.0), at), pitch,
                       vec4(reach.xz + abs(shadow) + 0.3, 13.75, 13.75), width.xyxy);

  int row = int(fract((at.x - rise.x + 12.0 + 0.5 * end.a) / 32.0) * 32.0 / end.a);
  float cut = float(((plan >> 8) >> row) & 1);
  vec2 gap = mix(vec2(coat.a * 2.8 / 32.0 * level.z, 0.0), cut * vec2(level.w, swept.w), known.x);
  float on_top = level.x * level.y * max(level.z - gap.x, 0.0);
  float run = max(swept.z - gap.y, 0.0);
  float on_front = max(swept.x * swept.y - level.x * level.y, 0.0) * run;
  float hidden = max(swept.x * swept.y * run, on_top + on_front);

  const vec3 up = vec3(0.0, 1.0, 0.0);
  vec2 sunward = step(slope * sun, vec2(0.0));
  vec3 shaded = daylight(vec3(1.0, 0.0, 0.0), 0.0);
  vec3 sunlit = daylight(vec3(1.0, 0.0, 0.0), 1.0);
  float shade = below.x * below.y;
  vec3 albedo = mix(vec3(0.41), coat.rgb, below.z * below.w) * (0.52 - 0.2 * shade);
  return top.rgb * daylight(up, 1.0) * on_top +
         front.rgb * mix(shaded, sunlit, sunward.x) * on_front +
         end.rgb * mix(shaded, sunlit, sunward.y) * (hidden - on_top - on_front) +
         albedo * daylight(up, 1.0 - shade) * (1.0 - hidden);
}

void main() {
  vec3 ray = pixel_to_ray * vec3(gl_FragCoord.xy, 1.0);
  vec2 slope = ray.xz / max(-ray.y, 1e-4);
  vec2 width = 1.3 * altitude * fwidth(slope) + 0.01;
#if LIGHT
  // The districts' edges are not filtered, so a GPU takes four looks.
  vec2 a = 0.375 * dFdx(slope) + 0.125 * dFdy(slope);
  vec2 b = 0.375 * dFdy(slope) - 0.125 * dFdx(slope);
  width *= 0.6;
  vec3 lit = 0.25 * (ground(slope + a, width) + ground(slope - a, width) +
                     ground(slope + b, width) + ground(slope - b, width));
#else
  vec3 lit = ground(slope, width);
#endif
  vec3 from_eye = vec3(slope.x, -1.0, slope.y) * altitude;
  colour = vec4(through_haze(lit, from_eye).rgb, 1.0);
}
