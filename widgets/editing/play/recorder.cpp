#include "widgets/editing/play/recorder.h"

#include "model/edit/renaming.h"
#include "model/geometry/placement.h"
#include "widgets/controls/basic/messages.h"

namespace slimewright {

Recorder::Recorder(Document& document)
    : m_document(document)
{
    connect(&document, &Document::replaced, this, [this] { m_replay.reset(); });
}

void Recorder::begin(Replay blank)
{
    m_replay = std::move(blank);
    for (const AssetKind kind : {AssetKind::Level, AssetKind::Dungeon, AssetKind::Slime}) {
        m_keysAtBeginning[kind] = assetKeys(m_document.project(), kind);
    }
}

Input Recorder::take(Input input)
{
    if (!m_replay) {
        return input;
    }
    // Adding zero turns a negative zero, which a file cannot hold, into a plain one.
    input.moveX = tidied(input.moveX) + 0.0;
    input.moveZ = tidied(input.moveZ) + 0.0;
    if (!m_replay->inputs.empty() && m_replay->inputs.back().input == input) {
        ++m_replay->inputs.back().ticks;
    } else {
        m_replay->inputs.push_back({1, input});
    }
    return input;
}

void Recorder::end()
{
    if (m_replay && !m_replay->inputs.empty()) {
        // What ends a recording may be an edit that is still being announced.
        QTimer::singleShot(0, this, [this, replay = *m_replay] { store(replay); });
    }
    m_replay.reset();
}

void Recorder::endNow()
{
    if (const std::optional<Replay> replay = std::exchange(m_replay, std::nullopt);
        replay && !replay->inputs.empty()) {
        store(*replay);
    }
}

void Recorder::store(Replay replay)
{
    if (m_document.isInGesture()) {
        QTimer::singleShot(100, this, [this, replay] { store(replay); });
        return;
    }
    const Project& project = m_document.project();
    std::string& place = replay.isOfDungeon ? replay.dungeon : replay.level;
    if (!followRename(replay.isOfDungeon ? AssetKind::Dungeon : AssetKind::Level, place) ||
        (!replay.isOfDungeon && !followRename(AssetKind::Slime, replay.slime))) {
        return;
    }
    const Edit edit = addAsset(project, {AssetKind::Replay, place + "-run"}, replay);
    m_document.edit("Record a replay", edit.changes);
    emit stored(toQt(edit.result.asset));
}

/// Gives whether the asset is still there. If it has been renamed, the key follows.
bool Recorder::followRename(AssetKind kind, std::string& key) const
{
    const std::vector<std::string> keys = assetKeys(m_document.project(), kind);
    std::vector<std::string> added;
    std::ranges::set_difference(keys, m_keysAtBeginning.at(kind), std::back_inserter(added));
    if (std::ranges::count(keys, key) > 0) {
        return true;
    }
    const auto heir =
        std::ranges::find(added, presentKeyOf(m_document.project(), nounOf(kind), key));
    if (heir == added.end()) {
        return false;
    }
    key = *heir;
    return true;
}

} // namespace slimewright
