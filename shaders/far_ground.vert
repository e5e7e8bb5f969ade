uniform ivec2 eye_chunk;  // modulo the map's size
uniform vec2 eye_pattern;
uniform vec2 known_m;  // how far the map has chunks; how far it has districts

flat out vec3 eye;  // in hall space, at its true height
flat out ivec2 chunk_below;
flat out vec2 pattern_below;
flat out vec2 known_scale;
flat out vec2 haze;

void main() {
  place_belt();
  eye = vec3(eye_in_hall.x, altitude, eye_in_hall.z);
  chunk_below = eye_chunk;
  pattern_below = eye_pattern;
  known_scale = 1.0 / (known_m * known_m + 1e-6);
  haze = haze_scale;
}
