#include "model/exchange/portable_project.h"

#include "model/edit/renaming.h"
#include "model/text/portable_names.h"

namespace slimewright {

std::optional<Project> withPortableNames(const Project& project, Unportable which)
{
    RenamesByNoun renames;
    const auto replace = [&](const std::string& noun, const std::string& key) {
        const std::string ending = noun == nounOf(AssetKind::Picture) ? Picture::endingOf(key) : "";
        renames[noun][key] = digestedName(key) + ending;
    };
    std::map<std::string, std::vector<std::string>> keys;
    forEachNamed(project, [&]<class Record>(const std::string& noun, const std::string& key,
                                            const Record& /*record*/) {
        keys[noun].push_back(key);
        if (which == Unportable::All && !std::is_same_v<Record, Row> && findUnportability(key)) {
            replace(noun, key);
        }
    });
    for (auto& [noun, own] : keys) {
        for (const auto& [key, other] : caseTwinsAmong(std::move(own))) {
            replace(noun, key);
        }
    }
    return renames.empty() ? std::nullopt : std::optional(withRenames(project, renames));
}

} // namespace slimewright
