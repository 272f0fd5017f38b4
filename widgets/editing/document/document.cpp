#include "widgets/editing/document/document.h"

#include "model/check/check_project.h"
#include "model/edit/references.h"
#include "widgets/editing/jobs/awaited_job.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace slimewright {
namespace {

/// An edit is built from the project that it is applied to, so one that doesn't fit is a bug.
Changes applyOrWarn(Project& project, const Changes& changes)
{
    Result<Changes> inverses = applyChanges(project, changes);
    if (!inverses) {
        qWarning("An edit was dropped: %s", inverses.error().message().c_str());
        return {};
    }
    return std::move(*inverses);
}

} // namespace

CheckedProject withProblems(StoredProject stored)
{
    std::vector<Problem> problems = checkProject(stored, Solvers::Skip);
    return {std::move(stored), std::move(problems)};
}

/// Undo and redo are the same thing: apply the changes held, and hold their inverses.
class Document::Step final : public QUndoCommand {
public:
    /// The changes have been made already, and `inverses` takes them back.
    Step(Document& document, const QString& description, Changes inverses)
        : QUndoCommand(description)
        , m_document(document)
        , m_changes(std::move(inverses))
    {
    }

    void undo() override { swap(); }

    void redo() override
    {
        if (!std::exchange(m_isNew, false)) {
            swap();
        }
    }

private:
    void swap()
    {
        const QScopedValueRollback isInHistory(m_document.m_isInHistory, true);
        m_changes = m_document.applyAndAnnounce(m_changes);
        m_document.showWhatChanged(m_changes);
    }

    Document& m_document;
    Changes m_changes;
    bool m_isNew = true;
};

Document::Document()
{
    constexpr int checkAfterMilliseconds = 150;
    m_problemTimer.setSingleShot(true);
    m_problemTimer.setInterval(checkAfterMilliseconds);
    connect(&m_problemTimer, &QTimer::timeout, this, &Document::check);
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::saveStateChanged);
}

Document::~Document()
{
    // The history empties itself as it goes, and nobody is left to be told.
    m_history.disconnect();
}

void Document::openUntitled(Project project)
{
    std::vector<Problem> problems = checkProject(project, Solvers::Skip);
    reset(std::move(project), std::nullopt, std::move(problems));
}

void Document::open(StoredProject stored)
{
    open(withProblems(std::move(stored)));
}

void Document::open(CheckedProject checked)
{
    Project project = checked.stored.project;
    reset(std::move(project), std::move(checked.stored), std::move(checked.problems));
}

void Document::reopen(CheckedProject checked)
{
    const Address selected = m_selection;
    const std::string level = current(AssetKind::Level);
    open(std::move(checked));
    makeCurrent(AssetKind::Level, level);
    select(selected);
}

Result<> Document::save(bool mayOverwrite)
{
    if (!m_stored) {
        return Error{.cause = "The project has no folder yet.", .cure = "Use Save As."};
    }
    StoredProject stored;
    Result<> saved;
    awaitWholeJob("Saving…", [&, &before = *m_stored, project = m_project] {
        stored = before;
        saved = saveProject(stored, project, {.mayOverwrite = mayOverwrite});
    });
    if (saved) {
        noteSaved(std::move(stored));
    }
    return saved;
}

Result<> Document::saveAs(const std::filesystem::path& folder)
{
    if (std::error_code ignored;
        m_stored && std::filesystem::equivalent(folder, m_stored->folder, ignored)) {
        return save();
    }
    Result<StoredProject> stored;
    awaitWholeJob("Saving…", [&, project = m_project] { stored = createProject(folder, project); });
    if (!stored) {
        return stored.error();
    }
    noteSaved(std::move(*stored));
    emit saveStateChanged();
    return {};
}

void Document::noteSaved(StoredProject stored)
{
    const bool isAllSaved = stored.project == m_project;
    m_stored = std::move(stored);
    m_history.setClean();
    // A timer may have made an edit during the save, such as the one that stores a recording.
    if (!isAllSaved) {
        m_history.resetClean();
    }
    check();
}

std::vector<std::string> Document::saveConflicts() const
{
    std::vector<std::string> conflicts;
    if (m_stored) {
        awaitWholeJob("Saving…", [&, &stored = *m_stored, project = m_project] {
            conflicts = findSaveConflicts(stored, project);
        });
    }
    return conflicts;
}

bool Document::reloadIfChanged()
{
    if (!m_stored || isModified() || m_gesture) {
        return false;
    }
    std::optional<CheckedProject> changed;
    awaitWholeJob("Reading the project…", [&changed, &known = *m_stored] {
        const Result<Files> files = readProjectFiles(known.folder);
        if (!files || *files == known.files) {
            return;
        }
        // A file that is being edited may be unreadable for a while, and is then left for later.
        if (Result<StoredProject> stored = openProject(known.folder)) {
            changed = withProblems(std::move(*stored));
        }
    });
    if (!changed || isModified()) {
        return false;
    }
    reopen(std::move(*changed));
    return true;
}

std::optional<std::filesystem::path> Document::folder() const
{
    return m_stored ? std::optional(m_stored->folder) : std::nullopt;
}

bool Document::isModified() const
{
    return !m_history.isClean() || (m_gesture && !m_gesture->inverses.empty());
}

