// A box one bay long, stretched over picks.z bays.

out vec2 uv;           // x counts bays along the run
flat out vec3 choice;  // the fixture's first layer; the run's first variant and stride, in 16ths
out vec3 p;
out vec2 pattern;
out vec3 from_eye;
out vec2 air;
flat out vec3 normal;
flat out float facing;
out vec3 gain;
out vec3 lift;

void main() {
  fetch_vertex();
  float bays = float(picks().z);
  vec3 local = from_anchor(model_position * vec3(bays, 1.0, 1.0));
  gl_Position = place(local, anchor_position());

  bool end = abs(model_normal.x) > 0.5;
  uv = vec2(sheet_position) / 1024.0 * vec2(end ? 1.0 : bays, 1.0);
  choice = vec3(finish.x, end ? vec2(0.0) : vec2(picks().xy) / 16.0);

  p = local + anchor_in_hall();
  pattern = pattern_at(local);
  from_eye = p - eye_in_hall;
  air = air_at(from_eye);
  normal = turn(model_normal.xyz);
  facing = facing_light(model_normal.xyz);
  fit_texel_line(daylight(normal, 1.0), air.x, gain, lift);
}
