void main()
{
    fragment = itemColour(1.0);
}
