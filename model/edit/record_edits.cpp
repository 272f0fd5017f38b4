#include "model/edit/record_edits.h"

#include "model/edit/naming.h"
#include "model/edit/object_edits.h"
#include "model/edit/references.h"
#include "model/edit/renaming.h"
#include "model/project/slimes/swarm_slime.h"
#include "model/text/portable_names.h"
#include "model/text/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cctype>
#include <set>

namespace slimewright {
namespace {

Error fixedTables()
{
    return {.cause = "Every project has these tables.",
            .cure = "Edit their rows in the Tables or the Dungeon workspace."};
}

Result<PutAsset::AnyAsset> copyOfAsset(const Project& project, const Address& address)
{
    if (address.kind == AssetKind::Table) {
        return fixedTables();
    }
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

/// A picture's key has an ending, which stays as it is. Any other has none.
std::string endingOf(const Address& address)
{
    return address.kind == AssetKind::Picture ? Picture::endingOf(address.asset) : "";
}

std::string stemOf(const std::string& key, const std::string& ending)
{
    return key.ends_with(ending) ? key.substr(0, key.size() - ending.size()) : key;
}

} // namespace

Result<> checkNewKey(const Project& project, const Address& address, const std::string& key)
{
    if (const std::string stem = stemOf(key, endingOf(address)); asAssetKey(stem) != stem) {
        return Error{
            .cause = fmt::format(
                "\"{}\" cannot be the name of a {}, since it is also the name of its file.", key,
                nounOf(address.kind)),
            .cure =
                fmt::format("Use up to 64 letters, digits, hyphens and underscores, as in \"{}\".",
                            asAssetKey(stem))};
    }
    if (const std::optional<std::string> fault = findUnportability(key)) {
        return Error{.cause = fmt::format("\"{}\" cannot be the name of a {}, since {}.", key,
                                          nounOf(address.kind), *fault),
                     .cure = "Choose another name."};
    }
    std::vector<std::string> others = assetKeys(project, address.kind);
    std::erase(others, address.asset);
    if (std::ranges::count(others, caseFolded(key), caseFolded) > 0) {
        return Error{.cause =
                         fmt::format("There is already a {} \"{}\".", nounOf(address.kind), key),
                     .cure = "Choose another name."};
    }
    return {};
}

Edit addAsset(const Project& project, const Address& wanted, PutAsset::AnyAsset asset)
{
    const std::string ending = endingOf(wanted);
    FreeNames names('-');
    if (findUnportability(wanted.asset)) {
        names.noteTaken(stemOf(wanted.asset, ending));
    }
    for (const std::string& key : assetKeys(project, wanted.kind)) {
        names.noteTaken(stemOf(lowerCase(key), lowerCase(ending)));
    }
    const Address address{wanted.kind, names.take(stemOf(wanted.asset, ending)) + ending};
    // It may be a copy, and has no past of its own.
    std::visit(
        [](auto& own) {
            if (FormerNames* former = formerNamesIn(own)) {
                former->clear();
            }
        },
        asset);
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
    Slime slime = Slime::of(body);
    if (body == Body::Swarm) {
        slime.swarm().capsule.stepHeight = CapsuleSettings::stepHeightOfNewSlimes;
    }
    return addAsset(project, {AssetKind::Slime, keyOf(body)}, slime);
}

Result<Edit> duplicateAsset(const Project& project, const Address& address)
{
    Result<PutAsset::AnyAsset> copy = copyOfAsset(project, address);
    if (!copy) {
        return copy.error();
    }
    if (auto* design = std::get_if<ShapeDesign>(&*copy)) {
        // A pair has only one combo.
        design->combo = {};
    }
    if (auto* level = std::get_if<Level>(&*copy)) {
        // Merges and saved games know a level that was renamed by hand by the ids of its objects.
        renewIds(level->objects, {});
    }
    return addAsset(project, address, std::move(*copy));
}

Result<Edit> renameRecord(const Project& project, const Address& address, const std::string& wanted)
{
    if (address.kind == AssetKind::Manifest || address.isObject()) {
        return Edit{{SetField{address, "name", wanted}}, address};
    }
    const std::string name = stemOf(wanted, endingOf(address)) + endingOf(address);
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

    std::visit(
        [&](auto& own) {
            if (FormerNames* former = formerNamesIn(own)) {
                former->push_back(address.asset);
            }
        },
        *copy);
    const Address renamed{address.kind, name};
    Edit edit{{PutAsset{.address = address}, PutAsset{renamed, std::move(*copy)}}, renamed};
    for (Change& change :
         redirectReferences(project, nounOf(address.kind), {{address.asset, name}})) {
        // A dungeon may lead on to itself.
        Address& user = std::get<SetField>(change).address;
        user = user == address ? renamed : user;
        edit.changes.push_back(std::move(change));
    }
    return edit;
}

Result<Edit> removeAsset(const Project& project, const Address& address)
{
    if (address.kind == AssetKind::Table) {
        return fixedTables();
    }
    if (const Result<> exists = requireAsset(project, address.kind, address.asset); !exists) {
        return exists.error();
    }
    std::set<std::string> uses;
    for (const SetField& reference : referencesTo(project, nounOf(address.kind), {address.asset})) {
        if (reference.address == address) {
            continue;
        }
        uses.insert(fmt::format(
            "{} ({})", fileOf(project, reference.address.kind, reference.address.asset),
            reference.address.kind == AssetKind::Dungeon && !reference.address.object.empty()
                ? titleAt(project, reference.address)
                : reference.key));
    }
    if (!uses.empty()) {
        const bool isStage = address.kind == AssetKind::Level && hasStage(project, address.asset);
        return Error{.cause = fmt::format("The {} \"{}\" is used by {}.",
                                          isStage ? "stage" : nounOf(address.kind), address.asset,
                                          fmt::join(uses, ", ")),
                     .cure = "Point those at another one first, or delete them."};
    }
    return Edit{{PutAsset{.address = address}}, {}};
}

} // namespace slimewright
