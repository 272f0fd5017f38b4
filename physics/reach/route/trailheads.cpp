#include "physics/reach/route/trailheads.h"

namespace slimewright::reach {
namespace {

constexpr double far = 90.0;            // m from the start
constexpr double shortOfTheGoal = 25.0; // m
constexpr double served = 60.0;         // m from a trailhead
constexpr double longestDetour = 120.0; // m

} // namespace

std::optional<Bot> Trailheads::botAt(const Target& target, bool isHasty)
{
    const bool isFar = glm::distance(m_graph.course().start.capsule().foot, target.centre) > far;
    const Bot* nearest = nullptr;
    double least = isFar ? served : 0.0;
    for (const std::size_t index : m_places.near(target.centre, least)) {
        const double distance = glm::distance(m_waiting[index].capsule().foot, target.centre);
        if (distance < least) {
            least = distance;
            nearest = &m_waiting[index];
        }
    }
    if (nearest != nullptr) {
        Bot bot = *nearest;
        bot.keepNear(longestDetour);
        if (bot.reach(target)) {
            return bot;
        }
    }

    Bot bot(m_graph, isHasty);
    if (!bot.reach(target)) {
        return std::nullopt;
    }
    if (isFar) {
        m_waiting.push_back(bot.asItWasAt(shortOfTheGoal, target.centre));
        m_places.add(m_waiting.back().capsule().foot, m_waiting.size() - 1);
    }
    return bot;
}

} // namespace slimewright::reach
