// The glare around a lamp: a point, spread out to face the eye.

uniform mat3 eye_axes;

out vec2 shape;
flat out float strength;

void main() {
  fetch_vertex();
  vec3 local = from_anchor(model_position);
  vec3 from_eye = local + anchor_in_hall() - eye_in_hall;
  float distance_m = max(length(from_eye), 1.0);
  float radius = min(1.3 + 0.008 * distance_m, 0.2 * distance_m);
  shape = vec2(sheet_position) * 2.0 - 1.0;
  // The shade hides the lamp from above. The halo stands in front, so that the shade cannot cut it.
  strength = (1.0 - haze_amount(from_eye, haze_scale)) * smoothstep(-0.5, 2.5, from_eye.y);
  vec3 spread = eye_axes * vec3(shape * radius, 0.0) - from_eye * (0.5 / distance_m);
  gl_Position = place(local + spread, anchor_position());
}
