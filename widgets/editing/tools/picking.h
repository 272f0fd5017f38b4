#pragma once

#include "model/edit/spline_edits.h"
#include "widgets/editing/tools/level_scene.h"
#include "widgets/render/viewport/strokes.h"

#include <QRectF>

namespace slimewright {

/// The lines that stand for an object that has no surface of its own: a start, a volume, a
/// spline, or anything in a stage.
void addWires(Strokes& strokes, const LevelObject& object);

/// The object at a place in the picture, unless it is locked. A volume is found only if it, or its
/// handle, is among those `selected`, since only then is it shown.
const LevelScene::Entry* objectAt(const LevelScene& scene, const Projection& projection,
                                  const QPointF& place, const Ids& selected);

/// The objects, or their outermost groups, whose middles are in a part of the picture.
Ids objectsIn(const LevelScene& scene, const Projection& projection, const QRectF& area);

struct PointHit {
    std::size_t index = 0;
    PointPart part = PointPart::Position;

    bool operator==(const PointHit&) const = default;
};

/// What is on show of a spline: each point, and the handles of the selected ones.
std::vector<std::pair<PointHit, glm::dvec3>> knobsOf(const LevelObject& spline,
                                                     const std::set<std::size_t>& selected);

std::optional<PointHit> knobAt(const LevelObject& spline, const std::set<std::size_t>& selected,
                               const Projection& projection, const QPointF& place);

std::optional<SplinePath::Place> curveAt(const LevelObject& spline, const Projection& projection,
                                         const QPointF& place);

/// Whether it is a hint camera that the view is at, whose lines would only be in the way.
bool isLookedThrough(const LevelObject& object, const Projection& projection);

} // namespace slimewright
