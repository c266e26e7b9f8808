// Makes the four corners of each quad from its words, whose layout DrawCall.java gives.
#ifndef TW_FETCH
layout(location = 0) in uvec4 tw_words0;
layout(location = 1) in uvec4 tw_words1;
layout(location = 2) in uvec4 tw_words2;
#define TW_FETCH(third) (third == 0 ? tw_words0 : third == 1 ? tw_words1 : tw_words2)
#endif

uniform vec3 tw_spaces[3]; // for the world, the screen and device pixels: left, top, device pixels per unit
uniform vec4 tw_surface;   // the viewport's left and top, then the surface's width and height, in device pixels
uniform float tw_down;     // 1 where rows are stored from the top, -1 in a window

out vec3 tw_at;            // a texel, a point from a box's centre, or the distances to a triangle's sides
flat out vec4 tw_bounds;   // the texels' rectangle, or a box's half size, radius and outline
flat out vec4 tw_tint;     // premultiplied
flat out vec4 tw_how;      // the kind (plus 4 to add light), the flash, then device pixels per texel or a box's aspect

const uint FARTHEST = 0x58635FA9u; // the bits of 1e15; infinity and NaN lie above
const float TURN = 6.28318531;
const float TURNS_PER_RADIAN = 0.15915494309;

void main() {
#ifdef TW_STAMPS
    // As Stamp.expand does. The flags are constant, so the compiler drops all that stamps do not use.
    uvec2 place = TW_FETCH(0).xy;
    uvec2 look = TW_FETCH(1).xy;
    uvec4 c = uvec4(TW_FETCH(2).xy, 0u, 0u);
    vec2 extent = vec2(c.y & 0xFFFFu, c.y >> 16);
    vec2 centre = (look.x << 1) == 0u ? vec2(0.0) : extent * 0.5;
    uvec4 a = floatBitsToUint(vec4(uintBitsToFloat(place) + centre, -centre));
    uvec4 b = uvec4(floatBitsToUint(vec3(extent, uintBitsToFloat(look.x) * TURNS_PER_RADIAN)), look.y);
#else
    uvec4 a = TW_FETCH(0);
    uvec4 b = TW_FETCH(1);
    uvec4 c = TW_FETCH(2);
#endif
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    vec2 pivot = uintBitsToFloat(a.xy);
    vec2 offset = uintBitsToFloat(a.zw);
    vec2 size = uintBitsToFloat(b.xy);
    uint kind = c.w & 3u;
    uint spaceIndex = (c.w >> 2) & 3u;
    vec3 space = spaceIndex == 0u ? tw_spaces[0] : spaceIndex == 1u ? tw_spaces[1] : tw_spaces[2];

    // Quarter turns are made exact, so that turned tiles still meet.
    float turns = fract(uintBitsToFloat(b.z));
    bool aligned = abs(turns * 4.0 - round(turns * 4.0)) < 1e-5;
    vec2 axis = vec2(cos(turns * TURN), sin(turns * TURN));
    axis = aligned ? round(axis) : axis;

    vec2 outward = (corner * 2.0 - 1.0) * sign(size);
    vec2 pixels = abs(size) * space.z;
    vec2 local = offset + corner * size;

    vec2 origin = vec2(c.x & 0xFFFFu, c.x >> 16);
    vec2 texels = vec2(c.y & 0xFFFFu, c.y >> 16);
    vec2 flip = vec2((c.w >> 4) & 1u, (c.w >> 5) & 1u);
    vec2 density = pixels / max(texels, 1.0);
    tw_at = vec3(origin + abs(corner - flip) * texels, 0.0);
    tw_bounds = vec4(origin + 0.5, origin + texels - 0.5);
    tw_how = vec4(kind + ((c.w >> 4) & 4u), float((c.w >> 8) & 255u) / 255.0, max(density, 1.0));

    // Neighbours at awkward fractions can miss each other by a rounding error, so those grow by about that much.
    bool awkward = fract(vec4(pivot + offset, size) * 16.0) != vec4(0.0);
    vec2 margin = awkward ? vec2(max(abs(pivot.x), abs(pivot.y)) * 2.5e-7 + 1e-4) : vec2(0.0);

#ifdef TW_SHAPES
    if (kind >= 2u) {
        margin = vec2(1.0 / space.z); // room for the soft edge
        vec3 form = uintBitsToFloat(c.xyz);
        vec2 point = corner * pixels + (corner * 2.0 - 1.0);
        if (kind == 2u) {
            vec2 squash = vec2(1.0, 1.0 / form.z);
            tw_at = vec3((point - pixels * 0.5) * squash, 0.0);
            tw_bounds = vec4(pixels * 0.5 * squash, form.xy * space.z);
            tw_how.w = squash.y;
        } else {
            vec2 apex = vec2(form.x * pixels.x, pixels.y);
            vec2 end = vec2(pixels.x, 0.0);
            tw_at = vec3(
                -point.y,
                dot(point, normalize(vec2(-apex.y, apex.x))),
                dot(point - end, normalize(vec2(apex.y, end.x - apex.x))));
            tw_bounds = vec4(pixels * 0.5, 0.0, form.y * space.z);
            tw_how.w = 1.0;
        }
    }
#endif

    local += outward * margin;
    vec2 placed = pivot + vec2(local.x * axis.x - local.y * axis.y, local.x * axis.y + local.y * axis.x);
    vec2 device = (placed - space.xy) * space.z;

    // At a whole magnification, texels land on pixels exactly. The odd threshold keeps clear of common fractions.
    bool whole = all(lessThan(abs(density - max(round(density), 1.0)), vec2(1e-4)));
    whole = (c.w & 128u) != 0u || whole;
    device = aligned && kind == 0u && whole ? floor(device + 0.503) : device;
    device += tw_surface.xy;
    device = aligned && kind == 1u ? clamp(device, vec2(-1.0), tw_surface.zw + 1.0) : device;

    vec4 color = vec4((b.w >> 16) & 255u, (b.w >> 8) & 255u, b.w & 255u, b.w >> 24) / 255.0;
    tw_tint = vec4(color.rgb * color.a, color.a);

    uvec4 largest = max(a & 0x7FFFFFFFu, b.xyzz & 0x7FFFFFFFu);
    bool sane = all(lessThan(largest, uvec4(FARTHEST)));
    vec2 clip = (device * 2.0 / tw_surface.zw - 1.0) * vec2(1.0, tw_down);
    gl_Position = vec4(sane ? clip : vec2(2.0), 0.0, 1.0);
}
