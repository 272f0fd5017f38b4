#include "widgets/panels/timeline/timeline_panel.h"

#include "widgets/panels/timeline/timeline_track.h"

#include <QAction>

namespace slimewright {

TimelinePanel::TimelinePanel(PlayController& play)
{
    fillWith(new TimelineTrack(play),
             "Play (F5) to see what happens when. Record (Ctrl+R) to keep it as a replay.");

    QAction* record = addTool("record", "Record", QKeySequence("Ctrl+R"));
    record->setCheckable(true);
    record->setPriority(QAction::HighPriority);
    connect(record, &QAction::triggered, this, [this, &play](bool isOn) {
        if (isOn) {
            play.record();
            window()->setFocus();
        } else {
            play.endRecording();
        }
    });
    const auto refresh = [this, record, &play] {
        record->setChecked(play.recorder().isRecording());
        setEmpty(!play.isPlaying());
    };
    connect(&play, &PlayController::statusChanged, this, refresh);
    refresh();
}

} // namespace slimewright
