// A vertex of a mesh, and the instance that it belongs to. See Vertex, InstanceData and Anchor.
//
// No shader here uses a struct, because many Adreno drivers hold a struct's members in 16 bits.

// The twelve bytes of an InstanceData, and then the mesh's first quad. They are one attribute,
// because every batch needs a call to point each of its attributes at its first instance.
layout(location = 5) in ivec4 instance;

#if HDR

// These passes draw hundreds of meshes. Fetching the vertices lets many share a call. See VertexTable.
layout(location = 0) in int vertex_in_mesh;
uniform usampler2D vertices;

vec3 model_position;
uvec2 sheet_position;
vec4 paint;
vec4 model_normal;
uvec4 finish;

// Every shader calls this first.
void fetch_vertex() {
  int index = 4 * instance.w + vertex_in_mesh;
  ivec2 at = ivec2(2 * (index & 1023), index >> 10);
  uvec4 first = texelFetch(vertices, at, 0);
  uvec4 second = texelFetch(vertices, at + ivec2(1, 0), 0);
  // Vertices beyond the mesh's end all go to one point.
  if (second.w != uint(instance.w)) first = uvec4(0);
  const uvec4 bytes = uvec4(0, 8, 16, 24);
  model_position = uintBitsToFloat(first.xyz);
  sheet_position = uvec2(first.w & 65535u, first.w >> 16);
  paint = vec4((second.xxxx >> bytes) & 255u) / 255.0;
  model_normal = vec4(ivec4(second.yyyy << bytes.wzyx) >> 24) / 127.0;
  finish = (second.zzzz >> bytes) & 255u;
}

#else

layout(location = 0) in vec3 model_position;
layout(location = 1) in uvec2 sheet_position;
layout(location = 2) in vec4 paint;
layout(location = 3) in vec4 model_normal;
layout(location = 4) in uvec4 finish;  // sheet, glyph, gloss, glows

void fetch_vertex() {}

#endif

uniform sampler2D anchors;

// Four small whole numbers, whose meaning is each shader's own.
ivec4 picks() {
  return (ivec4(instance.z) >> ivec4(0, 8, 16, 24)) & 255;
}

vec4 anchor_texel(int part) {
  int index = instance.y >> 16;
  return texelFetch(anchors, ivec2((index & 63) * 3 + part, index >> 6), 0);
}

// The position of the chunk or the model, as the mode computes it.
vec3 anchor_position() {
  return anchor_texel(0).xyz;
}

// The anchor in hall space, which is used only for lighting.
vec3 anchor_in_hall() {
  return anchor_texel(1).xyz;
}

// The coordinates that patterns are keyed to, for a point relative to the anchor.
vec2 pattern_at(vec3 local) {
  return local.xz + vec2(anchor_texel(0).w, anchor_texel(1).w);
}

// Turns a vector of the model by the instance's facing, and then by the anchor's quaternion. Each
// step of the facing is a quarter turn, which only swaps and negates, so it is exact.
vec3 turn(vec3 v) {
  v.xz = (instance.y & 1) == 0 ? v.xz : vec2(v.z, -v.x);
  v.xz = (instance.y & 2) == 0 ? v.xz : -v.xz;
  vec4 quaternion = anchor_texel(2);
  return v + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, v) + quaternion.w * v);
}

// Where a point of the model is, relative to the anchor.
vec3 from_anchor(vec3 position) {
  vec3 spot_cm = vec3(instance.x << 16 >> 16, 0, instance.x >> 16);
  return turn(position) + spot_cm / 100.0;
}
