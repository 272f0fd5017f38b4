#include "widgets/panels/palette/palette_panel.h"

#include "model/edit/stage_edits.h"
#include "model/geometry/prefabs.h"
#include "widgets/controls/basic/actions.h"
#include "widgets/controls/basic/item_images.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/theme/icons.h"
#include "widgets/editing/tools/placing.h"

#include <QDrag>
#include <QListWidget>
#include <algorithm>

namespace slimewright {
namespace {

/// The kinds that stand by themselves, and need no asset.
std::vector<LevelObject> plainItems()
{
    std::vector<LevelObject> items;
    for (const ObjectKind& kind : objectKinds()) {
        if (traitsOf(kind.description.defaults()).placing != Placing::NotOffered) {
            items.push_back(kind.description.defaults());
            items.back().id = "item";
        }
    }
    std::ranges::stable_sort(items, {},
                             [](const LevelObject& item) { return traitsOf(item).role; });
    return items;
}

QString iconNameOf(const LevelObject& item)
{
    if (const auto* stroke = std::get_if<Stroke>(&item.shape)) {
        return stroke->raises ? "raise" : "stroke";
    }
    const auto* terrain = std::get_if<Terrain>(&item.shape);
    return terrain != nullptr && terrain->soil.isSoft ? "hill" : toQt(kindOf(item).key);
}

QString howToPlace(const LevelObject& item)
{
    if (is<Terrain>(item)) {
        return "click here, and then click each point of its outline";
    }
    return is<Stroke>(item) ? "click here, and then drag over soft ground"
                            : "drag it into the viewport, or click here and then there";
}

} // namespace

class PalettePanel::List final : public QListWidget {
public:
    std::vector<LevelObject> items;
    std::function<void()> onDrag;

    [[nodiscard]] const LevelObject& itemOf(const QListWidgetItem* item) const
    {
        return items.at(static_cast<std::size_t>(row(item)));
    }

protected:
    void startDrag(Qt::DropActions /*actions*/) override
    {
        onDrag();
        auto* drag = new QDrag(this);
        drag->setMimeData(mimeDataOf({itemOf(currentItem())}));
        drag->exec(Qt::CopyAction);
        clearSelection();
    }
};

PalettePanel::PalettePanel(Document& document, PlayController& play, ToolSettings& tools)
    : m_document(document)
    , m_play(play)
    , m_tools(tools)
    , m_list(new List)
{
    m_list->setAccessibleName("Palette");
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setDragEnabled(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setIconSize({24, 24});
    m_list->setGridSize(
        {fontMetrics().horizontalAdvance("Attach point") + 13, fontMetrics().height() + 34});
    m_list->onDrag = [this] { m_play.stopUnlessPaused(); };
    fillWith(m_list, "There is no level to place things in. Add one with Edit > Add > Level.");

    for (const std::vector<LevelObject>& items : {plainItems(), stagePalette()}) {
        for (const LevelObject& item : items) {
            addPlaceAction(item);
        }
    }
    connect(m_list, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { arm(m_list->itemOf(item)); });
    connect(&tools, &ToolSettings::changed, this, [this] {
        if (!m_tools.armed()) {
            m_list->clearSelection();
        }
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        if (std::exchange(m_level, m_document.current(AssetKind::Level)) !=
            m_document.current(AssetKind::Level)) {
            refill();
        }
    });
    connect(this, &Panel::seenChanged, this, &PalettePanel::refill);
    connect(&document, &Document::replaced, this, &PalettePanel::refill);
    connect(&document, &Document::changed, this, [this](const std::vector<Address>& addresses) {
        const auto isOnlyPlaced = [this](const Address& address) {
            return address.isObject() && address.asset == m_level;
        };
        if (!std::ranges::all_of(addresses, isOnlyPlaced)) {
            refill();
        }
    });
}

void PalettePanel::addPlaceAction(const LevelObject& item)
{
    QAction* action = makeAction(this, iconNameOf(item), toQt(item.name));
    m_placeActions.append(action);
    connect(action, &QAction::triggered, this, [this, item] { arm(item); });
    const auto offer = [this, action, item] {
        action->setVisible(m_document.currentLevel() != nullptr &&
                           m_document.currentLevel()->takes(item));
    };
    connect(&m_document, &Document::selectionChanged, action, offer);
    offer();
}

void PalettePanel::refill()
{
    const Level* current = m_document.currentLevel();
    if (const std::optional<LevelObject>& armed = m_tools.armed();
        armed && current != nullptr && !current->takes(*armed)) {
        m_tools.arm({});
    }
    if (!isSeen()) {
        return;
    }
    setEmpty(current == nullptr);
    if (current != nullptr && current->isStage) {
        if (const std::vector<LevelObject> items = stagePalette();
            std::exchange(m_list->items, items) != items) {
            listItems();
        }
        return;
    }

    const Project& project = m_document.project();
    std::vector<LevelObject> items = plainItems();
    // Any other is placed from its row.
    constexpr std::size_t mostItemTypes = 60;
    const std::span<const Row> types = project.table(TableKind::Items).rows;
    const std::size_t typeCount = std::min(mostItemTypes, types.size());
    std::ranges::transform(types.first(typeCount), std::back_inserter(items), objectFor);
    for (const auto& [key, level] : project.levels) {
        if (level.isPrefab &&
            !usesPrefab(key, m_document.current(AssetKind::Level), project.levels)) {
            items.push_back({.id = "item", .name = key, .shape = PlacedPrefab{key}});
        }
    }
    for (const auto& [key, mesh] : project.meshes) {
        items.push_back({.id = "item", .name = key, .shape = PlacedMesh{key}});
    }

    if (std::exchange(m_list->items, items) != items) {
        listItems();
    }
    const auto first = static_cast<int>(plainItems().size());
    for (std::size_t index = 0; index < typeCount; ++index) {
        m_list->item(first + static_cast<int>(index))
            ->setIcon(iconOf(types[index], project.pictures));
    }
}

void PalettePanel::listItems()
{
    m_list->clear();
    for (const LevelObject& item : m_list->items) {
        const QString label = isDevice<WeightedButton>(item) ? "Weighted" : toQt(item.name);
        auto* row = new QListWidgetItem(themedIcon(iconNameOf(item)), label, m_list);
        row->setSizeHint(m_list->gridSize());
        row->setToolTip(toQt(item.name) + ": " + howToPlace(item));
    }
}

void PalettePanel::arm(const LevelObject& item)
{
    m_list->onDrag();
    m_tools.arm(item);
}

} // namespace slimewright
