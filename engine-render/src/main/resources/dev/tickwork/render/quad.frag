// Colours are premultiplied by alpha throughout. A game's shader is appended to this file.
#ifdef GL_ES
precision highp float;
precision highp int;
precision highp sampler2D;
#endif

uniform sampler2D tw_texture;
uniform bool tw_nearest;

in vec3 tw_at;
flat in vec4 tw_bounds;
flat in vec4 tw_tint;
flat in vec4 tw_how;
out vec4 tw_out;

// Blends neighbouring texels across one device pixel only, and never reads outside the sprite.
vec4 tw_sample(vec2 at) {
#ifdef TW_UNMAGNIFIED
    vec2 sharp = at;
#else
    vec2 seam = floor(at + 0.5);
    vec2 sharp = tw_nearest ? floor(at) + 0.5 : seam + clamp((at - seam) * tw_how.zw, -0.5, 0.5);
#endif
    return textureLod(tw_texture, clamp(sharp, tw_bounds.xy, tw_bounds.zw) / vec2(textureSize(tw_texture, 0)), 0.0);
}

#ifdef TW_SHAPES
float tw_coverage(bool triangle) {
    vec2 beyond = abs(tw_at.xy) - tw_bounds.xy + tw_bounds.z;
    vec2 corner = max(beyond, 0.0);
    float reach = length(corner);
    vec2 normal = reach > 0.0 ? corner / reach : beyond.x > beyond.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
    float perPixel = triangle ? 1.0 : length(normal * vec2(1.0, tw_how.w));
    float outside = triangle
        ? max(tw_at.x, max(tw_at.y, tw_at.z))
        : reach + min(max(beyond.x, beyond.y), 0.0) - tw_bounds.z;
    vec2 covered = clamp(0.5 - vec2(outside, outside + tw_bounds.w) / perPixel, 0.0, 1.0);
    return min(covered.x - covered.y, 2.0 * min(tw_bounds.x, tw_bounds.y / tw_how.w));
}
#endif

#ifdef TW_CUSTOM
vec2 spriteSize() {
    return tw_bounds.zw - tw_bounds.xy + 1.0;
}

vec4 pixel(vec2 uv) {
    vec4 color = tw_sample(tw_bounds.xy - 0.5 + uv * spriteSize());
    return vec4(color.rgb / max(color.a, 1e-6), color.a);
}

vec4 shade(vec4 color, vec2 uv);
#endif

#ifdef TW_STAMPS
void main() {
    tw_out = tw_sample(tw_at.xy) * tw_tint;
}
#else
void main() {
    bool adds = tw_how.x > 3.5;
    float kind = adds ? tw_how.x - 4.0 : tw_how.x;
#ifdef TW_CUSTOM
    vec2 uv = (tw_at.xy - tw_bounds.xy + 0.5) / spriteSize();
    vec4 color = clamp(shade(pixel(uv), uv), 0.0, 1.0);
    color.rgb *= color.a;
#else
    vec4 color = tw_sample(tw_at.xy);
    color = kind > 0.5 ? vec4(1.0) : color;
#endif
#ifdef TW_SHAPES
    if (kind > 1.5) {
        color = vec4(tw_coverage(kind > 2.5));
    }
#endif
    color *= tw_tint;
    tw_out = vec4(mix(color.rgb, vec3(color.a), tw_how.y), adds ? 0.0 : color.a);
}
#endif
