uniform sampler2D concrete;

flat in mat3 to_ray;
flat in vec3 zenith_colour;
flat in float cloudiness;
out vec4 colour;

void main() {
  vec3 ray = normalize(to_ray * vec3(gl_FragCoord.xy, 1.0));
  float height = max(ray.y, 0.0);
  float horizon = mix(0.03, 0.11, cloudiness);  // The haze is a thinner band from above the weather.
  vec3 sky = mix(haze_colour, zenith_colour, (1.0 + horizon) * height / (height + horizon));
#if LIGHT
  // The clouds go by direction alone, as if they were infinitely far.
  vec2 overhead = ray.xz / (height + 0.12);
  float cloud = texture(concrete, overhead * vec2(0.05, 0.11)).r +
                0.5 * texture(concrete, overhead.yx * vec2(0.37, 0.21)).r;
  sky = mix(sky, vec3(1.15, 1.08, 1.0), 0.7 * cloudiness * smoothstep(0.75, 0.88, cloud) * smoothstep(0.0, 0.15, height));
  float away = 1.0 - dot(ray, to_sun);
  sky += sun_colour * (0.012 / (away + 0.012) + 40.0 * (1.0 - smoothstep(1e-4, 2e-4, away)));
#endif
  colour = vec4(to_target(sky), 1.0);
}
