#include "widgets/timeline/timeline_panel.h"

#include "widgets/timeline/timeline_track.h"

#include <QAction>

namespace slimewright {

TimelinePanel::TimelinePanel(PlaySession& session)
{
    fillWith(new TimelineTrack(session),
             "Play (F5) to see what happens when. Record (Ctrl+R) to keep it as a replay.");

    QAction* record = addTool("record", "Record", QKeySequence("Ctrl+R"));
    record->setCheckable(true);
    record->setPriority(QAction::HighPriority);
    connect(record, &QAction::triggered, this, [this, &session](bool isOn) {
        if (isOn) {
            session.record();
            window()->setFocus();
        } else {
            session.endRecording();
        }
    });
    const auto refresh = [this, record, &session] {
        record->setChecked(session.recorder().isRecording());
        setEmpty(!session.isPlaying());
    };
    connect(&session, &PlaySession::statusChanged, this, refresh);
    refresh();
}

} // namespace slimewright
