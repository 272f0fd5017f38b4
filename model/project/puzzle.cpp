#include "model/project/puzzle.h"

namespace slimewright {

const Description<Puzzle>& describe(const Puzzle& /*puzzle*/)
{
    static const Description<Puzzle> description = Description<Puzzle>().add(
        "Puzzle",
        {field("title", &Puzzle::title).label("Title").help("What a collection calls it."),
         field("author", &Puzzle::author).label("Author").help("Who is to be credited for it.")});
    return description;
}

} // namespace slimewright
