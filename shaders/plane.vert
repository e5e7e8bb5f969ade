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
  gl_Position = place(local, anchor);
  p = local;
  uv = sheet_position / 1024.0;
  tint = decode(baked.rgb);
  choice = picks.xyz;
}
