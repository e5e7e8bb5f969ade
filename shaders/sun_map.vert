uniform vec3 map_middle;

void main() {
  fetch_vertex();
  vec3 local = from_anchor(model_position);
  // For a chunk both terms are whole metres, so its shadow falls on the same texels in every frame.
  gl_Position = place(local, anchor_in_hall() - map_middle);
}
