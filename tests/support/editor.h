#pragma once

#include "app/editor/window/main_window.h"
#include "model/exchange/shipped_projects.h"
#include "tests/support/assertions.h"
#include "widgets/editing/play/play_frames.h"
#include "widgets/panels/view/play_view.h"
#include "widgets/panels/view/stage_viewport.h"

#include <QDialog>
#include <deque>

namespace slimewright {

/// The real window, shown and active, with the means to use it as a person would.
class Editor {
public:
    /// It begins with no settings, and the size of a small laptop's screen.
    explicit Editor(Project project = showcaseProject().value());

    [[nodiscard]] const SwarmSlime& slime() const { return *document.currentSwarm(); }

    /// Throws if there is none.
    template <class Widget>
    [[nodiscard]] Widget& find(const QString& name = {}, const QWidget* within = nullptr) const
    {
        // Qt cannot tell a class that lacks Q_OBJECT from its base.
        for (QObject* child :
             (within != nullptr ? within : &window)->findChildren<QObject*>(name)) {
            if (auto* widget = dynamic_cast<Widget*>(child);
                widget != nullptr && widget->isVisible()) {
                return *widget;
            }
        }
        throw std::runtime_error("Nothing on show is named \"" + name.toStdString() + "\".");
    }

    /// A control in the inspector's row for that key.
    template <class Widget>
    [[nodiscard]] Widget& control(const QString& key, const QString& name = {}) const
    {
        return find<Widget>(name, &find<QWidget>(key));
    }

    /// Presses a key or a shortcut, such as "Ctrl+Z", wherever the focus is.
    void press(const QString& keys);
    void type(const QString& text);

    /// Chooses from the menus, such as {"View", "Theme", "Light"}.
    void choose(const QStringList& path);

    /// Answers the next dialog that no earlier call has an answer for.
    void onDialog(std::function<void(QDialog&)> answer);

    /// Answers with the button of that text, after putting `text` in place of what the dialog
    /// suggests.
    void answerDialog(const QString& button, const QString& text = {});

    /// Lets the game run for that many ticks, however long they take.
    [[nodiscard]] bool runTicks(int ticks) const;

    Document document;
    PlayController play{document};
    MainWindow window{document, play};

    /// All the words in the last dialog that was answered.
    std::string dialogText;

private:
    void answerIfAsked();

    std::deque<std::function<void(QDialog&)>> m_answers;
    QTimer m_dialogWatch;
};

/// Waits long enough for the slowest machine.
template <class Condition>
[[nodiscard]] bool eventually(const Condition& condition)
{
    return QTest::qWaitFor(condition, 60'000);
}

void click(QWidget& widget);

/// The widget within a plot that takes the mouse.
inline QWidget& surfaceOf(const QWidget& plot)
{
    return *plot.findChild<QWidget*>();
}

/// Moves the mouse over a widget, with the left button held or not.
void moveMouse(QWidget& widget, const QPoint& place, Qt::MouseButtons buttons = {});

void turnWheel(QWidget& widget, int notches);

} // namespace slimewright
