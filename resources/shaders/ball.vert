// A ball is drawn as a square that faces the camera, and is rounded pixel by pixel.

in vec3 position; // a corner of a square from -1 to 1
in vec4 ball;     // centre and radius
in vec4 tint;

out vec2 corner;
flat out vec4 ballPlace;
flat out vec4 ballTint;
flat out mat3 ballAxes; // right, up, and toward the camera

void main()
{
    vec3 toCamera = normalize(cameraPosition - ball.xyz);
    vec3 right = normalize(cross(vec3(1e-4, 1.0, 0.0), toCamera));
    mat3 axes = mat3(right, cross(toCamera, right), toCamera);
    ballAxes = axes;
    ballPlace = ball;
    ballTint = tint;
    corner = position.xy;
    gl_Position = cameraMatrix * vec4(ball.xyz + axes * vec3(position.xy * ball.w, 0.0), 1.0);
}
