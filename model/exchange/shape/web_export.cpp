#include "model/exchange/shape/web_export.h"

#include "model/exchange/shape/shape_svg.h"
#include "model/exchange/shipped_projects.h"
#include "model/field/value_text.h"
#include "model/format/canonical_json.h"
#include "model/project/address.h"
#include "model/shape/combos.h"
#include "model/shape/gene_code.h"
#include "model/text/portable_names.h"

#include <nlohmann/json.hpp>

#include <QRegularExpression>

namespace slimewright {
namespace {

using Json = nlohmann::ordered_json;

Json jsonOf(const ShapeDesign& design)
{
    const ShapeLook look = lookOf(design);
    Json json = {{"points", Json::array()},
                 {"colour", formatValue(look.colour)},
                 {"radii", look.radii},
                 {"face", Json::object()},
                 {"genes", codeOf(genesOf(design))}};
    for (const glm::dvec2& point : pointsOf(look.radii)) {
        json["points"].push_back({point.x, point.y});
    }
    const RecordView view = viewOf(clampedToRanges(design));
    for (std::size_t index = 0; index < view.fields.size(); ++index) {
        if (const std::string& key = view.fields[index].key; key.starts_with("face.")) {
            json["face"][key.substr(key.find('.') + 1)] = numberIn(view.values[index]);
        }
    }
    for (const UnknownKey& own : design.unknownKeys) {
        if (own.path.size() == 1 && !json.contains(own.path.front())) {
            json[own.path.front()] = Json::parse(own.json);
        }
    }
    return json;
}

Json libraryOf(const Project& project)
{
    Json library = {{"inheritance", project.manifest.inheritance}, {"shapes", Json::object()}};
    for (const auto& [key, design] : project.shapes) {
        if (design.isDraft()) {
            continue;
        }
        Json& shape = library["shapes"][key] = jsonOf(design);
        shape["name"] = key;
        if (design.isCombo()) {
            shape["parents"] = Json::array({design.combo.first, design.combo.second});
        }
    }
    return library;
}

QString shipped(const QString& name)
{
    return QString::fromStdString(shippedText("web/" + name.toStdString()));
}

/// A source in app/web/shapes/, made fit to stand in one file with those that it imports. Only a
/// `function` stays exported.
QString withoutImports(QString source)
{
    constexpr auto lines = QRegularExpression::MultilineOption;
    return source.remove(QRegularExpression(R"(^import [^;]*;\n+)", lines))
        .remove(QRegularExpression(R"(^/\*\* @typedef \{import.*\n+)", lines))
        .replace(QRegularExpression("^export const", lines), "const");
}

/// A page needs only this one file, which is all that slime.mjs lists.
QString wholeModule()
{
    const QString list = shipped("slime.mjs");
    QStringList parts = {withoutImports(list).trimmed() + "\n"};
    for (const QRegularExpressionMatch& match :
         QRegularExpression(R"(\nimport './(\w+\.mjs))").globalMatch(list)) {
        parts.append(withoutImports(shipped(match.captured(1))));
    }
    return parts.join("\n");
}

/// A browser loads no module and no JSON from a page on disk, so the page holds a copy of each.
std::string pageOf(const Json& library)
{
    QString data =
        QString::fromStdString(library.dump(-1, ' ', false, Json::error_handler_t::replace));
    // Nothing in a name can then end the script.
    data.replace("<", "\\u003c");
    return shipped("index.html")
        .replace("/* slime.mjs */", wholeModule())
        .replace("/* page.mjs */", withoutImports(shipped("page.mjs")))
        .replace("/* shapes.json */", data)
        .toStdString();
}

} // namespace

std::string webJsonOf(const ShapeDesign& design)
{
    return canonicalText(jsonOf(design));
}

Result<Files> webFilesOf(const Project& project)
{
    if (baseShapeKeys(project).empty()) {
        return Error{.cause = "The project has no shape to export.",
                     .cure = "Design or import one."};
    }
    const Json library = libraryOf(project);
    Files files = {{"shapes.json", canonicalText(library)},
                   {"slime.mjs", wholeModule().toStdString()},
                   {"index.html", pageOf(library)}};
    for (const auto& [key, design] : project.shapes) {
        if (!design.isDraft()) {
            files[portableNameFor(key) + ".svg"] = svgOf(lookOf(design));
        }
    }
    return files;
}

} // namespace slimewright
