#pragma once

#include "physics/reach/bound/flight.h"
#include "physics/reach/space/index_lists.h"

#include <functional>

namespace slimewright::reach {

/// Something that a flight would settle, by coming within `reach` of the square while it is no
/// lower than `lowest`.
struct Question {
    enum class Kind {
        Landing, ///< On a footing.
        Mantle,  ///< Onto a footing.
        Catch,   ///< Of a hold.
        Touch,   ///< Of a target.
        Heights  ///< How high the foot can be round a place, which is never settled.
    };

    Kind kind = Kind::Landing;
    bool isChecked = false; ///< A mantle has been found to be possible from some height.
    std::size_t index = 0;  ///< Of the footing, the hold or the target.
    Square square;
    double reach = 0.0;  ///< m
    double lowest = 0.0; ///< It is infinite once the question is settled.
};

/// A flight as it passes over a square.
struct Passing {
    const Flight& flight;
    const Square& square;
    double distance = 0.0; ///< m from its take-off

    /// Whether it can go on from here to within reach of there, and still be that high.
    [[nodiscard]] bool canGetTo(const Square& there, double reach, double lowest) const
    {
        if (flight.ceiling < lowest) {
            return false;
        }
        const double onward = distance + std::max(0.0, square.distanceTo(there) - reach);
        return flight.heightAt(std::max(onward, flight.from.distanceTo(there) - reach)) >= lowest;
    }
};

/// What is not yet known of a level, by where it is. A flight that can settle none of it need not
/// be followed, and nearly all flights are such.
class OpenQuestions {
public:
    /// Raises a question's `lowest`, if it has been settled in whole or in part.
    using Update = std::function<void(Question& question)>;

    OpenQuestions(const ColumnTree& tree, std::vector<Question> questions, Update update);

    [[nodiscard]] const Question& operator[](std::size_t index) const { return m_questions[index]; }

    /// Any that the flight may yet settle. The `likely` one is tried first.
    std::optional<std::size_t> findFor(const Passing& passing, std::optional<std::size_t> likely);

private:
    /// What a flight must manage, to settle any question under a node.
    struct Least {
        double reach = 0.0;
        double lowest = HUGE_VAL;
    };

    [[nodiscard]] bool maySettle(const Passing& passing, Question& question);
    std::optional<std::size_t> findUnder(std::size_t node, const Passing& passing);

    const ColumnTree& m_tree;
    std::vector<Question> m_questions;
    Update m_update;
    IndexLists m_ofColumns;
    std::vector<Least> m_ofNodes;
};

} // namespace slimewright::reach
