#pragma once

#include <concepts>

namespace slimewright {

template <class Signature>
class Required;

/// A function in a record. It has no default, so a record that leaves it out does not compile.
template <class Returned, class... Arguments>
class Required<Returned(Arguments...)> {
public:
    using Function = Returned (*)(Arguments...);

    template <std::convertible_to<Function> Given>
    Required(Given function)
        : m_function(function)
    {
    }

    Returned operator()(Arguments... arguments) const { return m_function(arguments...); }

private:
    Function m_function;
};

} // namespace slimewright
