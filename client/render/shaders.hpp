// The GLSL 1.20 of every surface. Software OpenGL pays for each operation in each pixel, so lights
// and fog are worked out at the corners, and a pixel has one texture look-up and its tone.
// RELIEF, PICTURE, SKIN or SOLID is defined before it, with LIGHTS and BONES.
#pragma once

namespace hollowgate::render {

/// Places a corner, and adds the moving lights to the fixed ones.
constexpr const char* vertex_shader = R"(
attribute vec3 position, normal, own_tint, own_light, next_position;
attribute vec4 uv_slant, own_grain, finish;
uniform mat4 to_screen;
uniform vec3 eye;
uniform float flicker;
uniform vec2 fog;  // Where it hides everything, and one over how deep it is.
uniform int light_count;
uniform vec4 light_places[LIGHTS];  // w is one over the square of the reach.
uniform vec4 light_colours[LIGHTS];
uniform vec3 fixed_light, fixed_way, dye, ember;
uniform float flash, frost, blend;
varying vec3 tint, light;
varying vec4 spot;  // uv, and then a relief's slant, or a solid's gloss and reflection.
varying float clear;
#if defined(SOLID)
uniform mat4 bones[BONES];
varying vec4 grain;
varying float head_on;
#else
uniform mat4 bones[1];
#endif

void main() {
#if defined(SOLID)
    mat4 bone = bones[int(finish.w)];
#else
    mat4 bone = bones[0];
#endif
    vec3 facing = normalize(mat3(bone) * normal);
#if defined(SKIN)
    vec4 place = bone * vec4(mix(position, next_position, blend), 1.0);
    // A skin has its shadows painted on, so it is never left wholly dark.
    light = vec3(0.3);
    tint = mix(vec3(1.0), vec3(0.9, 1.9, 3.0), frost);
#else
    vec4 place = bone * vec4(position, 1.0);
    light = own_light * flicker;
    tint = own_tint;
#endif
#if defined(SOLID)
    tint *= mix(vec3(1.0), dye, finish.y) * mix(vec3(1.0), ember, finish.z);
    tint = mix(tint, vec3(0.3, 0.62, 1.0), 0.6 * frost) + 0.16 * flash;
#endif
#if defined(SOLID) || defined(SKIN)
    light += fixed_light * (1.0 + 0.85 * dot(facing, fixed_way)) * flicker;
    light += 2.5 * flash + 0.35 * frost;
#elif defined(PICTURE)
    light = light * 0.6 + 0.12;
#endif
    // The lights' slants are averaged by their strengths.
    vec3 right = vec3(facing.z + abs(facing.y), 0.0, -facing.x);
    vec3 down = cross(right, facing);
    vec2 slant = 1.3 * uv_slant.zw * light.r;
    for (int i = 0; i < light_count; ++i) {
        vec3 to_light = light_places[i].xyz - place.xyz;
        float square = dot(to_light, to_light);
        float fade = max(1.0 - square * light_places[i].w, 0.0) / (1.0 + 0.45 * square);
        vec3 way = to_light * inversesqrt(square + 0.01);
        float square_on = dot(facing, way);
        // Some light wraps round, for the middle of a face that is nearer to it than any corner.
        vec3 arriving = light_colours[i].rgb * fade * step(0.0, square_on);
        light += arriving * mix(square_on, 1.0, 0.35 / (1.0 + square));
        slant += arriving.r * vec2(dot(way, right), dot(way, down));
    }
    spot = vec4(uv_slant.xy, slant / max(light.r, 0.01));
#if defined(SOLID)
    vec3 view = normalize(eye - place.xyz);
    head_on = dot(facing, view);
    spot.zw = vec2(finish.x, reflect(-view, facing).y);
    grain = own_grain;
#endif
    clear = clamp((fog.x - distance(eye, place.xyz)) * fog.y, 0.0, 1.0);
    clear *= 0.45 + 0.55 * clear;
    gl_Position = to_screen * place;
})";

/// Gives a surface its relief, or its grain and shine, then fog. Colours are linear until the
/// square root.
constexpr const char* fragment_shader = R"(
uniform sampler2D surface;
uniform vec3 haze;
varying vec3 tint, light;
varying vec4 spot;
varying float clear;
#if defined(SOLID)
varying vec4 grain;
varying float head_on;
#endif

void main() {
    vec4 texel = texture2D(surface, spot.xy);
    vec3 lit = light;
    vec3 shine = vec3(0.0);
#if defined(RELIEF)
    vec3 albedo = mix(tint, vec3(0.16, 0.3, 0.09), texel.a) * texel.r;
    lit *= max(1.0 + dot(texel.gb * 2.0 - 1.0, spot.zw), 0.2);
#elif defined(SOLID)
    float rough = dot(texel - 0.5, grain);
    vec3 albedo = tint * (1.0 + 1.7 * rough);
    // Metal mirrors a band of torchlight over the horizon, and a dark floor under it.
    float mirrored = spot.w + 0.7 * rough;
    float band = smoothstep(-0.05, 0.3, mirrored) * smoothstep(1.0, 0.35, mirrored);
    shine = spot.z * (min(light, 0.8) + 0.1) * (sqrt(tint) * 0.8 + 0.05) * band * (1.0 + rough);
    float edge = 1.0 - clamp(head_on, 0.0, 1.0);
    lit += vec3(0.14, 0.2, 0.36) * edge * edge;
#else
    vec3 albedo = texel.rgb * texel.rgb * tint;
#endif
    // A volley of fireballs brightens the walls without bleaching them.
    vec3 colour = albedo * lit / (0.92 + 0.22 * lit.r) + shine;
    colour = sqrt(colour / (1.0 + 0.5 * colour));
    colour *= 0.66 + 0.6 * colour;
    gl_FragColor = vec4(mix(haze, colour, clear), 1.0);
})";

/// Places a corner of a Spot.
constexpr const char* spot_vertex_shader = R"(
attribute vec3 position;
attribute vec2 uv_slant;
attribute vec4 own_tint;
uniform mat4 to_screen;
varying vec2 out_from_middle;
varying vec4 tint;

void main() {
    out_from_middle = uv_slant;
    tint = clamp(own_tint, 0.0, 1.0);
    gl_Position = to_screen * vec4(position, 1.0);
})";

/// Fades a Spot towards its rim, which costs less than a look-up would.
constexpr const char* spot_fragment_shader = R"(
varying vec2 out_from_middle;
varying vec4 tint;

void main() {
    float fade = max(1.0 - length(out_from_middle), 0.0);
    gl_FragColor = vec4(tint.rgb * fade, tint.a * (2.0 - fade) * min(3.0 * fade, 1.0)) * fade;
})";

}  // namespace hollowgate::render
