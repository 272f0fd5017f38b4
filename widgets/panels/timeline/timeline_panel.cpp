#include "widgets/panels/timeline/timeline_panel.h"

#include "widgets/panels/timeline/timeline_track.h"

#include <QAction>

namespace slimewright {

TimelinePanel::TimelinePanel(Sessions& sessions)
{
    fillWith(new TimelineTrack(sessions),
             "Play (F5) to see what happens when. Record (Ctrl+R) to keep it as a replay.");

    QAction* record = addTool("record", "Record", QKeySequence("Ctrl+R"));
    record->setCheckable(true);
    record->setPriority(QAction::HighPriority);
    connect(record, &QAction::triggered, this, [this, &sessions](bool isOn) {
        if (isOn) {
            sessions.current().record();
            window()->setFocus();
        } else {
            sessions.current().endRecording();
        }
    });
    const auto refresh = [this, record, &sessions] {
        record->setChecked(sessions.current().recorder().isRecording());
        setEmpty(!sessions.current().isPlaying());
    };
    connect(&sessions, &Sessions::statusChanged, this, refresh);
    refresh();
}

} // namespace slimewright
