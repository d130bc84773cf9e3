// The GLSL 1.20 that lights a maze. It is kept to one texture look-up and a few lights a pixel,
// so that software OpenGL keeps up. RELIEF, PICTURE or PLAIN is defined before it.
#pragma once

namespace hollowgate::scenes::labyrinth {

/// How many moving lights a pixel gets.
constexpr std::size_t moving_lights = 4;

/// Passes a Vertex on. Its fields come in the fixed pipeline's attributes.
constexpr const char* vertex_shader = R"(
varying vec3 position, normal, tint, light;
varying vec4 uv_slant;

void main() {
    position = gl_Vertex.xyz;
    normal = gl_Normal;
    tint = gl_Color.rgb;
    uv_slant = gl_MultiTexCoord0;
    light = gl_MultiTexCoord1.rgb;
    gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
})";

/// Adds the moving lights to the baked ones, then fog. Colours are linear until the square root.
constexpr const char* fragment_shader = R"(
uniform sampler2D surface;
uniform vec3 eye;
uniform float flicker;
uniform vec2 fog;  // Where it hides everything, and one over how deep it is.
uniform vec4 light_places[LIGHTS];  // w is one over the square of the reach.
uniform vec3 light_colours[LIGHTS];
varying vec3 position, normal, tint, light;
varying vec4 uv_slant;

void main() {
    vec3 to_eye = eye - position;
    float distance = length(to_eye);
    vec3 facing = normal;
    vec3 albedo = tint;
    vec3 lit = light * flicker;
    vec3 shine = vec3(0.0);
#if defined(RELIEF)
    vec4 texel = texture2D(surface, uv_slant.xy);
    vec2 slope = texel.gb * 2.0 - 1.0;
    vec3 right = vec3(normal.z + abs(normal.y), 0.0, -normal.x);
    facing += right * slope.x + cross(right, normal) * slope.y;
    albedo = mix(tint, vec3(0.16, 0.3, 0.09), texel.a) * texel.r;
    lit *= max(1.0 + 1.3 * dot(slope, uv_slant.zw), 0.2);
#elif defined(PICTURE)
    albedo = texture2D(surface, uv_slant.xy).rgb;
    albedo *= albedo;
    lit = lit * 0.6 + 0.12;
#else
    facing = normalize(normal);
    float head_on = max(dot(facing, to_eye) / distance, 0.0);
    float rim = (1.0 - head_on) * (1.0 - head_on);
    // Metal mirrors a band of torchlight over the horizon, and a dark floor under it.
    float mirrored = reflect(-to_eye / distance, facing).y;
    float band = smoothstep(0.0, 0.3, mirrored) * smoothstep(1.0, 0.4, mirrored);
    shine = uv_slant.x * ((light + 0.12) * band * 0.55 + vec3(0.3, 0.24, 0.17) * pow(head_on, 40.0));
    lit += vec3(0.12, 0.17, 0.3) * rim;
#endif
    for (int i = 0; i < LIGHTS; ++i) {
        vec3 to_light = light_places[i].xyz - position;
        float square = dot(to_light, to_light);
        float fade = max(1.0 - square * light_places[i].w, 0.0) / (1.0 + 0.45 * square);
        lit += light_colours[i] * fade * max(dot(facing, to_light) * inversesqrt(square), 0.0);
    }
    // A volley of fireballs brightens the walls without bleaching them.
    vec3 colour = albedo * lit / (0.92 + 0.22 * lit.r) + shine;
    colour = sqrt(colour / (1.0 + 0.5 * colour));
    colour *= 0.66 + 0.6 * colour;
    float clear = clamp((fog.x - distance) * fog.y, 0.0, 1.0);
    gl_FragColor = vec4(mix(FOG, colour, clear * (0.45 + 0.55 * clear)), 1.0);
})";

}  // namespace hollowgate::scenes::labyrinth
