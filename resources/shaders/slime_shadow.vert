uniform float skinReach;

in vec3 position; // a corner of a square from -1 to 1
in vec4 ball;     // centre and radius

out vec2 corner;

void main()
{
    float clipUnitsPerMetre = length(transpose(slimeShadowMatrix)[0].xyz);
    vec2 centre = (slimeShadowMatrix * vec4(ball.xyz, 1.0)).xy;
    corner = position.xy;
    gl_Position = vec4(centre + corner * skinReach * clipUnitsPerMetre, 0.0, 1.0);
}
