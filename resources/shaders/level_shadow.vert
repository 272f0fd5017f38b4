in vec3 position;

void main()
{
    gl_Position = levelShadowMatrix * vec4(position, 1.0);
}
