// Places everything that is drawn as a full mesh.

out vec2 uv;
flat out float sheet;
#if LIGHT
out vec3 local;
centroid out vec3 p;
centroid out vec2 pattern;
centroid out vec3 normal;
centroid out vec4 albedo;  // alpha: how open it is to the light
flat out vec3 material;    // gloss, relief, and its own brightness
#else
out vec3 gain;
out vec3 lift;
flat out float opacity;
#endif

void main() {
  fetch_vertex();
  vec3 position = from_anchor(model_position);
  gl_Position = place(position, anchor_position());

  uv = vec2(sheet_position) / 1024.0;
  uint glyph = uint(dot(vec4(picks()), vec4(equal(finish.yyyy, uvec4(1, 2, 3, 4)))));
  uv += 0.25 * vec2(glyph & 3u, glyph >> 2);
  sheet = float(finish.x);

#if LIGHT
  local = position;
  p = position + anchor_in_hall();
  pattern = pattern_at(position);
  normal = turn(model_normal.xyz);
  albedo = vec4(decode(paint.rgb), paint.a);
  material = vec3(float(finish.z) / 255.0, model_normal.w, finish.w == 0u ? 0.0 : glow_of(finish.w));
#else
  // These quads are small, so lighting their vertices is enough.
  vec3 p = position + anchor_in_hall();
  vec3 falling =
      plain_light(pattern_at(position), p.y, turn(model_normal.xyz), facing_light(model_normal.xyz));
  float haze = haze_amount(p - eye_in_hall, haze_scale);
  falling = finish.w == 0u ? falling * paint.a : vec3(glow_of(finish.w));
  fit_texel_line(decode(paint.rgb) * falling, haze, gain, lift);
  opacity = presence(p - eye_in_hall);
#endif
}
