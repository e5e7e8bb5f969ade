// Places a chunk's floor or roof. The picks are the X and Y of its tile of the floor's shade, 1 if
// its rows run east, and its kind of district.

uniform vec3 coats[DISTRICT_KINDS];
uniform vec3 tile_scale;  // metres and whole tiles to texture coordinates, and half a texel

out vec3 p;
out vec2 pattern;
out vec3 from_eye;
out vec2 air;
out vec2 tile;
flat out vec4 district;  // its coat, and 1 if its rows run east

void main() {
  fetch_vertex();
  vec3 local = from_anchor(model_position);
  // SwiftShader cannot interpolate from a vertex in the eye's own plane, so such a vertex is moved
  // back a little.
  vec3 ahead = vec3(view_projection[0].w, 0.0, view_projection[2].w);
  if (abs(place(local, anchor_position()).w) < 0.01) local = from_anchor(model_position - 0.04 * ahead);
  gl_Position = place(local, anchor_position());

  p = local + anchor_in_hall();
  pattern = pattern_at(local);
  from_eye = p - eye_in_hall;
  air = air_at(from_eye);
  tile = local.xz * tile_scale.x + vec2(picks().xy) * tile_scale.y + tile_scale.z;
  district = vec4(coats[picks().w], picks().z);
}
