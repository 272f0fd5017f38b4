#include "model/exchange/mesh/mesh_material.h"

#include <algorithm>
#include <cmath>

namespace slimewright {
namespace {

int texelAt(float place, int size, MeshMaterial::Wrap wrap)
{
    float fraction = std::isfinite(place) ? place : 0.0F;
    switch (wrap) {
    case MeshMaterial::Wrap::Repeat:
        fraction = glm::fract(fraction);
        break;
    case MeshMaterial::Wrap::Clamp:
        fraction = std::clamp(fraction, 0.0F, 1.0F);
        break;
    case MeshMaterial::Wrap::Mirror:
        fraction = 1.0F - std::abs(1.0F - 2.0F * glm::fract(0.5F * fraction));
        break;
    }
    return std::min(static_cast<int>(fraction * static_cast<float>(size)), size - 1);
}

/// From 0 to 255. The samples follow the R2 sequence, which falls in step with no regular pattern.
glm::vec3 meanTexelOf(const MeshMaterial& material, const std::array<glm::vec2, 3>& places)
{
    const QImage& texture = material.texture;
    const glm::vec2 first = places[1] - places[0];
    const glm::vec2 second = places[2] - places[0];
    const float texels = static_cast<float>(std::max(texture.width(), texture.height())) *
                         (glm::length(first) + glm::length(second));
    constexpr float mostSamples = 128.0F;
    const int samples = 1 + static_cast<int>(texels < mostSamples ? texels : mostSamples);

    glm::vec4 sum(0.0F);
    for (int sample = 0; sample < samples; ++sample) {
        glm::vec2 weights = glm::fract(1.0F / 3.0F + static_cast<float>(sample) *
                                                         glm::vec2(0.7548777F, 0.5698403F));
        weights = weights.x + weights.y > 1.0F ? 1.0F - weights : weights;
        const glm::vec2 place = places[0] + weights.x * first + weights.y * second;
        const QRgb texel = texture.pixel(texelAt(place.x, texture.width(), material.wraps[0]),
                                         texelAt(place.y, texture.height(), material.wraps[1]));
        // What is cut out of a leaf has hardly any say in its colour.
        sum += static_cast<float>(1 + qAlpha(texel)) *
               glm::vec4(qRed(texel), qGreen(texel), qBlue(texel), 1);
    }
    return glm::vec3(sum) / sum.w;
}

} // namespace

Colour MeshMaterial::colourOf(const std::array<glm::vec2, 3>& places,
                              const glm::vec3& ofVertices) const
{
    const glm::vec3 texel = texture.isNull() ? glm::vec3(255.0F) : meanTexelOf(*this, places);
    const glm::vec3 factor = tint * ofVertices;
    Colour colour;
    for (int channel = 0; channel < 3; ++channel) {
        const float usable = factor[channel] > 0.0F ? std::min(factor[channel], 1.0F) : 0.0F;
        const float curved = usable <= 0.0031308F ? 12.92F * usable
                                                  : 1.055F * std::pow(usable, 1.0F / 2.4F) - 0.055F;
        colour.rgb =
            (colour.rgb << 8U) |
            static_cast<std::uint32_t>(std::lround(texel[channel] * (isLinear ? curved : usable)));
    }
    return colour;
}

} // namespace slimewright
