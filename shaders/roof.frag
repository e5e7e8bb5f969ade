// Ribbed decking on purlins, with a skylight over each row.

uniform vec3 eye_local;

in vec3 p;
out vec4 colour;

// Fades a repeating pattern to its mean before it gets fine enough to shimmer.
vec2 settled(vec2 cover, vec2 mean, vec2 width, float pitch) {
  return mix(cover, mean, min(width * (1.5 / pitch), 1.0));
}

void main() {
  vec2 width = fwidth(p.xz) + 1e-5;
  vec2 from_skylight = from_grid(p.xz - vec2(4.0, 0.0), aisle_pitch);
  vec2 pane = line_cover(from_skylight * vec2(1.0, 0.33), 0.9, width * vec2(1.0, 0.33));
  pane = settled(pane, vec2(0.22, 0.68), width, 2.0 * aisle_pitch);

  vec2 spill = 1.0 / (1.0 + from_skylight * from_skylight * vec2(0.3, 0.06));
  vec2 ribs = settled(abs(from_grid(p.xz, 0.5)) * 4.0, vec2(0.5), width, 0.5);
  vec3 deck = vec3(0.026, 0.034, 0.05) * (0.75 + 0.5 * ribs.x) * (0.7 + 2.4 * spill.x * spill.y);

  vec2 bars = line_cover(from_grid(p.xz, 4.0 / 3.0), 0.04, width);
  bars = settled(bars, vec2(0.06), width, 4.0 / 3.0);
  vec3 lit = mix(deck, sky_colour * 1.05, pane.x * pane.y) * (1.0 - 0.75 * max(bars.x, bars.y));
  colour = to_screen(mix(lit, haze_colour, haze_amount(p - eye_local)));
}
