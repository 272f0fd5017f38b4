#include "widgets/panels/view/reach_tints.h"

namespace slimewright {
namespace {

void addTile(Tints& tints, const reach::ReachTile& tile)
{
    constexpr std::array patterns = {0.0F, 2.0F, 1.0F};
    const QRgb tint = tintOf(tile.verdict);
    const glm::vec3 colour = glm::vec3(qRed(tint), qGreen(tint), qBlue(tint)) / 255.0F;
    const auto first = static_cast<std::uint32_t>(tints.vertices.size());
    for (const glm::dvec2& corner : {glm::dvec2(-1, -1), {-1, 1}, {1, 1}, {1, -1}}) {
        const glm::dvec2 offset = corner * tile.half;
        const double fall = glm::dot(offset, reach::planOf(tile.normal)) / tile.normal.y;
        tints.vertices.push_back({tile.centre + reach::raisedTo(offset, -fall), colour,
                                  patterns.at(static_cast<std::size_t>(tile.verdict))});
    }
    for (const std::uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) {
        tints.indices.push_back(first + corner);
    }
}

} // namespace

QRgb tintOf(reach::Verdict verdict)
{
    constexpr std::array<QRgb, 3> tints = {0x3aa0f0, 0xe8501a, 0xf0e442};
    return tints.at(static_cast<std::size_t>(verdict));
}

std::shared_ptr<const Tints> ReachTints::of(const reach::LevelReach* reach)
{
    if (reach == nullptr) {
        return nullptr;
    }
    if (std::exchange(m_tiles, reach->tiles) != reach->tiles) {
        Tints tints;
        for (const reach::ReachTile& tile : *m_tiles) {
            addTile(tints, tile);
        }
        m_tints = std::make_shared<const Tints>(std::move(tints));
    }
    return m_tints;
}

} // namespace slimewright
