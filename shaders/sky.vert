flat out vec3 zenith_colour;
flat out float cloudiness;

void main() {
  place_belt();
  float thin_air = altitude / (altitude + 15000.0);
  zenith_colour = mix(vec3(0.1, 0.26, 0.68), vec3(0.004, 0.012, 0.09), thin_air);
  cloudiness = 1.0 - smoothstep(4000.0, 9000.0, altitude);
}
