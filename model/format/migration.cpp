#include "model/format/migration.h"

#include "model/format/asset_text.h"
#include "model/format/canonical_json.h"
#include "model/format/json_node.h"

#include <fmt/format.h>

namespace slimewright {
namespace {

constexpr auto versionKey = "formatVersion";

/// In format 1 every swarm ran on Bullet, and was tuned on it.
Result<> keepSwarmsOnBullet(Files& files)
{
    for (auto& [path, text] : files) {
        // The loader reports a file that it cannot read, at the place that it has on disk.
        if (!path.starts_with("slimes/") || !parseAsset(text, Slime{})) {
            continue;
        }
        if (auto slime = nlohmann::ordered_json::parse(text); slime.value("body", "") == "swarm") {
            slime["swarm"]["solver"] = "bullet";
            text = canonicalText(slime);
        }
    }
    return {};
}

} // namespace

std::span<const Migration> releasedMigrations()
{
    static const std::vector<Migration> migrations = {keepSwarmsOnBullet};
    return migrations;
}

std::optional<int> formatVersionOf(const Files& files)
{
    const auto manifest = files.find(fileOf(AssetKind::Manifest, ""));
    if (manifest == files.end()) {
        return std::nullopt;
    }
    const Result<nlohmann::json> json = parseJsonObject(manifest->second);
    return json ? wholeFrom(json->value(versionKey, nlohmann::json())) : std::nullopt;
}

Result<Files> migrated(Files files, std::span<const Migration> migrations)
{
    for (int version = formatVersionOf(files).value_or(0);
         version >= 1 && version <= std::ssize(migrations); ++version) {
        if (Result<> done = migrations[static_cast<std::size_t>(version - 1)](files); !done) {
            done.error().cause +=
                fmt::format(" So it cannot be brought from format {} to {}.", version, version + 1);
            return done.error();
        }
        std::string& text = files.at(fileOf(AssetKind::Manifest, ""));
        auto manifest = nlohmann::ordered_json::parse(text);
        manifest[versionKey] = version + 1;
        text = canonicalText(manifest);
    }
    return files;
}

} // namespace slimewright
