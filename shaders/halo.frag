in vec2 shape;
flat in float strength;
out vec4 colour;

void main() {
  float t = max(1.0 - dot(shape, shape), 0.0);
  float t4 = t * t * t * t;
  float t16 = t4 * t4 * t4 * t4;
  // With HDR the bloom makes most of the wide glow.
  float wide = (0.16 * t * t + 0.3 * t4 * t4) * (HDR == 1 ? 0.45 : 1.0);
  colour = vec4(vec3(1.0, 0.9, 0.745) * (strength * (wide + t16 * t16)), 0.0);
}
