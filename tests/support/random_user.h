#pragma once

#include "model/geometry/random.h"
#include "tests/support/editor.h"

#include <QPointer>

namespace slimewright {

/// Clicks, drags, types and chooses commands at random in the docks on show, and answers whatever
/// that brings up. It leaves files, the layout and the history alone.
class RandomUser {
public:
    /// The editor must not be used once this has gone.
    RandomUser(Editor& editor, std::uint64_t seed);

    /// Makes one move, and says what it was. Where one makes an edit, the next few go to the same
    /// control, as a person's would.
    QString move();

private:
    QString chooseCommand();
    QString selectRecord();
    QString raiseDock();
    QString typeValue();
    QString pressKey();
    QString useControl();
    QString pointInDock();

    QString typeIn(QWidget& box);

    /// A click, a double click or a drag that begins somewhere in the widget.
    QString pointIn(QWidget& widget);
    [[nodiscard]] QList<QWidget*> docksOnShow() const;
    void answerEveryDialog();
    void answerPopup();

    Editor& m_editor;
    Random m_random;
    QTimer m_popupWatch;
    QPointer<QWidget> m_control; ///< That of the last move, if it had one.
    QString (RandomUser::*m_use)(QWidget&) = nullptr;
    int m_repeatsLeft = 0;
};

} // namespace slimewright
