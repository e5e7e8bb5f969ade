uniform sampler2DArray sheets;

in vec2 uv;
flat in float sheet;
out vec4 colour;

// Most faces are seen at a slant, which plain mipmaps blur more than they need to.
vec3 sheet_at(vec2 at) {
  return texture(sheets, vec3(at, sheet), -0.3).rgb;
}

#if LIGHT

uniform sampler2D concrete;

in vec3 local;
centroid in vec3 p;
centroid in vec2 pattern;
centroid in vec3 normal;
centroid in vec4 albedo;
flat in vec3 material;

// Takes the sheet's brightness for a height, so that seams sink in and creases stand out.
vec3 embossed(vec3 flat_normal, float height, float depth_m) {
  vec2 rise = vec2(sheet_at(uv + dFdx(uv)).g, sheet_at(uv + dFdy(uv)).g) - height;
  vec3 across = cross(dFdy(local), flat_normal);
  vec3 up = cross(flat_normal, dFdx(local));
  float area = dot(dFdx(local), across);
  vec3 slope = (rise.x * across + rise.y * up) * (depth_m * sign(area) / max(abs(area), 1e-12));
  return normalize(flat_normal - slope / (1.0 + length(slope)));
}

void main() {
  vec3 texel = sheet_at(uv);
  float mottle = 2.0 * texture(concrete, uv * 1.5 + 0.11 * (local.xz + local.y)).r - 1.0;
  vec3 flat_normal = normalize(normal);
  vec3 lit = shade(albedo.rgb * decode(texel) * (1.0 + 0.7 * mottle),
                   embossed(flat_normal, texel.g, 0.035 * material.y), albedo.a,
                   material.x * (1.0 + mottle), p, pattern,
                   sunlight(p, pattern, flat_normal, albedo.a));
  colour = through_air(material.z > 0.5 ? albedo.rgb * decode(texel) * material.z : lit, air_at(p - eye_in_hall));
}

#else

in vec3 gain;
in vec3 lift;
flat in float opacity;

void main() {
  colour = vec4(sheet_at(uv) * gain + lift, ROOF == ROOF_SHUT ? 1.0 : opacity);
}

#endif
