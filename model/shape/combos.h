#pragma once

#include "model/project/project.h"
#include "model/shape/shape_look.h"

namespace slimewright {

/// Two base shapes, by key.
struct ShapePair {
    std::string first;
    std::string second;

    /// The same for both orders.
    [[nodiscard]] ShapePair inOrder() const
    {
        return first < second ? *this : ShapePair{second, first};
    }

    auto operator<=>(const ShapePair&) const = default;
};

inline ShapePair parentsOf(const ShapeDesign& combo)
{
    return {combo.combo.first, combo.combo.second};
}

/// Those that are not combos.
std::vector<std::string> baseShapeKeys(const Project& project);
std::vector<ShapeDesign> baseShapes(const Project& project);

/// A digest of a design, which changes whenever the design does.
std::string markOf(const ShapeDesign& design);

enum class PairState {
    Computed, ///< The algorithm decides.
    Drafted,  ///< The same, until its draft is kept.
    Authored,
    Outdated ///< It is authored, and a parent has changed since.
};

/// What a project has for one pair.
struct PairEntry {
    std::string kept; ///< The key of its authored combo, if it has one.
    std::string draft;
    std::vector<std::string> changedParents;

    [[nodiscard]] PairState state() const;
};

/// The authored combos and the drafts of a project, by pair.
class ComboIndex {
public:
    explicit ComboIndex(const Project& project);

    [[nodiscard]] PairEntry at(const ShapePair& pair) const;

    /// Every pair of two base shapes, a row of the matrix after another.
    [[nodiscard]] std::vector<ShapePair> pairs() const;

    /// The next of those that is not Authored, going round if need be.
    [[nodiscard]] std::optional<ShapePair> nextUndone(const ShapePair& after) const;

private:
    std::vector<std::string> m_keys;
    std::map<ShapePair, PairEntry> m_entries;
};

/// What the project's version of inheritance makes of two of its shapes.
ShapeDesign computedCombo(const Project& project, const ShapePair& pair, std::uint64_t seed);

/// What they combine to in a game: their authored combo, or else the computed one.
ShapeDesign comboOf(const Project& project, const ShapePair& pair, std::uint64_t seed);

} // namespace slimewright
