#include "model/shape/blend.h"
#include "model/shape/combos.h"
#include "model/shape/face_layout.h"
#include "model/shape/gene_code.h"
#include "model/shape/inheritance.h"
#include "physics/api/game_contents.h"
#include "physics/world/public_vectors.h"

namespace slimewright {
namespace {

SlimeShape publicShape(const std::string& name, const ShapeLook& look, const Genes& genes)
{
    const FaceLayout face = layOutFace(look);
    SlimeShape shape{.name = name,
                     .genes = codeOf(genes),
                     .colour = look.colour.rgb,
                     .eyes = {publicOf(face.eyes[0]), publicOf(face.eyes[1])},
                     .eyeRadius = face.eyeRadius,
                     .mouth = publicOf(face.mouth),
                     .mouthWidth = 2.0 * face.mouthHalfWidth};
    shape.outline = publicOf(pointsOf(look.radii));
    return shape;
}

SlimeShape designedShape(const Project& project, const std::string& key)
{
    const ShapeDesign& design = project.shapes.at(key);
    return publicShape(key, lookOf(design), genesOf(design));
}

/// The base shape that it is, if any. One that was stored by its code alone is known by that.
std::string keyOf(const SlimeShape& shape, const Project& project)
{
    if (!shape.name.empty()) {
        return shape.name;
    }
    for (const std::string& key : baseShapeKeys(project)) {
        if (codeOf(genesOf(project.shapes.at(key))) == shape.genes) {
            return key;
        }
    }
    return {};
}

/// A design is blended as it was drawn, which its genes hold only to a hundredth.
ShapeLook lookToBlend(const Project& project, const std::string& key, const Genes& genes)
{
    const auto design = project.shapes.find(key);
    return design != project.shapes.end() ? lookOf(design->second) : lookOf(genes);
}

} // namespace

Result<SlimeShape> shapeOfGenes(const std::string& genes)
{
    const Result<Genes> read = parseGeneCode(genes);
    if (!read) {
        return read.error();
    }
    return publicShape({}, lookOf(*read), *read);
}

std::vector<SlimeShape> GameData::shapes() const
{
    std::vector<SlimeShape> shapes;
    for (const std::string& key : baseShapeKeys(m_contents->project)) {
        shapes.push_back(designedShape(m_contents->project, key));
    }
    return shapes;
}

Result<SlimeShape> GameData::combine(const SlimeShape& first, const SlimeShape& second,
                                     std::uint64_t seed) const
{
    const Project& project = m_contents->project;
    const ShapePair keys{keyOf(first, project), keyOf(second, project)};
    if (const std::string kept = ComboIndex(project).at(keys).kept; !kept.empty()) {
        return designedShape(project, kept);
    }
    const Result<Genes> one = parseGeneCode(first.genes);
    const Result<Genes> other = parseGeneCode(second.genes);
    if (!one || !other) {
        return one ? other.error() : one.error();
    }
    if (project.manifest.inheritance == static_cast<int>(Inheritance::PointBlend)) {
        const ShapeLook blend = pointBlend(lookToBlend(project, keys.first, *one),
                                           lookToBlend(project, keys.second, *other), 0.5);
        return publicShape({}, blend, genesOf(blend));
    }
    const Genes child = childOf(*one, *other, seed);
    return publicShape({}, lookOf(child), child);
}

} // namespace slimewright