void Document::edit(const QString& description, const Changes& changes)
{
    if (m_isInHistory) {
        // An undo can take the focus from a box, which then hands in what was typed. The history
        // must not be added to from within one of its own steps.
        QTimer::singleShot(0, this, [this, description, changes] { edit(description, changes); });
    } else if (!m_gesture) {
        Changes withRequests = requestsFollowing(m_project, changes);
        if (!withRequests.empty()) {
            withRequests.insert(withRequests.begin(), changes.begin(), changes.end());
        }
        if (Changes inverses = applyAndAnnounce(withRequests.empty() ? changes : withRequests);
            !inverses.empty()) {
            m_history.push(new Step(*this, description, std::move(inverses)));
        }
    } else if (!m_gesture->isCancelled) {
        m_gesture->description = description;
        Changes newer = applyAndAnnounce(changes);
        if (!m_gesture) {
            return;
        }
        Gesture& gesture = *m_gesture;
        // Only a field's first value is needed to restore it, so a long drag costs no more than a
        // short one.
        std::erase_if(newer, [&](const Change& inverse) {
            const auto* set = std::get_if<SetField>(&inverse);
            return set != nullptr && !gesture.fieldsSet.emplace(set->address, set->key).second;
        });
        gesture.inverses.insert(gesture.inverses.begin(), newer.begin(), newer.end());
    }
}

void Document::perform(const QString& description, const Edit& edit)
{
    this->edit(description, edit.changes);
    select(edit.result);
}

void Document::perform(const QString& description, const ObjectEdit& edit)
{
    this->edit(description, edit.changes);
    selectObjects(edit.selected);
}

void Document::beginGesture()
{
    endGesture();
    m_gesture = Gesture{};
    QCoreApplication::instance()->installEventFilter(this);
}

void Document::endGesture()
{
    if (!m_gesture) {
        return;
    }
    const Gesture gesture = std::move(*m_gesture);
    m_gesture.reset();
    QCoreApplication::instance()->removeEventFilter(this);

    // Going back and forth drops whatever ended where it began.
    Changes inverses = applyOrWarn(m_project, applyOrWarn(m_project, gesture.inverses));
    if (!inverses.empty()) {
        m_history.push(new Step(*this, gesture.description, std::move(inverses)));
    }
}

bool Document::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // A gesture whose release went astray must not hold the shortcuts for ever.
    if (event->type() == QEvent::WindowDeactivate) {
        endGesture();
        return false;
    }
    // No shortcut may act on a half-made edit, but plain keys still steer the slime.
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (key == nullptr || key->key() != Qt::Key_Escape || !m_gesture) {
        return false;
    }
    m_gesture->isCancelled = true;
    applyAndAnnounce(std::exchange(m_gesture->inverses, {}));
    return true;
}

void Document::reset(Project project, std::optional<StoredProject> stored,
                     std::vector<Problem> problems)
{
    endGesture();
    m_problemTimer.stop();
    m_checkJob.cancel();
    m_checkedProblems = std::move(problems);
    m_project = std::move(project);
    m_stored = std::move(stored);
    m_history.clear();
    m_chosen.clear();
    m_lastSwarm.clear();
    m_measuredProblems.clear();
    m_requestRoutes.clear();
    m_selectedObjects.clear();
    m_selectedPoints = {};
    const std::string slime = current(AssetKind::Slime);
    m_selection = slime.empty() ? Address{} : Address{AssetKind::Slime, slime};
    m_chosen[AssetKind::Slime] = slime;

    emit replaced();
    emit selectionChanged();
    emit saveStateChanged();
    listProblems();
}

Changes Document::applyAndAnnounce(const Changes& changes)
{
    Changes inverses = applyOrWarn(m_project, changes);
    if (inverses.empty()) {
        return inverses;
    }
    std::vector<Address> addresses;
    std::ranges::transform(inverses, std::back_inserter(addresses),
                           [](const Change& inverse) { return addressOf(inverse); });

    const bool hasSelectionChanged = dropStaleSelection(inverses);
    emit changed(addresses);
    if (hasSelectionChanged) {
        emit selectionChanged();
    }
    m_checkJob.cancel();
    m_problemTimer.start();
    return inverses;
}

void Document::setMeasuredProblems(Measure measure, std::vector<Problem> problems)
{
    if (problems != m_measuredProblems[measure]) {
        m_measuredProblems[measure] = std::move(problems);
        listProblems();
    }
}

void Document::setMeasuring(Measure measure, bool isMeasuring)
{
    const bool wasChecking = isChecking();
    if (isMeasuring) {
        m_measuring.insert(measure);
    } else {
        m_measuring.erase(measure);
    }
    if (isChecking() != wasChecking) {
        emit checkingChanged();
    }
}

void Document::setRequestRoutes(RequestRoutes routes)
{
    if (routes != m_requestRoutes) {
        m_requestRoutes = std::move(routes);
        emit requestRoutesChanged();
    }
}

void Document::check()
{
    if (m_gesture) {
        m_problemTimer.start();
        return;
    }
    m_problemTimer.stop();
    // Lines and columns are those of the files, so they hold only while nothing is unsaved.
    m_checkJob.start(
        [this, project = m_project, files = m_stored && !isModified() ? m_stored->files : Files()](
            const BackgroundJob::Context& context) {
            std::vector<Problem> problems = checkProject(project, Solvers::Skip);
            locateProblems(problems, project, files);
            context.post([this, problems = std::move(problems)] {
                m_checkedProblems = problems;
                listProblems();
            });
        });
}

void Document::listProblems()
{
    const bool isAsStored = m_stored && !isModified();
    std::vector<Problem> problems = m_checkedProblems;
    for (auto [measure, measured] : m_measuredProblems) {
        if (isAsStored && measure == Measure::Dungeons) {
            locateProblems(measured, m_stored->project, m_stored->files);
        }
        std::ranges::move(measured, std::back_inserter(problems));
    }
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    if (problems != m_problems) {
        m_problems = std::move(problems);
        emit problemsChanged();
    }
}

} // namespace slimewright
