#pragma once

#include <QAction>
#include <QWidget>

class QLabel;
class QStackedLayout;

namespace slimewright {

/// The contents of a dock. Its actions are shown in the dock's title bar, and in a menu.
class Panel : public QWidget {
    Q_OBJECT

public:
    Panel();

    /// Its dock tells it. A panel behind another's tab is not seen, though Qt calls it visible.
    void setSeen(bool isSeen);
    [[nodiscard]] bool isSeen() const { return m_isSeen; }

signals:
    /// Its dock should be opened and brought to the front.
    void wantsToBeSeen();

    void seenChanged(bool isSeen);

protected:
    /// Makes one widget the whole of the panel, with what to say and offer in its place while it is
    /// empty.
    void fillWith(QWidget* contents, const QString& whileEmpty = {},
                  const QList<QAction*>& firstSteps = {});
    void setEmpty(bool isEmpty);
    void sayWhileEmpty(const QString& text);

    /// Adds an action with one of our icons.
    QAction* addTool(const QString& icon, const QString& text, const QKeySequence& shortcut = {});

private:
    QStackedLayout* m_pages = nullptr;
    QLabel* m_advice = nullptr;
    bool m_isSeen = false;
};

} // namespace slimewright
