#pragma once

#include "physics/reach/route/rehearsal.h"

namespace slimewright::reach {

/// Remembers how manoeuvres went, so that after an edit only those near it are rehearsed again.
class RehearsalBook {
public:
    struct Entry {
        Capsule from;
        Manoeuvre manoeuvre;
        bool isMade = false;
        Capsule end;
        MoveKind kind = MoveKind::Walk;
        std::vector<glm::dvec3> path;
        Bounds sensed; ///< No solid outside it had a say.
    };

    /// An empty one, which no later book can begin with.
    RehearsalBook() = default;

    /// It begins with those entries of an earlier book that the changes since cannot have touched.
    /// A change to the slime or to any hold may touch them all.
    RehearsalBook(const Level& level, const Course& course, const RehearsalBook* earlier);

    /// The course must be the one that the book was made for.
    std::shared_ptr<const Entry> outcomeOf(const Course& course, const Capsule& from,
                                           const Manoeuvre& manoeuvre);

    [[nodiscard]] std::size_t size() const { return m_entries.size(); }

private:
    /// All that a rehearsal depends on, but for the solids.
    struct Rules {
        SwarmSlime slime;
        double fallHeight = 0.0;
        std::vector<LevelObject> holds; ///< With the parts of the handles' volumes.
        std::vector<glm::dvec3> wallNormals;

        bool operator==(const Rules&) const = default;
    };

    CollisionWorld m_world;
    Rules m_rules;
    double m_margin = 0.0; ///< m from the capsule's foot, within which it may sense a solid.
    std::multimap<std::array<double, 3>, std::shared_ptr<const Entry>> m_entries; ///< By the foot.
};

} // namespace slimewright::reach
