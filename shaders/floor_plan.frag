// The floor from above the roof, where it fills the view and its finish is too fine to see.

void main() {
  vec3 lit = painted(min(p.xz, 32.0 - p.xz), fwidth(p.xz) + 1e-5) * floor_light() * unshaded();
  colour = to_screen(mix(lit, haze_colour, haze_amount(p - eye_local)));
}
