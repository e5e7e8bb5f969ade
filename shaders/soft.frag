in vec3 shape;
in vec4 tint;
out vec4 colour;

void main() {
  float t = max(1.0 - dot(shape.xy, shape.xy), 0.0);
  float t4 = t * t * t * t;
  float t16 = t4 * t4 * t4 * t4;
  float halo = 0.16 * t * t + 0.3 * t4 * t4 + t16 * t16;
  colour = tint * mix(t * t * (3.0 - 2.0 * t), halo, shape.z);
}
