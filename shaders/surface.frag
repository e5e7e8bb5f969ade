uniform sampler2DArray sheets;

in vec3 uv;
in vec4 light;
out vec4 colour;

void main() {
  colour = to_screen(decode(texture(sheets, uv).rgb) * light.rgb + haze_colour * light.a);
}
