#include "model/check/check_names.h"

#include "model/check/reporter.h"
#include "model/text/portable_names.h"

#include <fmt/format.h>

#include <algorithm>

namespace slimewright {

void checkNames(const Project& project, std::vector<Problem>& problems)
{
    const auto report = [&](const Address& address, const std::string& name,
                            const std::string& why) {
        Reporter(problems, project, address)
            .report(Severity::Warning, "unportable-name", "",
                    {.cause = fmt::format(
                         "The name \"{}\" does not work on every system, since {}.", name, why),
                     .cure = "Rename it. Until then, exports give it another name."});
    };
    const auto asTwinOf = [](const std::string& other) {
        return fmt::format("Windows and macOS cannot tell it from \"{}\"", other);
    };
    for (const AssetKind kind : collectionKinds) {
        const std::vector<std::string> keys = assetKeys(project, kind);
        for (const std::string& key : keys) {
            if (const std::optional<std::string> fault = findUnportability(key)) {
                report({kind, key}, key, *fault);
            }
        }
        for (const auto& [key, other] : caseTwinsAmong(keys)) {
            report({kind, key}, key, asTwinOf(other));
        }
    }
    for (const auto& [name, table] : project.tables) {
        std::vector<std::string> keys;
        std::ranges::transform(table.rows, std::back_inserter(keys), &Row::key);
        for (const auto& [key, other] : caseTwinsAmong(std::move(keys))) {
            report(addressOf(table.kind(), key), key, asTwinOf(other));
        }
    }
}

} // namespace slimewright
