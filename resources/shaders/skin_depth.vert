in vec3 position;

invariant gl_Position;

void main()
{
    gl_Position = cameraMatrix * vec4(position, 1.0);
}
