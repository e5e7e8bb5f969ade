// A vertex of a mesh, and the instance that it belongs to. See Vertex, InstanceData and Anchor.

layout(location = 0) in vec3 model_position;
layout(location = 1) in uvec2 sheet_position;
layout(location = 2) in vec4 paint;
layout(location = 3) in vec4 model_normal;
layout(location = 4) in uvec4 finish;  // sheet, glyph, gloss, glows
layout(location = 5) in ivec4 spot;    // x and z in centimetres, facing, anchor
layout(location = 6) in uvec4 picks;

uniform sampler2D anchors;

struct Posed {
  vec3 local;    // from the anchor
  vec3 anchor;   // the chunk's or the model's position, as the mode computes it
  vec3 hall;     // the anchor in hall space, for light alone
  vec2 pattern;  // what patterns are keyed to
  vec3 normal;
};

vec3 rotate(vec4 quaternion, vec3 v) {
  return v + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, v) + quaternion.w * v);
}

// A quarter turn for each step of the facing. It only swaps and negates, so it is exact.
vec3 face(vec3 v) {
  vec2 turned = (spot.z & 1) == 0 ? v.xz : vec2(v.z, -v.x);
  turned = (spot.z & 2) == 0 ? turned : -turned;
  return vec3(turned.x, v.y, turned.y);
}

Posed pose(vec3 position) {
  ivec2 first = ivec2((spot.w & 63) * 3, spot.w >> 6);
  vec4 anchor = texelFetch(anchors, first, 0);
  vec4 hall = texelFetch(anchors, first + ivec2(1, 0), 0);
  vec4 rotation = texelFetch(anchors, first + ivec2(2, 0), 0);
  vec3 local = rotate(rotation, face(position)) + vec3(spot.x, 0, spot.y) / 100.0;
  return Posed(local, anchor.xyz, hall.xyz, local.xz + vec2(anchor.w, hall.w),
               rotate(rotation, face(model_normal.xyz)));
}
