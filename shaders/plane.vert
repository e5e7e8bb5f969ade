// Large quads that are lit at each pixel: far racks, the floor and the roof.

layout(location = 0) in vec3 local;
layout(location = 1) in vec2 sheet_position;
layout(location = 2) in vec4 baked;
layout(location = 3) in vec4 picks;

uniform vec3 anchor;

out vec3 p;  // chunk-local
out vec2 uv;
flat out vec3 tint;
flat out vec3 choice;

void main() {
  p = local;
  // SwiftShader cannot interpolate from a vertex that is level with the eye, so it steps back.
  vec3 ahead = vec3(view_projection[0].w, 0.0, view_projection[2].w);
  if (abs(place(p, anchor).w) < 0.01) p -= 0.04 * ahead;
  gl_Position = place(p, anchor);
  uv = sheet_position / 1024.0;
  tint = decode(baked.rgb);
  choice = picks.xyz;
}
