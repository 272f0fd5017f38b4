#include <slimewright/error.h>

namespace slimewright {

std::string Error::message() const
{
    std::string text = file;
    if (!place.empty()) {
        text += text.empty() ? place : ", " + place;
    }
    text += text.empty() ? cause : ": " + cause;
    if (!cure.empty()) {
        text += " " + cure;
    }
    return text;
}

} // namespace slimewright
