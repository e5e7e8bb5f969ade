uniform vec3 map_middle;

void main() {
  Posed it = pose(model_position);
  // For a chunk both terms are whole metres, so its shadow falls on the same texels in every frame.
  gl_Position = place(it.local, it.hall - map_middle);
}
