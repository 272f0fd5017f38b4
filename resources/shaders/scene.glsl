#version 330 core

// This is put before every shader. Lighting is in linear colour, with a square for the gamma.

uniform mat4 cameraMatrix; // from the world to clip space
uniform mat4 cameraInverse;
uniform vec3 cameraPosition;
uniform vec3 toSun;
uniform mat4 levelShadowMatrix; // from the world to the sun's clip space round the camera's target
uniform mat4 slimeShadowMatrix; // the same, round the slime
uniform vec3 slimeColour;       // sRGB

const vec3 sunLight = vec3(0.66, 0.60, 0.48);
const vec3 skyLight = vec3(0.44, 0.50, 0.62);
const vec3 bouncedLight = vec3(0.40, 0.35, 0.31);
const vec3 hazeColour = vec3(0.87, 0.92, 0.96);   // sRGB
const vec3 zenithColour = vec3(0.33, 0.60, 0.93); // sRGB

vec3 ambientLight(vec3 normal)
{
    return mix(bouncedLight, skyLight, 0.5 + 0.5 * normal.y);
}

// In sRGB.
vec3 skyColour(vec3 direction)
{
    float height = abs(direction.y);
    vec3 away = direction.y > 0.0 ? zenithColour : vec3(0.62, 0.74, 0.88);
    return mix(hazeColour, away, height / (height + 0.22));
}

vec3 textureSpace(mat4 toClipSpace, vec3 position)
{
    return 0.5 + 0.5 * (toClipSpace * vec4(position, 1.0)).xyz;
}

// 1 in full sun. Shadows fade out toward the edge of the map.
float sunlitShare(sampler2DShadow map, vec3 place)
{
    vec2 fromMiddle = abs(place.xy - 0.5);
    float beyond = clamp(20.0 * max(fromMiddle.x, fromMiddle.y) - 9.0, 0.0, 1.0);
    return max(textureLod(map, place, 0.0), beyond);
}
