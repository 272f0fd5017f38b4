#include "model/project/picture.h"

#include "model/text/spelling.h"

namespace slimewright {

std::string Picture::endingOf(const std::string& name)
{
    for (const std::string_view ending : endings) {
        if (lowerCase(name).ends_with(ending)) {
            return name.substr(name.size() - ending.size());
        }
    }
    return {};
}

const Description<Picture>& describe(const Picture& /*picture*/)
{
    static const Description<Picture> description;
    return description;
}

} // namespace slimewright
