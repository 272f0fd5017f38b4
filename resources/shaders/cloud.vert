in vec3 position; // a corner of a square from -1 to 1
in vec4 ball;     // a puff's direction from the camera, and its radius as an angle
in vec4 tint;     // x: the height of its cloud's flat base

out vec2 corner;
out float aboveBase;

void main()
{
    vec3 right = normalize(cross(ball.xyz, vec3(0.0, 1.0, 0.0)));
    vec3 direction = ball.xyz + ball.w * (position.x * right + vec3(0.0, position.y, 0.0));
    corner = position.xy;
    aboveBase = direction.y - tint.x;
    gl_Position = (cameraMatrix * vec4(direction, 0.0)).xyww;
    gl_Position.z *= 0.999995;
}
