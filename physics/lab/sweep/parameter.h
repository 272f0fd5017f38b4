#pragma once

#include "model/field/value_text.h"
#include "physics/lab/trial_setup.h"

namespace slimewright {

/// A key of a trial that can be varied, seen as a number. A switch is 0 or 1.
class Parameter {
public:
    /// Refuses a key that is unknown, is no number or switch, or has no effect in this trial.
    static Result<Parameter> named(const TrialSetup& setup, const std::string& key);

    /// The slime's, and then the scenario's. The number of seeds is not among them.
    static std::vector<Parameter> allOf(const TrialSetup& setup);

    [[nodiscard]] const Field& field() const { return m_description->fields()[m_index]; }
    [[nodiscard]] const std::string& key() const { return field().key; }

    /// It tells this one from the others, such as "Frequency, while surging".
    [[nodiscard]] std::string label() const;

    /// Such as "2.5 Hz" or "on".
    [[nodiscard]] std::string text(double number) const;

    /// The same, after its name if it has no unit to tell it by, such as "damping ratio 0.2".
    [[nodiscard]] std::string namedText(double number) const;

    /// What is allowed, and what is worth a look.
    [[nodiscard]] Range range() const;
    [[nodiscard]] Range usualRange() const;

    /// Whether it is the slime's own, and so is kept in the project.
    [[nodiscard]] bool isOfSlime() const;

    /// Typed text as a number in range.
    [[nodiscard]] Result<double> parse(std::string_view text) const;

    /// The nearest number that it can hold, and that as a value of its type.
    [[nodiscard]] double nearest(double number) const;
    [[nodiscard]] Value valueOf(double number) const;

    /// The setup must have the body of the one that it was made for.
    [[nodiscard]] double in(const TrialSetup& setup) const;
    void set(TrialSetup& setup, double number) const;

    bool operator==(const Parameter&) const = default;

private:
    Parameter(const Description<TrialSetup>& description, std::size_t index)
        : m_description(&description)
        , m_index(index)
    {
    }

    const Description<TrialSetup>* m_description;
    std::size_t m_index;
};

} // namespace slimewright
