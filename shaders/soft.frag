uniform float far_m;  // where this depth range ends

in vec2 shape;
in vec4 tint;
out vec4 colour;

void main() {
  float t = max(1.0 - dot(shape, shape), 0.0);
  colour = tint * (t * t * (3.0 - 2.0 * t) * step(1.0, far_m * gl_FragCoord.w));
}
