in vec3 ray;

out vec4 fragment;

void main()
{
    fragment = vec4(skyColour(normalize(ray)), 1.0);
}
