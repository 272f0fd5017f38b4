void main()
{
    fragment = itemColour(0.0);
}
