#include "widgets/panels/table/stock_icons.h"

#include "model/exchange/shipped_projects.h"

#include <set>

namespace slimewright {

const Project& stockProject()
{
    static const Project showcase = showcaseProject().value_or(Project());
    return showcase;
}

Changes stockIconsFor(const Project& project, std::span<const CellEdit> edits)
{
    std::set<std::string> names;
    for (const CellEdit& edit : edits) {
        if (edit.column == StoredColumn{StoredColumn::Kind::Field, "icon"} &&
            !project.pictures.contains(edit.text)) {
            names.insert(edit.text);
        }
    }
    Changes changes;
    for (const std::string& name : names) {
        if (stockProject().pictures.contains(name)) {
            changes.emplace_back(
                PutAsset{{AssetKind::Picture, name}, stockProject().pictures.at(name)});
        }
    }
    return changes;
}

} // namespace slimewright
