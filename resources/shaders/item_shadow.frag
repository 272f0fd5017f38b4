in vec2 corner;

out vec4 fragment;

void main()
{
    fragment = vec4(0.05, 0.06, 0.12, 1.0) * 0.36 * (1.0 - smoothstep(0.35, 1.0, length(corner)));
}
