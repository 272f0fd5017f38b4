#pragma once

#include "widgets/editing/autosave/autosave.h"
#include "widgets/editing/document/document.h"
#include "widgets/editing/jobs/background_job.h"

namespace slimewright {

/// Keeps an Autosave for as long as the document has unsaved work, and at most a moment behind it.
/// Unless it is told to finish, that stays when it goes.
class Autosaver : public QObject {
    Q_OBJECT

public:
    explicit Autosaver(Document& document);

    /// The user's setting, which is on at first.
    [[nodiscard]] static bool isOn();
    void setOn(bool isOn);

    /// For one whose work is now in the document. It is discarded once that is safe again.
    void takeOver(std::unique_ptr<Autosave> recovered);

    /// The user has saved the work, or chosen to lose it, and is leaving.
    void finish();

signals:
    /// What is on disk has caught up with the document.
    void caughtUp();
    void failed(const QString& message);

    /// What had failed no longer does.
    void mended(const QString& message);

private:
    class Keeper;

    void catchUp();

    Document& m_document;
    QTimer m_timer;
    bool m_hasFailed = false;
    int m_baseNumber = 0; ///< It goes up whenever the saved project may be another.
    std::shared_ptr<Keeper> m_keeper;
    BackgroundJob m_job;
};

} // namespace slimewright
