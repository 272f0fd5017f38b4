// A soft patch on the ground under an item, which shows where it lies.

in vec3 position; // a corner of a square from -1 to 1
in vec4 ball;     // the place on the ground, and the radius

out vec2 corner;

void main()
{
    corner = position.xy;
    gl_Position = cameraMatrix * vec4(ball.xyz + vec3(corner.x * ball.w, 0.01, corner.y * ball.w), 1.0);
}
