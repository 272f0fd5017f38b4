#include "model/shape/combos.h"

#include "model/field/value_text.h"
#include "model/shape/blend.h"
#include "model/shape/inheritance.h"

#include <fmt/format.h>

#include <algorithm>

namespace slimewright {

std::vector<std::string> baseShapeKeys(const Project& project)
{
    std::vector<std::string> keys;
    for (const auto& [key, design] : project.shapes) {
        if (!design.isCombo()) {
            keys.push_back(key);
        }
    }
    return keys;
}

std::vector<ShapeDesign> baseShapes(const Project& project)
{
    std::vector<ShapeDesign> designs;
    for (const std::string& key : baseShapeKeys(project)) {
        designs.push_back(project.shapes.at(key));
    }
    return designs;
}

std::string markOf(const ShapeDesign& design)
{
    // This is FNV-1a. Defaults are left out, so that a field added later changes no mark.
    std::uint32_t digest = 0x811c9dc5U;
    const Description<ShapeDesign>& description = describe(design);
    for (std::size_t index = 0; index < description.fields().size(); ++index) {
        const Field& field = description.fields()[index];
        if (const Value value = description.read(design, index); value != field.defaultValue) {
            for (const char letter : field.key + formatValue(value)) {
                digest = (digest ^ static_cast<std::uint8_t>(letter)) * 0x01000193U;
            }
        }
    }
    return fmt::format("{:08x}", digest);
}

PairState PairEntry::state() const
{
    if (kept.empty()) {
        return draft.empty() ? PairState::Computed : PairState::Drafted;
    }
    return changedParents.empty() ? PairState::Authored : PairState::Outdated;
}

ComboIndex::ComboIndex(const Project& project)
    : m_keys(baseShapeKeys(project))
{
    std::map<std::string, std::string> marks;
    for (const std::string& key : m_keys) {
        marks[key] = markOf(project.shapes.at(key));
    }
    for (const auto& [key, design] : project.shapes) {
        if (!design.isCombo()) {
            continue;
        }
        PairEntry& entry = m_entries[parentsOf(design).inOrder()];
        if (design.isDraft()) {
            entry.draft = key;
        } else if (entry.kept.empty()) {
            entry.kept = key;
            for (const auto& [parent, mark] :
                 {std::tie(design.combo.first, design.combo.firstMark),
                  std::tie(design.combo.second, design.combo.secondMark)}) {
                if (marks[parent] != mark) {
                    entry.changedParents.push_back(parent);
                }
            }
        }
    }
}

PairEntry ComboIndex::at(const ShapePair& pair) const
{
    const auto found = m_entries.find(pair.inOrder());
    return found == m_entries.end() ? PairEntry{} : found->second;
}

std::vector<ShapePair> ComboIndex::pairs() const
{
    std::vector<ShapePair> all;
    for (std::size_t row = 0; row < m_keys.size(); ++row) {
        for (std::size_t column = row + 1; column < m_keys.size(); ++column) {
            all.push_back({m_keys[row], m_keys[column]});
        }
    }
    return all;
}

std::optional<ShapePair> ComboIndex::nextUndone(const ShapePair& after) const
{
    std::vector<ShapePair> all = pairs();
    std::ranges::rotate(all, std::ranges::upper_bound(all, after.inOrder()));
    const auto found = std::ranges::find_if(
        all, [this](const ShapePair& pair) { return at(pair).state() != PairState::Authored; });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

ShapeDesign computedCombo(const Project& project, const ShapePair& pair, std::uint64_t seed)
{
    const ShapeDesign& first = project.shapes.at(pair.first);
    const ShapeDesign& second = project.shapes.at(pair.second);
    if (project.manifest.inheritance <= static_cast<int>(Inheritance::PointBlend)) {
        return pointBlend(first, second, 0.5);
    }
    return designOf(childOf(genesOf(first), genesOf(second), seed));
}

ShapeDesign comboOf(const Project& project, const ShapePair& pair, std::uint64_t seed)
{
    const std::string kept = ComboIndex(project).at(pair).kept;
    return kept.empty() ? computedCombo(project, pair, seed) : project.shapes.at(kept);
}

} // namespace slimewright
