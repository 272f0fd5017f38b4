uniform sampler2D slimeShadow;
uniform float slimeOpacity;

in vec3 slimeShadowPlace;

// The slime's shadow takes its colour, with a bright heart where the light is focused.
vec3 sunThroughSlime()
{
    float thickness = textureLod(slimeShadow, slimeShadowPlace.xy, 0.0).r;
    float behind = dot(slimeBall.xyz - worldPosition, toSun) / slimeBall.w;
    float cover = smoothstep(0.03, 0.16, thickness) * clamp(2.0 + 3.0 * behind, 0.0, 1.0);
    float passed = (1.15 - slimeOpacity) * (0.35 + 1.5 * thickness * thickness);
    return mix(vec3(1.0), slimeColour * slimeColour * passed, cover);
}

void main()
{
    shadeLevel(sunThroughSlime());
}
