uniform float time;

vec4 shade(vec4 color, vec2 uv) {
    return pixel(uv + vec2(0.0, sin(uv.x * 9.0 + time * 4.0) / spriteSize().y));
}
