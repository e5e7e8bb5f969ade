// What surface.frag draws at `low` for a face whose sheet is blank, without the cost of reading it.

in vec3 gain;
in vec3 lift;
flat in float opacity;
out vec4 colour;

void main() {
  colour = vec4(gain + lift, ROOF == ROOF_SHUT ? 1.0 : opacity);
}
