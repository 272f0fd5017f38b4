#include "widgets/editing/jobs/background_job.h"

#include "model/system/system.h"

#include <condition_variable>
#include <mutex>

namespace slimewright {

void BackgroundJob::Context::post(std::function<void()> function) const
{
    const auto unlessStopped = [token = stop, function = std::move(function)] {
        if (!token.stop_requested()) {
            function();
        }
    };
    QMetaObject::invokeMethod(&m_job, unlessStopped, Qt::QueuedConnection);
}

void BackgroundJob::Context::call(const std::function<void()>& function) const
{
    std::mutex mutex;
    std::condition_variable_any finished;
    bool hasRun = false;
    post([&] {
        function();
        const std::scoped_lock lock(mutex);
        hasRun = true;
        finished.notify_one();
    });
    std::unique_lock lock(mutex);
    finished.wait(lock, stop, [&] { return hasRun; });
}

BackgroundJob::BackgroundJob()
{
    m_thread.setMaxThreadCount(1);
    m_thread.setThreadPriority(QThread::LowPriority);
}

BackgroundJob::~BackgroundJob()
{
    cancel();
    m_thread.waitForDone();
}

void BackgroundJob::start(Work work)
{
    cancel();
    startNext(std::move(work));
}

void BackgroundJob::startNext(Work work)
{
    m_thread.clear();
    m_thread.start([work = std::move(work), context = Context(*this, m_stop.get_token())] {
        lowerThreadPriority(ThreadRole::Background);
        work(context);
    });
}

void BackgroundJob::cancel()
{
    m_thread.clear();
    std::exchange(m_stop, {}).request_stop();
}

} // namespace slimewright
