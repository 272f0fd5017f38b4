uniform vec4 slimeBall; // centre and radius

in vec3 position;
in vec3 normal;

out float facing;

// The skin is brought toward the camera along the line of sight. So only what stands well before
// the slime hides it, and not the floor or the bars that it touches.
void main()
{
    vec3 toCamera = cameraPosition - position;
    float away = length(toCamera);
    facing = dot(normal, toCamera) / away;

    vec4 place = cameraMatrix * vec4(position, 1.0);
    vec4 nearer = cameraMatrix * vec4(position + toCamera * min(slimeBall.w / away, 0.5), 1.0);
    gl_Position = vec4(place.xy, nearer.z / nearer.w * place.w, place.w);
}
