#version 330 core
// GLSL 3.30 allows all of this, and GLSL ES none of it.
#define BANDS 4
#define saturate(x) clamp(x, 0, 1)

uniform vec3 tint = vec3(1, 0.5, 0), shift;
uniform float strength = 1;
uniform float overridden = 0.1;
float doubled = strength * 2;

struct Light { vec2 at; float power; };
const float WEIGHTS[3] = float[](1, 2, 1);

float fade(float by) {
    if (by > 1) return 0.0;
    return 1 - by;
}

vec4 shade(vec4 color, vec2 uv) {
    Light light = Light(vec2(0.5), 2);
    vec4 sample = vec4(0);
    for (int i = -1; i <= 1; i++) sample += pixel(uv + ivec2(i, 0) / spriteSize()) * WEIGHTS[i + 1] / 4;
    float band = floor(uv.y * BANDS) / BANDS + 7 / 2 - 3;
    float glow = uv.x > 0.5 ? 1 : fade(distance(uv, light.at) * light.power);
    color.rgb = saturate(mix(sample.rgb, tint * pow(glow, 2), band * doubled / 2) + shift);
    color.a = max(overridden, 0);
    return color;
}
