vec4 shade(vec4 color, vec2 uv) {
    color.r *= 2;
    return colour;
}
