#pragma once

#include "widgets/editing/tools/level_pointer.h"

namespace slimewright {

/// What the left button does in a stage: it brushes soft ground, or drags a wire from a switch's
/// plug. All else is as in a level.
class StagePointer {
public:
    /// A wire that is being dragged.
    struct Wiring {
        std::string from;
        QPointF end;
        std::string to; ///< What it would be joined to, if anything.
    };

    StagePointer(Document& document, const LevelScene& scene, ToolSettings& settings);
    ~StagePointer();
    StagePointer(const StagePointer&) = delete;
    StagePointer& operator=(const StagePointer&) = delete;

    void press(const Pointer& pointer);
    /// With the button down or not.
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    void doubleClick(const Pointer& pointer);
    void leave();
    void escape();

    /// Makes the armed brush so many times as wide.
    void resizeBrush(double factor);

    [[nodiscard]] LevelPointer& level() { return m_level; }
    [[nodiscard]] const LevelPointer& level() const { return m_level; }
    /// Null unless one is armed.
    [[nodiscard]] const Stroke* brush() const;
    [[nodiscard]] const std::optional<Wiring>& wiring() const { return m_wiring; }
    /// The switch whose plug is under the pointer.
    [[nodiscard]] const std::string& hoveredPlug() const { return m_hoveredPlug; }
    [[nodiscard]] bool isBusy() const
    {
        return m_wiring || m_brushedTo || m_level.currentDrag() != nullptr;
    }

private:
    [[nodiscard]] std::string plugAt(const Pointer& pointer) const;
    [[nodiscard]] std::string wireTargetAt(const Pointer& pointer) const;
    void brushOn(const Pointer& pointer, double leastStep);
    void extendStroke(const Pointer& pointer, double leastStep);

    Document& m_document;
    const LevelScene& m_scene;
    ToolSettings& m_settings;
    LevelPointer m_level{m_document, m_scene, m_settings};
    std::string m_hoveredPlug;
    std::optional<Wiring> m_wiring;
    std::optional<glm::dvec2> m_brushedTo; ///< While the brush is down.
    std::string m_stroke;                  ///< The id of the one that is being brushed.
};

/// In pixels.
inline constexpr double plugRadius = 8.0;

/// Where a switch's plug is shown. Nothing for any other object, or one that cannot be edited.
std::optional<QPointF> plugOf(const LevelScene::Entry& entry, const Projection& projection);

} // namespace slimewright
