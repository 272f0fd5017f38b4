#include "physics/lab/springs/spring_response.h"

#include "physics/lab/body_lab.h"

#include <complex>
#include <numbers>

namespace slimewright {
namespace {

using Complex = std::complex<double>;

constexpr double fullTurn = 2.0 * std::numbers::pi;

/// An ideal spring moves as a mixture of e^(st) for these two s.
std::array<Complex, 2> polesOf(const SpringSpec& spring)
{
    const Complex root = std::sqrt(Complex(spring.dampingRatio * spring.dampingRatio - 1.0));
    return {spring.omega() * (root - spring.dampingRatio),
            spring.omega() * (-root - spring.dampingRatio)};
}

SpringResponse responseWith(const Complex& first, const Complex& second)
{
    const double omega = std::sqrt(std::abs(first * second));
    return {omega / fullTurn, std::abs(first.imag()) / fullTurn,
            std::abs((first + second).real()) / (2.0 * omega)};
}

} // namespace

SpringSpec SpringSpec::of(const Slime& slime)
{
    return labOf(slime.kind()).springOf(clampedToRanges(slime));
}

double SpringSpec::omega() const
{
    return fullTurn * frequency;
}

double SpringSpec::stiffness() const
{
    return reducedMass * omega() * omega();
}

double SpringSpec::damping() const
{
    return 2.0 * reducedMass * dampingRatio * omega();
}

SpringResponse askedOf(const SpringSpec& spring)
{
    const auto [first, second] = polesOf(spring);
    return responseWith(first, second);
}

SpringResponse gotFrom(const SpringSpec& spring)
{
    // Implicit Euler multiplies each part by 1 / (1 − sh) on a tick of length h, and not by e^(sh).
    const double rate = spring.tickRate;
    const auto stepped = [rate](const Complex& pole) {
        return -std::log(1.0 - pole / rate) * rate;
    };
    const auto [first, second] = polesOf(spring);
    return responseWith(stepped(first), stepped(second));
}

} // namespace slimewright
