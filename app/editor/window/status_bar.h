#pragma once

#include "widgets/editing/document/document.h"

#include <QElapsedTimer>
#include <QStatusBar>

class QLabel;
class QToolButton;

namespace slimewright {

/// Passing messages, the viewport's frame rate, and how many problems the project has.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(const Document& document);

    void countPicture();

signals:
    void problemsWanted();

private:
    void showProblemCount();

    const Document& m_document;
    QLabel* m_rate;
    QToolButton* m_problems;
    QElapsedTimer m_sinceRateShown;
    QTimer m_stillTimer;
    int m_pictures = 0;
};

} // namespace slimewright
