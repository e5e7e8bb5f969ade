uniform sampler2DArray sheets;

in vec2 uv;
flat in float sheet;
in vec4 light;
out vec4 colour;

void main() {
  vec3 albedo = decode(texture(sheets, vec3(uv, sheet), slant_bias).rgb);
  colour = to_screen(albedo * light.rgb + haze_colour * light.a);
}
