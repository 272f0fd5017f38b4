#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>

namespace slimewright {

/// Ids must differ between people and runs, so unlike all else they come from no seed.
std::string newObjectId();

/// Hands out names that are not taken. Letter case is ignored, since some file systems ignore it.
class FreeNames {
public:
    /// The separator goes between a name and its number.
    explicit FreeNames(char separator)
        : m_separator(separator)
    {
    }

    void noteTaken(const std::string& name);

    /// `wanted`, or else the same with the lowest number after it that is free.
    std::string take(const std::string& wanted);

private:
    char m_separator;
    std::unordered_set<std::string> m_taken;
    std::unordered_map<std::string, int> m_lastNumbers;
};

/// The text with all that cannot be in an asset's name made into hyphens.
std::string asAssetKey(std::string text);

} // namespace slimewright
