#include "widgets/editing/autosave/autosaver.h"

#include "widgets/controls/basic/messages.h"

#include <QSettings>
#include <mutex>

namespace slimewright {
namespace {

constexpr auto setting = "autosaves";
constexpr int longestWaitMilliseconds = 2000;

struct Unsaved {
    Project work;
    QString origin;
    Project base;
    int baseNumber = 0;
};

} // namespace

/// The autosaves that this editor answers for. Both threads use it.
class Autosaver::Keeper {
public:
    /// With nothing unsaved, they all go.
    Result<> keep(const Unsaved* unsaved, const std::stop_token& stop = {})
    {
        const std::scoped_lock lock(m_mutex);
        if (stop.stop_requested()) {
            return {};
        }
        if (unsaved != nullptr && unsaved->baseNumber == m_baseNumber && !m_autosaves.empty()) {
            return m_autosaves.front()->update(unsaved->work);
        }
        std::vector<std::unique_ptr<Autosave>> next;
        if (unsaved != nullptr) {
            auto created = Autosave::create(unsaved->work, unsaved->origin, unsaved->base);
            if (!created) {
                return created.error();
            }
            next.push_back(std::move(*created));
            m_baseNumber = unsaved->baseNumber;
        }
        for (const auto& outdated : std::exchange(m_autosaves, std::move(next))) {
            outdated->discard();
        }
        return {};
    }

    void add(std::unique_ptr<Autosave> outdated)
    {
        const std::scoped_lock lock(m_mutex);
        m_autosaves.push_back(std::move(outdated));
        m_baseNumber.reset();
    }

private:
    std::mutex m_mutex;
    std::vector<std::unique_ptr<Autosave>> m_autosaves;
    std::optional<int> m_baseNumber; ///< That of the first.
};

Autosaver::Autosaver(Document& document)
    : m_document(document)
    , m_keeper(std::make_shared<Keeper>())
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Autosaver::catchUp);
    connect(&document, &Document::changed, this, [this] {
        if (!m_timer.isActive()) {
            m_timer.start(longestWaitMilliseconds);
        }
    });
    connect(&document, &Document::saveStateChanged, this, [this] {
        // The saved project is only ever replaced at a moment when nothing is unsaved.
        if (!m_document.isModified()) {
            ++m_baseNumber;
            m_timer.start(0);
        }
    });
}

bool Autosaver::isOn()
{
    return QSettings().value(setting, true).toBool();
}

void Autosaver::setOn(bool isOn)
{
    QSettings().setValue(setting, isOn);
    m_timer.start(0);
}

void Autosaver::takeOver(std::unique_ptr<Autosave> recovered)
{
    m_job.cancel();
    m_keeper->add(std::move(recovered));
    m_timer.start(0);
}

void Autosaver::finish()
{
    m_timer.stop();
    m_job.cancel();
    std::ignore = m_keeper->keep(nullptr);
}

void Autosaver::catchUp()
{
    // To copy a large project in the middle of a drag would be felt.
    if (m_document.isInGesture()) {
        m_timer.start(longestWaitMilliseconds);
        return;
    }
    std::shared_ptr<Unsaved> unsaved;
    if (m_document.isModified() && isOn()) {
        unsaved = std::make_shared<Unsaved>(Unsaved{m_document.project(), {}, {}, m_baseNumber});
        if (const std::optional<StoredProject>& stored = m_document.stored()) {
            unsaved->origin = textOfPath(stored->folder);
            unsaved->base = stored->project;
        }
    }
    m_job.startNext([this, keeper = m_keeper, unsaved](const BackgroundJob::Context& context) {
        context.post([this, kept = keeper->keep(unsaved.get(), context.stop)] {
            if (std::exchange(m_hasFailed, !kept) && kept) {
                emit mended("Autosave works again");
            }
            if (kept) {
                emit caughtUp();
            } else {
                emit failed("Autosave failed. " + toQt(kept.error().message()));
            }
        });
    });
}

} // namespace slimewright
