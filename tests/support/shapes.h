#pragma once

#include "model/exchange/shipped_projects.h"
#include "model/geometry/random.h"
#include "model/project/address.h"
#include "model/shape/combos.h"
#include "model/shape/curve_path.h"
#include "model/shape/surprise.h"
#include "tests/support/assertions.h"

#include <QJsonValue>

namespace slimewright {

inline const Project& showcase()
{
    static const Project project = showcaseProject().value();
    return project;
}

inline const ShapeDesign& showcaseShape(const std::string& key)
{
    return showcase().shapes.at(key);
}

/// Twelve that a designer might make.
inline std::vector<ShapeDesign> surprisingFounders(std::uint64_t seed)
{
    std::vector<ShapeDesign> founders;
    while (founders.size() < 12) {
        founders.push_back(surprised({}, {}, 100 * seed + founders.size()));
    }
    return founders;
}

/// Twelve lumpy balls, with no top or base.
inline std::vector<ShapeDesign> lumpyFounders(std::uint64_t seed)
{
    Random random(seed);
    std::vector<ShapeDesign> founders(12,
                                      {.profile = {.width = 1.0, .flatBase = 0.0, .belly = 0.5}});
    for (ShapeDesign& founder : founders) {
        for (int frequency = 2; frequency <= 7; ++frequency) {
            founder.harmonics.push_back(
                {frequency, random.between(0.0, 0.2 / frequency), random.between(-180.0, 180.0)});
        }
    }
    return founders;
}

/// With every number anywhere in its range, however ugly.
inline ShapeDesign wildDesign(std::uint64_t seed)
{
    Random random(seed);
    ShapeDesign design{.colour = {static_cast<std::uint32_t>(random.next() % 0x1000000)}};
    const Description<ShapeDesign>& description = describe(design);
    for (std::size_t index = 0; index < description.fields().size(); ++index) {
        if (const Field& field = description.fields()[index]; isNumeric(field.type)) {
            description.write(design, index,
                              valueOfNumber(field.type, random.between(field.range.minimum,
                                                                       field.range.maximum)));
        }
    }
    design.harmonics = {{1 + static_cast<int>(seed % 16), random.between(0.0, 0.5), 40.0}};
    while (seed % 2 == 0 && design.offsets.size() < rayCount) {
        design.offsets.push_back(random.between(-1.0, 1.0));
    }
    return design;
}

inline Polygon curveOf(const Radii& radii)
{
    return flattened(splineThrough(radii));
}

/// How many of its points are on the ground.
inline std::ptrdiff_t footingOf(const Radii& radii)
{
    const double floor = extentOf(radii).low.y;
    return std::ranges::count_if(pointsOf(radii),
                                 [&](const glm::dvec2& point) { return point.y < 0.998 * floor; });
}

/// The most that any two radii differ by.
inline double gapBetween(const Radii& first, const Radii& second)
{
    double gap = 0.0;
    for (std::size_t ray = 0; ray < rayCount; ++ray) {
        gap = std::max(gap, std::abs(first[ray] - second[ray]));
    }
    return gap;
}

/// Against the "face" of the JSON that the command line and the web module give.
inline void compareFace(const ShapeFace& face, const QJsonValue& expected)
{
    const RecordView view = viewOf(ShapeDesign{.face = face});
    for (std::size_t index = 0; index < view.fields.size(); ++index) {
        if (const QString key = view.fields[index].key.c_str(); key.startsWith("face.")) {
            VERIFY_NEAR(numberIn(view.values[index]), expected[key.section('.', 1)].toDouble(-9.0),
                        1e-9);
        }
    }
}

} // namespace slimewright
