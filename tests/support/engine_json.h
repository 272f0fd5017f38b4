#pragma once

#include "model/geometry/level_solids.h"
#include "tests/support/assertions.h"

#include <glm/gtc/quaternion.hpp>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

// Reads what an engine is given, or gives back.

#define VERIFY_AT(actual, expected, tolerance)                                                     \
    VERIFY_NEAR(glm::distance(glm::dvec3(actual), glm::dvec3(expected)), 0.0, tolerance)

namespace slimewright {

inline QJsonValue parsedJson(const std::string& text)
{
    const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(text));
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

/// Under that key, or under the same with a capital, as Unreal has it.
inline QJsonValue memberOf(const QJsonValue& json, const QString& key)
{
    return json[key].isUndefined() ? json[key.front().toUpper() + key.mid(1)] : json[key];
}

/// From a list of three, or an object with x, y and z.
inline glm::dvec3 vectorIn(const QJsonValue& json)
{
    const auto part = [&](int index, const char* key) {
        return (json.isArray() ? json[index] : memberOf(json, key)).toDouble(HUGE_VAL);
    };
    return {part(0, "x"), part(1, "y"), part(2, "z")};
}

inline QJsonValue entryWithId(const QJsonValue& list, const QString& id)
{
    for (const QJsonValue entry : list.toArray()) {
        if (memberOf(entry, "id") == id) {
            return entry;
        }
    }
    return {};
}

/// A corner of an exported box, given as a half for each of its own axes, with a sign.
inline glm::dvec3 cornerOf(const QJsonValue& box, const glm::dvec3& halves)
{
    const QJsonValue turn = memberOf(box, "rotation");
    const glm::dquat rotation(memberOf(turn, "w").toDouble(), vectorIn(turn));
    return vectorIn(memberOf(box, "centre")) +
           rotation * (vectorIn(memberOf(box, "size")) * halves);
}

/// The same corner in the editor.
inline glm::dvec3 cornerOf(const LevelObject& object, const glm::dvec3& halves)
{
    const Solid box = outlineOf(object);
    return box.centre + box.axes * (2.0 * box.halfSize * halves);
}

} // namespace slimewright
