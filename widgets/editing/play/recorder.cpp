#include "widgets/editing/play/recorder.h"

#include "model/geometry/placement.h"
#include "widgets/controls/basic/messages.h"

namespace slimewright {

Recorder::Recorder(Document& document)
    : m_document(document)
{
    connect(&document, &Document::replaced, this, [this] { m_replay.reset(); });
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
    // It may have been a rename that ended it.
    const Project& project = m_document.project();
    const AssetKind kind = replay.isOfDungeon ? AssetKind::Dungeon : AssetKind::Level;
    std::string& place = replay.isOfDungeon ? replay.dungeon : replay.level;
    place = requireAsset(project, kind, place) ? place : m_document.current(kind);
    if (!replay.isOfDungeon && !project.slimes.contains(replay.slime)) {
        replay.slime = hasStage(project, replay.level) ? m_document.current(AssetKind::Slime)
                                                       : m_document.currentSwarmKey();
    }
    const Edit edit = addAsset(project, {AssetKind::Replay, place + "-run"}, replay);
    m_document.edit("Record a replay", edit.changes);
    emit stored(toQt(edit.result.asset));
}

} // namespace slimewright
