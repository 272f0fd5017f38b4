#include "model/edit/shape_edits.h"

#include "model/edit/naming.h"
#include "model/edit/references.h"
#include "model/project/slimes/ring_slime.h"

namespace slimewright {
namespace {

Address addressOfShape(const std::string& key)
{
    return {AssetKind::Shape, key};
}

/// Whatever named the draft, such as a ring, names the combo that it becomes.
Edit replaceDraft(const Project& project, const std::string& draft, const std::string& kept,
                  ShapeDesign combo)
{
    Edit edit{{PutAsset{.address = addressOfShape(draft)},
               PutAsset{addressOfShape(kept), std::move(combo)}},
              addressOfShape(kept)};
    std::ranges::move(redirectReferences(project, "shape", {{draft, kept}}),
                      std::back_inserter(edit.changes));
    return edit;
}

} // namespace

Edit addShape(const Project& project, const std::string& name, ShapeDesign design)
{
    design.combo = {};
    return addAsset(project, addressOfShape(asAssetKey(name)), std::move(design));
}

Result<Edit> removeShape(const Project& project, const std::string& key)
{
    Project rest = project;
    Edit edit;
    std::vector<std::string> doomed;
    for (const auto& [other, design] : project.shapes) {
        if (design.isDraft() && (design.combo.first == key || design.combo.second == key)) {
            doomed.push_back(other);
        }
    }
    doomed.push_back(key);
    for (const std::string& one : doomed) {
        Result<Edit> removal = removeAsset(rest, addressOfShape(one));
        if (!removal) {
            removal.error().cure = "Delete or change those first.";
            return removal;
        }
        edit.changes.push_back(removal->changes.front());
        rest.shapes.erase(one);
    }
    if (const auto next = rest.shapes.lower_bound(key); !rest.shapes.empty()) {
        edit.result = addressOfShape((next == rest.shapes.end() ? std::prev(next) : next)->first);
    }
    return edit;
}

Changes redesign(const Project& project, const std::string& key, const ShapeDesign& design)
{
    return changesBetween(addressOfShape(key), viewOf(project.shapes.at(key)), viewOf(design));
}

Edit draftCombo(const Project& project, const ShapePair& pair, ShapeDesign design)
{
    const auto [first, second] = pair.inOrder();
    design.combo = {first, second};
    design.unknownKeys.clear();
    design.formerNames.clear();
    const PairEntry entry = ComboIndex(project).at(pair);
    if (!entry.draft.empty()) {
        return {redesign(project, entry.draft, design), addressOfShape(entry.draft)};
    }
    const std::string ending = entry.kept.empty() ? "" : "-draft";
    return addAsset(project, addressOfShape(asAssetKey(first + "-" + second + ending)),
                    std::move(design));
}

Edit keepCombo(const Project& project, const std::string& key)
{
    ShapeDesign combo = project.shapes.at(key);
    const auto markOfParent = [&](const std::string& parent) {
        return project.shapes.contains(parent) ? markOf(project.shapes.at(parent)) : "";
    };
    combo.combo.isKept = true;
    combo.combo.firstMark = markOfParent(combo.combo.first);
    combo.combo.secondMark = markOfParent(combo.combo.second);

    const std::string kept = ComboIndex(project).at(parentsOf(combo)).kept;
    if (kept.empty() || !project.shapes.at(key).isDraft()) {
        return {redesign(project, key, combo), addressOfShape(key)};
    }
    // The game's own data belongs to the pair, whatever that looks like.
    combo.unknownKeys = project.shapes.at(kept).unknownKeys;
    combo.formerNames = project.shapes.at(kept).formerNames;
    return replaceDraft(project, key, kept, std::move(combo));
}

Edit detachCombo(const Project& project, const std::string& key)
{
    ShapeDesign design = project.shapes.at(key);
    design.combo = {};
    return {redesign(project, key, design), addressOfShape(key)};
}

Edit ringForShape(const Project& project, const std::string& key)
{
    for (const std::string& ring : slimeKeys(project, Body::Ring)) {
        if (project.slimes.at(ring).ring().shape.design == key) {
            return {.result = {AssetKind::Slime, ring}};
        }
    }
    const RingSlime ring{
        .shape = {.segments = static_cast<int>(rayCount), .segmentRadius = 0.03, .design = key},
        .cures = {.areaFrequency = 5.0, .sealed = true},
        .look = {.colour = project.shapes.at(key).colour}};
    return addAsset(project, {AssetKind::Slime, asAssetKey(key + "-ring")}, Slime{ring});
}

} // namespace slimewright
