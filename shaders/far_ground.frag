// The warehouse beyond the chunks, to the horizon. Its rows are boxes that repeat, so how much of a
// pixel is their tops, their sides and the floor has a closed form, at any distance.

uniform highp usampler2D layouts;  // see LayoutMap

flat in mat3 to_ray;
flat in vec3 eye;
flat in ivec2 chunk_below;
flat in vec2 pattern_below;
flat in float chunks_scale;
flat in vec4 plain;
flat in vec2 haze;

// Four colours for each kind of district, each with a number in its alpha: the tops and the height;
// the fronts and half a row's width; the ends and the rows' pitch; the floor and the share of rows
// that the cross aisle cuts.
uniform vec4 rows[4 * DISTRICT_KINDS];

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

// A random number from -1 to 1 for each cell of the floor.
float scatter(vec2 cell) {
  vec2 mixed = fract(cell * vec2(0.3183, 0.7071)) + 0.3;
  return 2.0 * fract(43.0 * mixed.x * mixed.y * (mixed.x + mixed.y)) - 1.0;
}

// `slope` is how far the ray goes for each metre that it falls.
vec3 ground(vec2 slope, vec2 width) {
  vec2 from_eye = slope * eye.y;
  float chunk_known = clamp(1.3 - 1.3 * dot(from_eye, from_eye) * chunks_scale, 0.0, 1.0);

  vec2 halfway_up = clamp(eye.xz + from_eye - 3.0 * slope, -1e6, 1e6);
  ivec2 chunk = chunk_below + ivec2(floor(halfway_up / 32.0));
  ivec2 texel = chunk_known > 0.0 ? (chunk & 127) + ivec2(0, 256) : (chunk >> 2) & 255;
  int plan = int(texelFetch(layouts, texel, 0).r);
  // Beyond the map a texel may hold anything.
  int kind = min(plan & 7, DISTRICT_KINDS - 1);
  vec4 top = rows[4 * kind];
  vec4 front = rows[4 * kind + 1];
  vec4 end = rows[4 * kind + 2];
  vec4 coat = rows[4 * kind + 3];

  // From here on, x is across the rows and y along them.
  vec2 at = pattern_below + from_eye;
  vec2 sun = sun_slope;
  if ((plan & 8) != 0) {
    at = at.yx;
    slope = slope.yx;
    width = width.yx;
    sun = sun.yx;
  }
  at = from_grid(at - 16.0, 32.0);
  float height = top.a;

  // The four components are stripes: the rows, the border aisles on each axis, and the cross aisle.
  vec4 middle = vec4(4.0, 0.0, 0.0, 2.8 * float((plan >> 4) & 7) - 11.2);
  vec4 pitch = vec4(end.a, 32.0, 32.0, 32.0);
  vec4 reach = vec4(front.a * end.a / 8.0, 13.3, 12.6, 1.4);
  vec4 rise = 0.5 * height * slope.xxyy;
  vec4 level = stripes(at.xxyy - middle - 2.0 * rise, pitch, reach, width.xxyy);
  vec4 swept = stripes(at.xxyy - middle - rise, pitch,
                       max(reach + abs(rise) * vec4(1.0, 1.0, 1.0, -1.0), 0.0), width.xxyy);
  vec2 shadow = 0.5 * height * sun;
  vec4 below = stripes(vec4(at + shadow - vec2(4.0, 0.0), at), pitch,
                       vec4(reach.xz + abs(shadow), 13.75, 13.75), width.xyxy);

  int row = int(fract((at.x - rise.x + 12.0 + 0.5 * end.a) / 32.0) * 32.0 / end.a);
  float cut = float(((plan >> 8) >> row) & 1);
  vec2 gap = mix(vec2(coat.a * 2.8 / 32.0 * level.z, 0.0), cut * vec2(level.w, swept.w), chunk_known);
  float on_top = level.x * level.y * max(level.z - gap.x, 0.0);
  float run = max(swept.z - gap.y, 0.0);
  float on_front = max(swept.x * swept.y - level.x * level.y, 0.0) * run;
  float hidden = max(swept.x * swept.y * run, on_top + on_front);

  const vec3 up = vec3(0.0, 1.0, 0.0);
  vec2 sunward = step(slope * sun, vec2(0.0));
  vec3 shaded = daylight(vec3(1.0, 0.0, 0.0), 0.0);
  vec3 sunlit = daylight(vec3(1.0, 0.0, 0.0), 1.0);
  // The shadow that lies beside a row, not under it. Furniture is too open to cast much.
  float shade = max(below.x * below.y - on_top, 0.0) / (1.001 - on_top) * min(height * 0.45, 1.0);
  vec3 albedo = mix(vec3(0.41), coat.rgb, below.z * below.w) * (0.52 - 0.17 * shade);

  // Each load is a little lighter or darker, and the blue frames of tall racks show between them.
  vec2 on_row = at - 2.0 * rise.xz * (1.0 - 0.5 * on_front);
  float resolved = 1.0 / (1.0 + 0.5 * width.x * width.y);
  float load = 1.0 + 0.7 * resolved * scatter(floor(on_row / vec2(1.3, 1.4)) + vec2(chunk & 7) * 25.0);
  float frames = (4.0 * abs(fract(on_row.y / 2.8) - 0.5) - 1.0) * max(1.0 - 0.4 * width.y, 0.0);
  vec3 goods = load * (1.0 + vec3(0.55, 0.1, -0.9) * (kind == 0 ? frames : 0.0));

  return goods * (top.rgb * daylight(up, 1.0) * on_top +
                  front.rgb * mix(shaded, sunlit, sunward.x) * on_front) +
         end.rgb * mix(shaded, sunlit, sunward.y) * (hidden - on_top - on_front) +
         albedo * daylight(up, 1.0 - shade) * (1.0 - hidden);
}

void main() {
  vec3 ray = to_ray * vec3(gl_FragCoord.xy, 1.0);
  vec2 slope = ray.xz / max(-ray.y, 1e-4);
  vec2 width = 1.3 * eye.y * fwidth(slope) + 0.01;
#if LIGHT
  // The districts' edges are not filtered, so a GPU takes four samples.
  vec2 aside = 0.375 * dFdx(slope) + 0.125 * dFdy(slope);
  vec2 next = 0.375 * dFdy(slope) - 0.125 * dFdx(slope);
  vec3 lit = vec3(0.0);
  for (int look = 0; look < 4; ++look) {
    vec2 offset = (look < 2 ? aside : next) * float(2 * (look & 1) - 1);
    lit += 0.25 * ground(slope + offset, 0.6 * width);
  }
  if (LIGHT == 2) lit *= 0.92;  // Ambient occlusion takes this much from the chunks.
#else
  vec3 lit = ground(slope, width);
#endif

  // Districts fade into a plain colour well before they are small enough to look like noise.
  vec3 from_eye = vec3(slope.x, -1.0, slope.y) * eye.y;
  float far = min(dot(from_eye, from_eye) * plain.a, 1e3);
  float seen = max(1.012 / (1.0 + far * far) - 0.012, 0.0);
  colour = through_haze(mix(plain.rgb, lit, seen), from_eye, haze);
}
