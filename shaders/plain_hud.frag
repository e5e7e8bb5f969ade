// What hud.frag draws for a shape that is not text or a picture, without the cost of reading white.

in vec4 tint;
out vec4 colour;

void main() {
  colour = tint;
}
