#pragma once

#include "physics/reach/bound/airspace.h"
#include "physics/reach/bound/open_questions.h"
#include "physics/reach/bound/take_offs.h"

#include <queue>

namespace slimewright::reach {

/// Everywhere that the capsule could get to, with generous limits. What is outside it cannot be
/// reached; what is inside may or may not be.
///
/// Each footing that is reached sends a Flight out through the rooms, and each footing that a
/// flight is high enough for is reached. Mantles and catches are looked for whenever the flights
/// run out. Only the flights that could settle an open question are followed, so the cost follows
/// what is in doubt, and not the size of the level.
class OuterReach {
public:
    /// What the bot has got to, and so need not be asked.
    struct Known {
        std::vector<std::size_t> footings;
        std::vector<std::size_t> holds;
        std::vector<std::size_t> targets;
    };

    /// From the level's start. It settles every footing, hold and target.
    OuterReach(const Course& course, const Known& known);

    /// The same, but every flight that comes within that distance of a place is followed.
    OuterReach(const OuterReach& settled, const glm::dvec3& place, double distance);

    /// From wherever the capsule may be as it reaches the target. Every flight is followed, which
    /// takes far longer.
    OuterReach(const OuterReach& fromStart, const Target& from);

    OuterReach(const OuterReach&) = delete;
    OuterReach& operator=(const OuterReach&) = delete;
    ~OuterReach() = default;

    [[nodiscard]] bool hasReached(std::size_t footing) const { return m_isReached[footing]; }
    [[nodiscard]] bool hasCaught(std::size_t hold) const { return m_isCaught[hold]; }
    [[nodiscard]] bool hasTouched(std::size_t target) const { return m_isTouched[target]; }

    /// It has only the flights that were followed.
    [[nodiscard]] const Airspace& air() const { return m_air; }

private:
    struct Waiting {
        double top = 0.0;
        double distance = 0.0;
        std::size_t room = 0;
        std::size_t number = 0;
        std::optional<std::size_t> question;

        bool operator<(const Waiting& other) const
        {
            return top != other.top ? top < other.top : distance > other.distance;
        }
    };

    explicit OuterReach(const Course& course);

    [[nodiscard]] std::vector<Question> questionsLeft() const;
    void update(Question& question) const;
    void open(std::size_t room);
    void reach(std::span<const std::size_t> footings);
    void catchHold(std::size_t hold);
    void launch(TakeOff takeOff);
    void launchWaiting();
    void enter(std::size_t room, Flight flight, std::optional<std::size_t> question);
    void land(std::size_t room, double height);
    void touch(std::size_t target);
    void spread();
    void grow(bool hasQuestions);
    void mantleOntoAll();

    const Course& m_course;
    const SpaceMap& m_space;
    const IndexLists& m_roomsBeside = m_space.roomsBeside();
    Airspace m_air;
    std::optional<OpenQuestions> m_questions; ///< With none, every flight is followed.
    std::vector<bool> m_isOpen;               ///< Rooms that join on to any take-off's.
    bool m_hasOpened = false;                 ///< Since the questions were listed.
    std::vector<bool> m_isReached;
    std::vector<double> m_slidFrom; ///< The greatest height, for each steep footing.
    std::vector<bool> m_isCaught;
    std::vector<bool> m_isTouched;
    bool m_hasStarted = false;

    // What is yet to be launched from.
    std::vector<std::size_t> m_footings;
    std::vector<TakeOff> m_takeOffs;
    std::priority_queue<Waiting> m_waiting;
};

} // namespace slimewright::reach
