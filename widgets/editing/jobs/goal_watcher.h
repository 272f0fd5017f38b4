#pragma once

#include "widgets/editing/document/document.h"
#include "widgets/editing/jobs/background_job.h"

namespace slimewright {

/// Runs the project's kept goals in the background after each edit that could break one, and lists
/// those that are missed among the document's problems.
class GoalWatcher : public QObject {
    Q_OBJECT

public:
    explicit GoalWatcher(Document& document);

    /// Whether the problems that are listed are those of the project as it is now.
    [[nodiscard]] bool isUpToDate() const { return m_isUpToDate; }

    [[nodiscard]] const std::vector<Problem>& problems() const { return m_problems; }

signals:
    void upToDateChanged();

private:
    void checkSoon();
    void check();

    Document& m_document;
    QTimer m_idleTimer;
    bool m_isUpToDate = true;
    std::vector<Problem> m_problems;
    BackgroundJob m_job;
};

} // namespace slimewright
