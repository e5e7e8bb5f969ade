// What hud.frag draws where the atlas is white, without the cost of reading it.

in vec4 tint;
out vec4 colour;

void main() {
  colour = tint;
}
