#include "widgets/document/document.h"

#include "model/check/check_project.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace slimewright {
namespace {

bool setsSameField(const Change& first, const Change& second)
{
    const auto* one = std::get_if<SetField>(&first);
    const auto* other = std::get_if<SetField>(&second);
    return one != nullptr && other != nullptr && one->address == other->address &&
           one->key == other->key;
}

/// Puts newer inverses before older ones. Only a field's first value is needed to restore it, so
/// a long drag costs no more than a short one.
void mergeInverses(Changes& older, Changes newer)
{
    std::erase_if(newer, [&](const Change& inverse) {
        return std::ranges::any_of(
            older, [&](const Change& kept) { return setsSameField(kept, inverse); });
    });
    older.insert(older.begin(), std::make_move_iterator(newer.begin()),
                 std::make_move_iterator(newer.end()));
}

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
    connect(&m_problemTimer, &QTimer::timeout, this, &Document::refreshProblems);
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::saveStateChanged);
}

Document::~Document()
{
    // The history empties itself as it goes, and nobody is left to be told.
    m_history.disconnect();
}

void Document::openUntitled(Project project)
{
    reset(std::move(project), std::nullopt);
}

void Document::open(StoredProject stored)
{
    Project project = stored.project;
    reset(std::move(project), std::move(stored));
}

Result<> Document::save(bool mayOverwrite)
{
    if (!m_stored) {
        return Error{.cause = "The project has no folder yet.", .cure = "Use Save As."};
    }
    Result<> saved = saveProject(*m_stored, m_project, {.mayOverwrite = mayOverwrite});
    if (saved) {
        m_history.setClean();
        refreshProblems();
    }
    return saved;
}

Result<> Document::saveAs(const std::filesystem::path& folder)
{
    if (std::error_code ignored;
        m_stored && std::filesystem::equivalent(folder, m_stored->folder, ignored)) {
        return save();
    }
    Result<StoredProject> stored = createProject(folder, m_project);
    if (!stored) {
        return stored.error();
    }
    m_stored = std::move(*stored);
    m_history.setClean();
    refreshProblems();
    emit saveStateChanged();
    return {};
}

std::vector<std::string> Document::saveConflicts() const
{
    return m_stored ? findSaveConflicts(*m_stored, m_project) : std::vector<std::string>();
}

bool Document::reloadIfChanged()
{
    if (!m_stored || isModified() || m_gesture) {
        return false;
    }
    const Result<Files> files = readProjectFiles(m_stored->folder);
    if (!files || *files == m_stored->files) {
        return false;
    }
    // A file that is being edited may be unreadable for a while, and is then left for later.
    Result<StoredProject> stored = openProject(m_stored->folder);
    if (!stored) {
        return false;
    }
    const Address selected = m_selection;
    const std::string level = current(AssetKind::Level);
    open(std::move(*stored));
    makeCurrent(AssetKind::Level, level);
    select(selected);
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
        if (Changes inverses = applyAndAnnounce(changes); !inverses.empty()) {
            m_history.push(new Step(*this, description, std::move(inverses)));
        }
    } else if (!m_gesture->isCancelled) {
        m_gesture->description = description;
        mergeInverses(m_gesture->inverses, applyAndAnnounce(changes));
    }
}

void Document::perform(const QString& description, const Edit& edit)
{
    this->edit(description, edit.changes);
    select(edit.result);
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

void Document::select(const Address& address, const std::string& key)
{
    if (address != m_selection && viewAt(m_project, address)) {
        m_selection = address;
        m_chosen[address.kind] = address.asset;
        emit selectionChanged();
    }
    if (!key.empty()) {
        emit fieldWanted(key);
    }
}

RecordView Document::selectedRecord() const
{
    return viewAt(m_project, m_selection).value_or(RecordView{});
}

const SwarmSlime* Document::currentSlime() const
{
    const auto found = m_project.slimes.find(current(AssetKind::Slime));
    return found == m_project.slimes.end() ? nullptr : &found->second;
}

std::string Document::current(AssetKind kind) const
{
    const std::vector<std::string> keys = assetKeys(m_project, kind);
    const Manifest& manifest = m_project.manifest;
    const auto chosen = m_chosen.find(kind);
    for (const std::string& key :
         {chosen == m_chosen.end() ? std::string() : chosen->second,
          kind == AssetKind::Slime ? manifest.playerSlime : manifest.startLevel}) {
        if (std::ranges::find(keys, key) != keys.end()) {
            return key;
        }
    }
    return keys.empty() ? std::string() : keys.front();
}

void Document::makeCurrent(AssetKind kind, const std::string& key)
{
    if (key == current(kind)) {
        return;
    }
    m_chosen[kind] = key;
    if (m_selection.kind == kind) {
        m_selection = {kind, current(kind)};
    }
    emit selectionChanged();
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

void Document::reset(Project project, std::optional<StoredProject> stored)
{
    endGesture();
    m_project = std::move(project);
    m_stored = std::move(stored);
    m_history.clear();
    m_chosen.clear();
    const std::string slime = current(AssetKind::Slime);
    m_selection = slime.empty() ? Address{} : Address{AssetKind::Slime, slime};
    m_chosen[AssetKind::Slime] = slime;

    emit replaced();
    emit selectionChanged();
    emit saveStateChanged();
    refreshProblems();
}

Changes Document::applyAndAnnounce(const Changes& changes)
{
    Changes inverses = applyOrWarn(m_project, changes);
    if (inverses.empty()) {
        return inverses;
    }
    std::vector<Address> addresses;
    std::ranges::transform(inverses, std::back_inserter(addresses), addressOf);

    const Address selected = m_selection;
    if (!viewAt(m_project, m_selection)) {
        const Address owner{m_selection.kind, m_selection.asset};
        m_selection = viewAt(m_project, owner) ? owner : Address{};
    }
    emit changed(addresses);
    if (m_selection != selected) {
        emit selectionChanged();
    }
    m_problemTimer.start();
    return inverses;
}

/// Undo and redo select what they altered, so that nothing changes out of sight.
void Document::showWhatChanged(const Changes& changes)
{
    // A renamed asset matters more than the fields that refer to it.
    std::vector<Address> addresses;
    for (const Change& change : changes) {
        const bool isField = std::holds_alternative<SetField>(change);
        addresses.insert(isField ? addresses.end() : addresses.begin(), addressOf(change));
    }
    const auto shown = std::ranges::find_if(
        addresses, [&](const Address& address) { return viewAt(m_project, address).has_value(); });
    if (shown != addresses.end()) {
        select(*shown);
    }
}

void Document::refreshProblems()
{
    m_problemTimer.stop();
    // Lines and columns are those of the files, so they hold only while nothing is unsaved.
    std::vector<Problem> problems =
        m_stored && !isModified() ? checkProject(*m_stored) : checkProject(m_project);
    if (problems != m_problems) {
        m_problems = std::move(problems);
        emit problemsChanged();
    }
}

} // namespace slimewright
