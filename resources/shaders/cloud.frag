in vec2 corner;
in float aboveBase;

out vec4 fragment;

void main()
{
    float cover = (1.0 - smoothstep(0.94, 1.0, length(corner))) * smoothstep(0.0, 0.003, aboveBase);
    vec3 colour = mix(vec3(0.86, 0.91, 0.98), vec3(1.0), smoothstep(0.0, 0.035, aboveBase));
    fragment = vec4(colour, 1.0) * cover;
}
