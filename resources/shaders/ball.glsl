// This is put before each fragment shader that goes with ball.vert.

in vec2 corner;
flat in vec4 ballPlace;
flat in vec4 ballTint;
flat in mat3 ballAxes;

out vec4 fragment;

// Sets the fragment's depth, and gives its normal and how much of the pixel the ball covers.
vec4 roundTheBall()
{
    float fromCentre = length(corner);
    float cover = clamp((1.0 - fromCentre) / max(fwidth(fromCentre), 1e-5), 0.0, 1.0);
    vec3 normal = ballAxes * vec3(corner, sqrt(max(0.0, 1.0 - fromCentre * fromCentre)));
    vec4 clip = cameraMatrix * vec4(ballPlace.xyz + normal * ballPlace.w, 1.0);
    gl_FragDepth = cover > 0.0 ? 0.5 + 0.5 * clip.z / clip.w : 1.0;
    return vec4(normal, cover);
}
