void main()
{
    shadeLevel(vec3(1.0));
}
