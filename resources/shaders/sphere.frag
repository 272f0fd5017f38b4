// A tint with no alpha is a bubble, which shows only at its rim and its glint.
void main()
{
    vec4 surface = roundTheBall();
    vec3 normal = surface.xyz;
    vec3 light = ambientLight(normal) + sunLight * max(dot(normal, toSun), 0.0);
    float glint = smoothstep(0.93, 0.98, dot(normal, normalize(toSun + ballAxes[2])));
    vec3 colour = sqrt(ballTint.rgb * ballTint.rgb * light + 0.3 * glint);

    float bubble = max(0.25 + 0.75 * dot(corner, corner), glint);
    fragment = mix(vec4(bubble), vec4(colour, 1.0), ballTint.a) * surface.w;
}
