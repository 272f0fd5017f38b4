#include "physics/lab/sweep/parameter.h"

#include "model/field/assignment.h"
#include "model/field/value_text.h"
#include "model/text/spelling.h"
#include "physics/lab/body_lab.h"
#include "physics/lab/metric.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace slimewright {
namespace {

/// The fields that no trial can feel.
bool isOnlyForShow(const Field& field, const BodyLab& lab)
{
    const std::string& key = field.key;
    if (key.starts_with("moves.") || key.starts_with("shrink.") || key.starts_with("dig.")) {
        return !lab.feelsEveryMove && std::ranges::count(lab.feltMoves, key) == 0;
    }
    // A 2D slime grips only a game's own colliders and holds, and no trial has those.
    return key.starts_with("look.") || key.starts_with("camera.") ||
           field.group.ends_with(" in your game");
}

bool canBeVaried(const Field& field, const TrialSetup& setup)
{
    return (isNumeric(field.type) || field.type == FieldType::Switch) &&
           !isOnlyForShow(field, labOf(setup));
}

double numberOf(const Value& value)
{
    const bool* isOn = std::get_if<bool>(&value);
    return isOn != nullptr ? static_cast<double>(*isOn) : numberIn(value);
}

} // namespace

Result<Parameter> Parameter::named(const TrialSetup& setup, const std::string& key)
{
    const Description<TrialSetup>& description = describe(setup);
    const Result<std::size_t> index = requireKey(description.fields(), key);
    if (!index) {
        return index.error();
    }
    if (const Result<> applies = requireUsedBy(setup, key); !applies) {
        return applies.error();
    }
    if (!canBeVaried(description.fields()[*index], setup)) {
        return Error{.place = key,
                     .cause = "It cannot be varied.",
                     .cure = "Choose a number or a switch that changes how the slime moves."};
    }
    return Parameter(description, *index);
}

std::vector<Parameter> Parameter::allOf(const TrialSetup& setup)
{
    const Description<TrialSetup>& description = describe(setup);
    std::vector<Parameter> all;
    for (std::size_t index = 0; index < description.fields().size(); ++index) {
        const Field& field = description.fields()[index];
        if (canBeVaried(field, setup) && requireUsedBy(setup, field.key) &&
            !field.key.starts_with("trial.")) {
            all.push_back({description, index});
        }
    }
    return all;
}

std::string Parameter::label() const
{
    const auto namesakes = std::ranges::count_if(m_description->fields(), [&](const Field& other) {
        return other.label == field().label && other.overrides.empty();
    });
    const bool needsGroup = !field().overrides.empty() || (isOfSlime() && namesakes > 1);
    return needsGroup ? fmt::format("{}, {}", field().label, lowerCase(field().group))
                      : field().label;
}

std::string Parameter::text(double number) const
{
    if (field().type == FieldType::Switch) {
        return nearest(number) > 0.0 ? "on" : "off";
    }
    const std::string& unit = field().unit;
    return fmt::format("{}{}{}", roughly(number), unit.empty() || unit == "°" ? "" : " ", unit);
}

std::string Parameter::namedText(double number) const
{
    return field().unit.empty() ? lowerCase(label()) + " " + text(number) : text(number);
}

Range Parameter::range() const
{
    return field().type == FieldType::Switch ? Range{0.0, 1.0} : field().range;
}

Range Parameter::usualRange() const
{
    return field().type == FieldType::Switch ? Range{0.0, 1.0} : field().usualRange;
}

bool Parameter::isOfSlime() const
{
    return m_index < describe(m_description->defaults().slime).fields().size();
}

Result<double> Parameter::parse(std::string_view text) const
{
    const Result<Value> value = parseValue(field(), text);
    if (!value) {
        return value.error();
    }
    if (std::holds_alternative<Unset>(*value)) {
        return Error{.place = key(),
                     .cause = "A number is needed here.",
                     .cure = "Give one " + describeRange(field()) + "."};
    }
    return numberOf(*value);
}

double Parameter::nearest(double number) const
{
    const double inRange = std::clamp(number, range().minimum, range().maximum);
    return field().type == FieldType::Number ? inRange : std::round(inRange);
}

Value Parameter::valueOf(double number) const
{
    return field().type == FieldType::Switch ? Value(nearest(number) > 0.0)
                                             : valueOfNumber(field().type, nearest(number));
}

double Parameter::in(const TrialSetup& setup) const
{
    const Value value = m_description->read(setup, m_index);
    if (std::holds_alternative<Unset>(value)) {
        return Parameter(*m_description,
                         indexOfKey(m_description->fields(), field().overrides).value_or(0))
            .in(setup);
    }
    return numberOf(value);
}

void Parameter::set(TrialSetup& setup, double number) const
{
    m_description->write(setup, m_index, valueOf(number));
}

} // namespace slimewright
