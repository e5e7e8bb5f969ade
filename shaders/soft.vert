// Translucent dots and bands. Each corner has its own anchor.

layout(location = 0) in vec3 local;
layout(location = 1) in vec3 anchor;
layout(location = 2) in vec2 corner;  // from -1 to 1 across the shape
layout(location = 3) in vec4 premultiplied;

out vec2 shape;
out vec4 tint;

void main() {
  gl_Position = place(local, anchor);
  shape = corner;
  tint = premultiplied;
}
