void main()
{
    placeLevelVertex();
}
