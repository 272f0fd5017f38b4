in vec3 position; // a corner of the screen

out vec3 ray;

void main()
{
    vec4 ahead = cameraInverse * vec4(position.xy, 0.999, 1.0);
    ray = ahead.xyz / ahead.w - cameraPosition;
    gl_Position = vec4(position.xy, 1.0, 1.0);
}
