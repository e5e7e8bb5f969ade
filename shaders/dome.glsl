// A belt of directions round the eye, between two heights above the horizon.

uniform vec4 belt;  // the cosine and sine of its lower edge, and of its upper one
uniform mat3 pixel_to_ray;
uniform float altitude;

flat out mat3 to_ray;

const int sides = 24;

void place_belt() {
  float bearing = float((gl_VertexID >> 1) % sides) * (6.2831853 / float(sides));
  vec2 edge = (gl_VertexID & 1) == 0 ? belt.xy : belt.zw;
  vec3 direction = vec3(edge.x * cos(bearing), edge.y, edge.x * sin(bearing));
  gl_Position = place(1000.0 * direction, vec3(0.0));
  to_ray = pixel_to_ray;
}
