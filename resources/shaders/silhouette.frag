in float facing;

out vec4 fragment;

// The slime's colour, with a bright rim.
void main()
{
    float rim = 1.0 - smoothstep(0.15, 0.6, abs(facing));
    float opacity = mix(0.55, 0.95, rim);
    fragment = vec4(mix(slimeColour, vec3(1.0), 0.55 * rim) * opacity, opacity);
}
