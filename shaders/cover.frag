out vec4 colour;

void main() {
  colour = vec4(gl_FragCoord.xy * 0.001, 0.5, 1.0);
}
