#include "widgets/render/viewport/render_thread.h"

#include "model/system/system.h"

namespace slimewright {

RenderThread::RenderThread()
{
    m_thread.setObjectName("Renderer");
    m_there.moveToThread(&m_thread);
    m_thread.start();
    post([] { lowerThreadPriority(ThreadRole::Drawing); });
}

RenderThread::~RenderThread()
{
    end();
}

void RenderThread::end()
{
    m_thread.quit();
    m_thread.wait();
}

std::unique_lock<std::mutex> RenderThread::lockOpenGl()
{
    static std::mutex mutex;
    return std::unique_lock(mutex);
}

void RenderThread::post(std::function<void()> work)
{
    QMetaObject::invokeMethod(
        &m_there,
        [work = std::move(work)] {
            const auto lock = lockOpenGl();
            work();
        },
        Qt::QueuedConnection);
}

void RenderThread::call(const std::function<void()>& work)
{
    if (QThread::currentThread() == &m_thread) {
        work();
        return;
    }
    QMetaObject::invokeMethod(
        &m_there,
        [&work] {
            const auto lock = lockOpenGl();
            work();
        },
        Qt::BlockingQueuedConnection);
}

void RenderThread::answer(std::function<void()> function)
{
    QMetaObject::invokeMethod(&m_home, std::move(function), Qt::QueuedConnection);
}

} // namespace slimewright
