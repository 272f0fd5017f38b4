#include "model/shape/population.h"

#include "model/geometry/random.h"
#include "model/shape/blend.h"

#include <fmt/format.h>

namespace slimewright {
namespace {

/// The numbers below the count, in a random order.
std::vector<std::size_t> shuffled(std::size_t count, Random& random)
{
    std::vector<std::size_t> order(count);
    for (std::size_t index = 0; index < count; ++index) {
        order[index] = index;
        std::swap(order[index], order[random.next() % (index + 1)]);
    }
    return order;
}

BredSlime childIn(const Generation& parents, std::size_t first, std::size_t second,
                  Inheritance inheritance, std::uint64_t seed)
{
    if (inheritance == Inheritance::PointBlend) {
        return {pointBlend(parents[first].look, parents[second].look, 0.5), {}, {first, second}};
    }
    const Genes genes = childOf(parents[first].genes, parents[second].genes, seed);
    return {lookOf(genes), genes, {first, second}};
}

} // namespace

Result<> checkPlan(const BreedingPlan& plan, std::size_t founders)
{
    constexpr std::size_t mostSlimes = 250'000;
    if (founders == 0) {
        return Error{.cause = "The project has no base shape to breed from.",
                     .cure = "Design or import some."};
    }
    if (plan.population < 2) {
        return Error{.place = "population",
                     .cause = "It takes two slimes to breed.",
                     .cure = "Use a population of 2 or more."};
    }
    if (plan.generations >= mostSlimes / plan.population) {
        return Error{.place = "generations",
                     .cause = fmt::format("{} generations of {} are more than {} slimes in all.",
                                          plan.generations, plan.population, mostSlimes),
                     .cure = "Use fewer generations, or a smaller population."};
    }
    return {};
}

std::vector<Generation> breedPopulation(std::span<const ShapeDesign> founders,
                                        const BreedingPlan& plan, const std::stop_token& stop)
{
    Generation first;
    first.reserve(plan.population);
    for (std::size_t index = 0; index < plan.population; ++index) {
        first.push_back(index < founders.size()
                            ? BredSlime{lookOf(founders[index]), genesOf(founders[index])}
                            : first[index % founders.size()]);
    }

    std::vector<Generation> generations;
    generations.push_back(std::move(first));
    Random random(plan.seed);
    while (generations.size() <= plan.generations && !stop.stop_requested()) {
        Generation children;
        children.reserve(plan.population);
        const std::vector<std::size_t> circle = shuffled(plan.population, random);
        for (std::size_t place = 0; place < circle.size(); ++place) {
            children.push_back(childIn(generations.back(), circle[place],
                                       circle[(place + 1) % circle.size()], plan.inheritance,
                                       random.next()));
        }
        generations.push_back(std::move(children));
    }
    return generations;
}

} // namespace slimewright
