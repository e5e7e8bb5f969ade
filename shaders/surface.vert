// Everything that is drawn as geometry. Its quads are small, so it is lit at the vertices.

layout(location = 0) in vec3 local;
layout(location = 1) in vec2 sheet_position;
layout(location = 2) in vec4 baked;  // colour times baked light; alpha is 0 on what glows
layout(location = 3) in vec4 picks;  // x: the sheet

uniform vec3 anchor;       // the chunk's or the model's position, as the mode computes it
uniform vec3 eye_local;    // the eye, relative to the anchor
uniform vec3 eye_in_hall;  // the eye, relative to the corner of the chunk that it is over

out vec2 uv;
flat out float sheet;
out vec4 light;  // alpha: haze

void main() {
  gl_Position = place(local, anchor);

  vec3 from_eye = local - eye_local;
  float haze = haze_amount(from_eye);
  vec3 falling = mix(vec3(1.5), hall_light(eye_in_hall + from_eye), baked.a);
  light = vec4(2.0 * decode(baked.rgb) * falling * (1.0 - haze), haze);
  uv = sheet_position / 1024.0;
  sheet = picks.x;
}
