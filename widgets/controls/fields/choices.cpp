#include "widgets/controls/fields/choices.h"

#include "model/rules/census.h"
#include "widgets/controls/basic/item_images.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/theme/icons.h"

namespace slimewright {
namespace {

Choice choiceOf(const Row& item, const Project& project)
{
    return {toQt(item.key), toQt(item.title()), iconOf(item, project.pictures)};
}

std::vector<std::string> namesFor(const Field& field, const Project& project)
{
    if (!field.choices.empty()) {
        return field.choices;
    }
    const std::optional<AssetKind> kind = kindReferredToBy(field);
    std::vector<std::string> names =
        kind ? assetKeys(project, *kind) : Census(project).requesterNames();
    if (kind == AssetKind::Level) {
        std::erase_if(names, [&](const std::string& key) {
            return project.levels.at(key).isPrefab != (field.key == "prefab");
        });
    }
    if (kind == AssetKind::Slime && field.key == "playerSlime") {
        return slimeKeys(project, Body::Swarm);
    }
    return names;
}

Choice choiceOf(const std::string& name, const Field& field, const Project& project)
{
    constexpr int side = 48;
    Choice choice{toQt(name), toQt(name)};
    if (field.refersTo == "requester") {
        choice.icon = themedIcon("requester");
    } else if (kindReferredToBy(field) == AssetKind::Picture) {
        choice.icon = QPixmap::fromImage(imageOf(project.pictures.at(name), side));
    }
    return choice;
}

} // namespace

std::vector<Choice> choicesFor(const Field& field, const Project& project, const QString& words,
                               std::size_t most)
{
    std::vector<Choice> choices;
    const auto fits = [&](const std::string& text) {
        return choices.size() < most && toQt(text).contains(words, Qt::CaseInsensitive);
    };
    if (field.refersTo == "item") {
        for (const Row& row : project.table(TableKind::Items).rows) {
            if (fits(row.key) || fits(row.title())) {
                choices.push_back(choiceOf(row, project));
            }
        }
        return choices;
    }
    for (const std::string& name : namesFor(field, project)) {
        if (fits(name)) {
            choices.push_back(choiceOf(name, field, project));
        }
    }
    return choices;
}

Choice choiceNamed(const Field& field, const Project& project, const std::string& key)
{
    if (field.refersTo == "item") {
        if (const Row* row = findRow(project, addressOf(TableKind::Items, key))) {
            return choiceOf(*row, project);
        }
    } else if (std::ranges::count(namesFor(field, project), key) > 0) {
        return choiceOf(key, field, project);
    }
    return {toQt(key), key.empty() ? "(none)" : toQt(key) + " (missing)"};
}

} // namespace slimewright
