#include "model/shape/combos.h"
#include "widgets/editing/document/document.h"

namespace slimewright {
namespace {

/// The asset of that kind to begin with, if the project has a say in it.
std::string firstChoiceOf(const Project& project, AssetKind kind)
{
    if (kind == AssetKind::Shape) {
        const std::vector<std::string> bases = baseShapeKeys(project);
        return bases.empty() ? std::string() : bases.front();
    }
    return kind == AssetKind::Slime ? project.manifest.playerSlime : project.manifest.startLevel;
}

} // namespace

void Document::select(const Address& address, const std::string& key)
{
    if ((address != m_selection || m_selectedObjects.size() > 1) && viewAt(m_project, address)) {
        m_selection = address;
        m_selectedObjects = address.isObject() ? Ids{address.object} : Ids{};
        m_selectedPoints = {};
        choose(address.kind, address.asset);
        emit selectionChanged();
    }
    if (!key.empty()) {
        emit fieldWanted(key);
    }
}

void Document::reveal(const Address& address, const std::string& key)
{
    // A row's field is shown in its table, and any other in the inspector.
    select(address, address.kind == AssetKind::Table && !address.object.empty() ? "" : key);
    emit revealWanted(key);
}

void Document::revealObjects(const std::string& level, Ids ids)
{
    makeCurrent(AssetKind::Level, level);
    selectObjects(std::move(ids));
    emit revealWanted({});
}

RecordView Document::selectedRecord() const
{
    return viewAt(m_project, m_selection).value_or(RecordView{});
}

std::string Document::currentSwarmKey() const
{
    const std::vector<std::string> keys = slimeKeys(m_project, Body::Swarm);
    const std::array wanted = {current(AssetKind::Slime), m_lastSwarm,
                               m_project.manifest.playerSlime};
    if (const auto* found = std::ranges::find_first_of(wanted, keys); found != wanted.end()) {
        return *found;
    }
    return keys.empty() ? std::string() : keys.front();
}

const SwarmSlime* Document::currentSwarm() const
{
    const auto found = m_project.slimes.find(currentSwarmKey());
    return found == m_project.slimes.end() ? nullptr : &found->second.swarm();
}

void Document::choose(AssetKind kind, const std::string& key)
{
    m_lastSwarm = currentSwarmKey();
    m_chosen[kind] = key;
}

std::string Document::current(AssetKind kind) const
{
    const std::vector<std::string> keys = assetKeys(m_project, kind);
    if (const auto chosen = m_chosen.find(kind);
        chosen != m_chosen.end() && std::ranges::find(keys, chosen->second) != keys.end()) {
        return chosen->second;
    }
    if (std::string key = firstChoiceOf(m_project, kind);
        std::ranges::find(keys, key) != keys.end()) {
        return key;
    }
    return keys.empty() ? std::string() : keys.front();
}

void Document::makeCurrent(AssetKind kind, const std::string& key)
{
    if (key == current(kind)) {
        return;
    }
    choose(kind, key);
    if (m_selection.kind == kind) {
        m_selection = {kind, current(kind)};
        m_selectedObjects.clear();
        m_selectedPoints = {};
    }
    emit selectionChanged();
}

const Level* Document::currentLevel() const
{
    const auto found = m_project.levels.find(current(AssetKind::Level));
    return found == m_project.levels.end() ? nullptr : &found->second;
}

void Document::selectObjects(Ids ids)
{
    Address address{AssetKind::Level, current(AssetKind::Level)};
    if (!ids.empty()) {
        address.object = ids.contains(m_selection.object) ? m_selection.object : *ids.begin();
    }
    if ((address != m_selection || ids != m_selectedObjects) && viewAt(m_project, address)) {
        m_selection = address;
        choose(address.kind, address.asset);
        m_selectedObjects = std::move(ids);
        m_selectedPoints = {};
        emit selectionChanged();
    }
}

const LevelObject* Document::soleObject() const
{
    return m_selectedObjects.size() == 1 ? findObject(m_project, m_selection) : nullptr;
}

void Document::selectPoints(SelectedPoints points)
{
    if (points != m_selectedPoints) {
        m_selectedPoints = std::move(points);
        emit selectionChanged();
    }
}

/// Whether there was anything to drop.
bool Document::dropStaleSelection(const Changes& inverses)
{
    const auto before = std::tuple(m_selection, m_selectedObjects.size(), m_selectedPoints);
    std::string renamed;
    for (const Change& inverse : inverses) {
        const auto* set = std::get_if<SetField>(&inverse);
        const auto* points = set != nullptr ? std::get_if<SplinePoints>(&set->value) : nullptr;
        if (const auto* removed = std::get_if<InsertObject>(&inverse);
            removed != nullptr && removed->level == m_selection.asset) {
            m_selectedObjects.erase(removed->object.id);
        } else if (const auto* splice = std::get_if<SpliceRows>(&inverse);
                   splice != nullptr && addressOf(inverse) == m_selection &&
                   !m_selection.object.empty()) {
            // The row may have been given another key.
            const std::vector<Row>& rows = m_project.table(splice->table).rows;
            renamed = splice->index < rows.size() ? rows[splice->index].key : "";
        } else if (points != nullptr && set->address == m_selection) {
            const LevelObject* spline = findObject(m_project, m_selection);
            if (spline == nullptr || splineIn(*spline)->points.size() != points->size()) {
                m_selectedPoints = {};
            }
        }
    }
    if (!viewAt(m_project, {m_selection.kind, m_selection.asset})) {
        m_selection = {};
        m_selectedObjects.clear();
    }
    if (m_selection.kind == AssetKind::Table || m_selection.kind == AssetKind::Dungeon) {
        m_selection.object = viewAt(m_project, m_selection) ? m_selection.object : renamed;
    } else if (!m_selectedObjects.contains(m_selection.object)) {
        m_selection.object = m_selectedObjects.empty() ? "" : *m_selectedObjects.begin();
        m_selectedPoints = {};
    }
    return before != std::tuple(m_selection, m_selectedObjects.size(), m_selectedPoints);
}

/// Rows that were spliced matter more than the references that followed them.
bool Document::showRowThatChanged(const Changes& changes)
{
    for (const Change& change : changes) {
        if (const auto* splice = std::get_if<SpliceRows>(&change)) {
            const std::vector<Row>& rows = m_project.table(splice->table).rows;
            select(
                addressOf(splice->table,
                          rows.empty() ? "" : rows[std::min(splice->index, rows.size() - 1)].key));
            return true;
        }
    }
    const bool isOfTable =
        !changes.empty() && std::ranges::all_of(changes, [](const Change& change) {
            return addressOf(change).kind == AssetKind::Table;
        });
    if (isOfTable) {
        select(addressOf(changes.front()));
    }
    return isOfTable;
}

/// Undo and redo select what they altered, so that nothing changes out of sight.
void Document::showWhatChanged(const Changes& changes)
{
    // A new dungeon may bring rows with it, and matters more.
    const bool putsDungeon = std::ranges::any_of(changes, [](const Change& change) {
        return std::holds_alternative<PutAsset>(change) &&
               addressOf(change).kind == AssetKind::Dungeon;
    });
    if (!putsDungeon && showRowThatChanged(changes)) {
        return;
    }
    std::optional<Address> asset;
    std::map<std::string, Ids> objects;
    for (const Change& change : changes) {
        const Address address = addressOf(change);
        if (address.isObject()) {
            // The changes are inverses, so one that inserts is of an object that has gone.
            Ids& survivors = objects[address.asset];
            if (!std::holds_alternative<InsertObject>(change)) {
                survivors.insert(address.object);
            }
        } else if (viewAt(m_project, address) &&
                   (!asset || std::holds_alternative<PutAsset>(change))) {
            // A renamed asset matters more than the fields that refer to it.
            asset = address;
        }
    }
    const auto level =
        objects.empty() ? m_project.levels.end() : m_project.levels.find(objects.begin()->first);
    if (level != m_project.levels.end()) {
        makeCurrent(AssetKind::Level, level->first);
        Ids altered;
        for (const LevelObject& object : objectsWith(level->second, objects.begin()->second)) {
            altered.insert(object.id);
        }
        if (!std::ranges::includes(withContents(level->second, m_selectedObjects), altered)) {
            selectObjects(altered);
        }
    } else if (asset) {
        select(*asset);
    }
}

} // namespace slimewright
