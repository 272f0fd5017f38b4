#include "model/edit/record_edits.h"

#include "model/edit/naming.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

#include <cctype>
#include <set>

namespace slimewright {
namespace {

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
    if (asAssetKey(key) != key) {
        return Error{
            .cause = fmt::format(
                "\"{}\" cannot be the name of a {}, since it is also the name of its file.", key,
                nounOf(address.kind)),
            .cure = "Use up to 64 letters, digits, hyphens and underscores."};
    }
    std::vector<std::string> others = assetKeys(project, address.kind);
    std::erase(others, address.asset);
    if (std::ranges::count(others, lowerCase(key), lowerCase) > 0) {
        return Error{.cause =
                         fmt::format("There is already a {} \"{}\".", nounOf(address.kind), key),
                     .cure = "Choose another name."};
    }
    return {};
}

} // namespace

Edit addAsset(const Project& project, const Address& wanted, PutAsset::AnyAsset asset)
{
    FreeNames names('-');
    for (const std::string& key : assetKeys(project, wanted.kind)) {
        names.noteTaken(key);
    }
    const Address address{wanted.kind, names.take(wanted.asset)};
    return {{PutAsset{address, std::move(asset)}}, address};
}

Edit addLevel(const Project& project)
{
    const Box floor{.size = {60.0, 1.0, 60.0}, .colour = {0xb7c2cf}};
    Level level;
    level.objects = {
        {.id = newObjectId(),
         .name = "Floor",
         .position = {0.0, -1.0, 0.0},
         .shape = floor,
         .isLocked = true},
        {.id = newObjectId(), .name = "Start", .shape = Start{}},
    };
    return addAsset(project, {AssetKind::Level, "level"}, level);
}

Edit addSlime(const Project& project, Body body)
{
    return addAsset(project, {AssetKind::Slime, keyOf(body)}, Slime::of(body));
}

Result<Edit> duplicateAsset(const Project& project, const Address& address)
{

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

Result<Edit> removeAsset(const Project& project, const Address& address)
{

    if (const Result<> exists = requireAsset(project, address.kind, address.asset); !exists) {
        return exists.error();
    }
    std::set<std::string> uses;
    for (const SetField& reference : referencesTo(project, address)) {
        uses.insert(fmt::format("{} ({})", fileOf(reference.address.kind, reference.address.asset),
                                reference.key));
    }
    if (!uses.empty()) {
        return Error{.cause = fmt::format("The {} \"{}\" is used by {}.", nounOf(address.kind),
                                          address.asset, fmt::join(uses, ", ")),
                     .cure = "Point those at another one first."};
    }
    return Edit{{PutAsset{.address = address}}, {}};
}

} // namespace slimewright
