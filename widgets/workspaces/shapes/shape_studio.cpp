#include "widgets/workspaces/shapes/shape_studio.h"

#include "model/edit/shape_edits.h"

namespace slimewright {

ShapeStudio::ShapeStudio(Document& document)
    : m_document(document)
{
    constexpr int idleMilliseconds = 80;
    m_idleTimer.setSingleShot(true);
    m_idleTimer.setInterval(idleMilliseconds);
    connect(&m_idleTimer, &QTimer::timeout, this, &ShapeStudio::shapesChanged);
    connect(&document, &Document::changed, this, &ShapeStudio::followEdits);
    connect(&document, &Document::selectionChanged, this, &ShapeStudio::followSelection);
    connect(&document, &Document::replaced, this, [this] {
        forget();
        emit designChanged();
        emit shapesChanged();
    });
    forget();
}

const ShapeDesign* ShapeStudio::design() const
{
    const auto found = project().shapes.find(key());
    return found == project().shapes.end() ? nullptr : &found->second;
}

void ShapeStudio::redesign(const QString& description, const ShapeDesign& design)
{
    m_document.perform(description, Edit{slimewright::redesign(project(), key(), design),
                                         {AssetKind::Shape, key()}});
}

void ShapeStudio::performAndShow(const QString& description, const Edit& edit)
{
    m_document.perform(description, edit);
    emit designerWanted();
}

const ShapeLook& ShapeStudio::lookOfShape(const std::string& key) const
{
    const auto [entry, isNew] = m_looks.try_emplace(key);
    if (isNew) {
        entry->second = lookOf(project().shapes.at(key));
    }
    return entry->second;
}

const ShapeLook& ShapeStudio::lookOfPair(const ShapePair& pair) const
{
    if (const std::string kept = combos().at(pair).kept; !kept.empty()) {
        return lookOfShape(kept);
    }
    const auto [entry, isNew] = m_pairLooks.try_emplace(pair.inOrder());
    if (isNew) {
        entry->second = lookOf(computedCombo(project(), pair, 1));
    }
    return entry->second;
}

const ComboIndex& ShapeStudio::combos() const
{
    return m_combos ? *m_combos : m_combos.emplace(project());
}

void ShapeStudio::choosePair(const ShapePair& pair)
{
    if (!isSound(pair)) {
        return;
    }
    setPair(pair);
    const PairEntry entry = combos().at(pair);
    if (const std::string key = entry.draft.empty() ? entry.kept : entry.draft; !key.empty()) {
        m_document.select({AssetKind::Shape, key});
    }
}

void ShapeStudio::followEdits(const std::vector<Address>& addresses)
{
    bool matters = false;
    bool isListAltered = false;
    for (const Address& address : addresses) {
        if (address.kind == AssetKind::Shape || address.kind == AssetKind::Manifest) {
            matters = true;
            isListAltered = isListAltered || !project().shapes.contains(address.asset);
            m_looks.erase(address.asset);
            std::erase_if(m_pairLooks, [&](const auto& entry) {
                return address.kind == AssetKind::Manifest || entry.first.first == address.asset ||
                       entry.first.second == address.asset;
            });
        }
    }
    if (!matters) {
        return;
    }
    m_combos.reset();
    if (!m_pair || !isSound(*m_pair)) {
        setPair(pairAfterRename(addresses));
    }
    emit designChanged();
    // No dock may go on listing a shape that has gone.
    if (isListAltered || !m_document.isInGesture()) {
        emit shapesChanged();
    } else if (!m_idleTimer.isActive()) {
        m_idleTimer.start();
    }
}

/// Where one of the pair has gone and one base shape has come in the same edit, that is its new
/// name.
std::optional<ShapePair> ShapeStudio::pairAfterRename(const std::vector<Address>& addresses) const
{
    const ShapePair old = m_pair.value_or(ShapePair{});
    const std::string& stayer = project().shapes.contains(old.first) ? old.first : old.second;
    for (const Address& address : addresses) {
        ShapePair renamed = stayer == old.first ? ShapePair{stayer, address.asset}
                                                : ShapePair{address.asset, stayer};
        if (address.kind == AssetKind::Shape && isSound(renamed)) {
            return renamed;
        }
    }
    return combos().nextUndone({});
}

void ShapeStudio::followSelection()
{
    if (std::exchange(m_lastKey, key()) == key()) {
        return;
    }
    if (const ShapeDesign* shape = design();
        shape != nullptr && isSound(parentsOf(*shape)) &&
        (!m_pair || m_pair->inOrder() != parentsOf(*shape).inOrder())) {
        setPair(parentsOf(*shape));
    }
    emit designChanged();
}

void ShapeStudio::forget()
{
    m_looks.clear();
    m_pairLooks.clear();
    m_combos.reset();
    m_lastKey = key();
    setPair(combos().nextUndone({}));
}

/// With no pair, it takes the first that there is.
void ShapeStudio::setPair(std::optional<ShapePair> pair)
{
    if (const std::vector<std::string> keys = baseShapeKeys(project()); !pair && keys.size() >= 2) {
        pair = {keys[0], keys[1]};
    }
    if (pair != m_pair) {
        m_pair = std::move(pair);
        emit pairChanged();
    }
}

bool ShapeStudio::isSound(const ShapePair& pair) const
{
    const auto isBase = [this](const std::string& key) {
        return project().shapes.contains(key) && !project().shapes.at(key).isCombo();
    };
    return pair.first != pair.second && isBase(pair.first) && isBase(pair.second);
}

} // namespace slimewright
