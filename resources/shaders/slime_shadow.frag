in vec2 corner;

out vec4 fragment;

// Each sphere adds its swell, so the sum tells how much slime the sun shines through.
void main()
{
    float closeness = max(0.0, 1.0 - dot(corner, corner));
    fragment = vec4(0.17 * closeness * closeness * closeness);
}
