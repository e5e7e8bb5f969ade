// The vertex stage of every mode and every pass: conventional, and all in floats.
// Modes differ only in the numbers that they feed it, so any jitter is real rounding.

uniform mat4 view_projection;

vec4 place(vec3 local, vec3 anchor) {
  return view_projection * vec4(local + anchor, 1.0);
}
