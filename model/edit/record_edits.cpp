#include "model/edit/record_edits.h"

#include "model/text/spelling.h"

#include <fmt/format.h>

#include <cctype>
#include <random>

namespace slimewright {
namespace {

/// Ids must differ between people and runs, so unlike all else they come from no seed.
std::string newObjectId()
{
    std::random_device device;
    return fmt::format("{:06x}{:06x}", device() & 0xffffffU, device() & 0xffffffU);
}

/// Letter case is ignored, since some file systems ignore it.
bool isTaken(const std::string& name, const std::vector<std::string>& names)
{
    return std::ranges::any_of(
        names, [&](const std::string& other) { return lowerCase(other) == lowerCase(name); });
}

/// `wanted`, or else the same with the lowest number after it that is free.
std::string freeName(const std::string& wanted, char separator,
                     const std::vector<std::string>& names)
{
    const std::size_t lastLetter = wanted.find_last_not_of("0123456789");
    const bool isNumbered = lastLetter != std::string::npos && wanted[lastLetter] == separator;
    const std::string stem = isNumbered ? wanted.substr(0, lastLetter) : wanted;
    std::string name = wanted;
    for (int number = 2; isTaken(name, names); ++number) {
        name = fmt::format("{}{}{}", stem, separator, number);
    }
    return name;
}

Edit addAsset(const Project& project, const Address& wanted, PutAsset::AnyAsset asset)
{
    const Address address{wanted.kind,
                          freeName(wanted.asset, '-', assetKeys(project, wanted.kind))};
    return {{PutAsset{address, std::move(asset)}}, address};
}

Result<PutAsset::AnyAsset> copyOfAsset(const Project& project, const Address& address)
{
    if (const Result<> exists = requireAsset(project, address.kind, address.asset); !exists) {
        return exists.error();
    }
    PutAsset::AnyAsset copy;
    forEachCollection(project, [&](AssetKind kind, const auto& assets) {
        if (kind == address.kind) {
            copy = assets.at(address.asset);
        }
    });
    return copy;
}

/// Every field that names the asset, with its value.
std::vector<SetField> referencesTo(const Project& project, const Address& asset)
{
    const std::string noun = nounOf(asset.kind);
    std::vector<SetField> references;
    forEachRecord(project, [&](const Address& address, const auto& record) {
        const auto& description = describe(record);
        for (std::size_t index = 0; index < description.fields().size(); ++index) {
            const Field& field = description.fields()[index];
            if (field.refersTo == noun && description.read(record, index) == Value(asset.asset)) {
                references.push_back({address, field.key, asset.asset});
            }
        }
    });
    return references;
}

Result<> checkNewKey(const Project& project, const Address& address, const std::string& key)
{
    constexpr std::size_t longestKey = 64;
    const auto isAllowed = [](unsigned char byte) {
        return byte >= 0x80 || std::isalnum(byte) != 0 || byte == '-' || byte == '_';
    };
    if (key.empty() || key.size() > longestKey || !std::ranges::all_of(key, isAllowed)) {
        return Error{
            .cause = fmt::format(
                "\"{}\" cannot be the name of a {}, since it is also the name of its file.", key,
                nounOf(address.kind)),
            .cure =
                fmt::format("Use up to {} letters, digits, hyphens and underscores.", longestKey)};
    }
    std::vector<std::string> others = assetKeys(project, address.kind);
    std::erase(others, address.asset);
    if (isTaken(key, others)) {
        return Error{.cause =
                         fmt::format("There is already a {} \"{}\".", nounOf(address.kind), key),
                     .cure = "Choose another name."};
    }
    return {};
}

} // namespace

Edit addLevel(const Project& project)
{
    const Box floor{.size = {60.0, 1.0, 60.0}, .colour = {0xb7c2cf}};
    Level level;
    level.objects = {
        {.id = newObjectId(), .name = "Floor", .position = {0.0, -1.0, 0.0}, .shape = floor},
        {.id = newObjectId(), .name = "Start", .shape = Start{}},
    };
    return addAsset(project, {AssetKind::Level, "level"}, level);
}

Edit addSlime(const Project& project)
{
    return addAsset(project, {AssetKind::Slime, "slime"}, SwarmSlime{});
}

Edit addObject(const Project& project, const std::string& level, LevelObject object)
{
    std::vector<std::string> names;
    if (const auto found = project.levels.find(level); found != project.levels.end()) {
        for (const LevelObject& other : found->second.objects) {
            names.push_back(other.name);
        }
    }
    object.id = newObjectId();
    object.name = freeName(object.name, ' ', names);
    return {{InsertObject{level, names.size(), object}}, {AssetKind::Level, level, object.id}};
}

Result<Edit> duplicateRecord(const Project& project, const Address& address)
{
    if (const LevelObject* object = findObject(project, address)) {
        return addObject(project, address.asset, *object);
    }
    Result<PutAsset::AnyAsset> copy = copyOfAsset(project, address);
    if (!copy) {
        return copy.error();
    }
    return addAsset(project, address, std::move(*copy));
}

Result<Edit> renameRecord(const Project& project, const Address& address, const std::string& name)
{
    if (address.kind == AssetKind::Manifest || !address.object.empty()) {
        return Edit{{SetField{address, "name", name}}, address};
    }
    if (name == address.asset) {
        return Edit{{}, address};
    }
    if (const Result<> allowed = checkNewKey(project, address, name); !allowed) {
        return allowed.error();
    }
    Result<PutAsset::AnyAsset> copy = copyOfAsset(project, address);
    if (!copy) {
        return copy.error();
    }

    const Address renamed{address.kind, name};
    Edit edit{{PutAsset{.address = address}, PutAsset{renamed, std::move(*copy)}}, renamed};
    for (SetField& reference : referencesTo(project, address)) {
        reference.value = name;
        edit.changes.emplace_back(reference);
    }
    return edit;
}

Result<Edit> removeRecord(const Project& project, const Address& address)
{
    if (!address.object.empty()) {
        return Edit{{RemoveObject{address}}, {address.kind, address.asset}};
    }
    if (const Result<> exists = requireAsset(project, address.kind, address.asset); !exists) {
        return exists.error();
    }
    std::vector<std::string> uses;
    for (const SetField& reference : referencesTo(project, address)) {
        uses.push_back(fmt::format(
            "{} ({})", fileOf(reference.address.kind, reference.address.asset), reference.key));
    }
    if (!uses.empty()) {
        return Error{.cause = fmt::format("The {} \"{}\" is used by {}.", nounOf(address.kind),
                                          address.asset, fmt::join(uses, ", ")),
                     .cure = "Point those at another one first."};
    }
    return Edit{{PutAsset{.address = address}}, {}};
}

} // namespace slimewright
