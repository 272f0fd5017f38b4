// Editing a large level in the whole editor, with every dock following. Each size is the baseline
// of the next.

#include "app/editor/window/main_window.h"
#include "model/edit/naming.h"
#include "model/exchange/shipped_projects.h"
#include "widgets/panels/view/play_view.h"

#include <benchmark/benchmark.h>

#include <QApplication>
#include <QMouseEvent>
#include <QTemporaryDir>

namespace slimewright {
namespace {

/// Boxes, ramps, cylinders and attach points in a square, with the start in a corner.
Project projectWith(std::int64_t count)
{
    const std::array<ObjectShape, 5> shapes = {Box{}, Ramp{.size = {1.0, 1.0, 1.0}}, Box{},
                                               Cylinder{0.4, 1.0}, AttachPoint{}};
    const auto side = static_cast<std::int64_t>(std::ceil(std::sqrt(count)));
    Project project = starterProject().value();
    for (std::int64_t index = 0; index < count; ++index) {
        project.levels.at("flat").objects.push_back(
            {.id = newObjectId(),
             .name = "Object " + std::to_string(index),
             .position = {2 * (index % side), 0, -2 - 2 * (index / side)},
             .shape = shapes.at(static_cast<std::size_t>(index) % shapes.size())});
    }
    return project;
}

struct LevelEditor {
    explicit LevelEditor(Project project)
    {
        document.openUntitled(std::move(project));
        window.present("Level");
        QApplication::processEvents();
    }

    /// The event is handled at once. Drawing waits for the event loop, and so is left out.
    void send(QEvent::Type type, const glm::dvec3& place) const
    {
        const QPointF pixel = window.view().projection().project(place).value_or(QPointF());
        const Qt::MouseButtons held =
            type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton;
        QMouseEvent event(type, pixel, pixel,
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held, {});
        QApplication::sendEvent(&window.view(), &event);
    }

    void click(const glm::dvec3& place) const
    {
        send(QEvent::MouseButtonPress, place);
        send(QEvent::MouseButtonRelease, place);
    }

    Document document;
    PlayController play{document};
    MainWindow window{document, play};
};

/// A click that selects another object, with the inspector and the outliner following.
void pickObject(benchmark::State& state)
{
    const LevelEditor editor(projectWith(state.range()));
    double x = 0.0;
    while (state.KeepRunning()) {
        x = 4.0 - x;
        editor.click({x + 0.3, 1.0, -1.7});
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (editor.document.soleObject() == nullptr ||
            editor.document.soleObject()->position.x != x) {
            state.SkipWithError("The click missed.");
        }
    }
}

/// One move of the mouse while a box is dragged over the surfaces.
void dragStep(benchmark::State& state)
{
    const LevelEditor editor(projectWith(state.range()));
    const glm::dvec3 grip(-0.35, 0.85, -1.5);
    editor.click(grip);
    editor.send(QEvent::MouseButtonPress, grip);
    int step = 0;
    while (state.KeepRunning()) {
        editor.send(QEvent::MouseMove, grip - glm::dvec3(1 + ++step % 3, 0.0, 0.0));
    }
    if (!editor.document.isModified()) {
        state.SkipWithError("Nothing was dragged.");
    }
    editor.send(QEvent::MouseButtonRelease, grip);
}

/// From the files on disk to every dock filled and the slime running.
void openLevel(benchmark::State& state)
{
    const QTemporaryDir folder;
    const std::filesystem::path path =
        createProject(folder.path().toStdString(), projectWith(state.range()))->folder;
    LevelEditor editor(starterProject().value());
    while (state.KeepRunning()) {
        editor.document.open(openProject(path).value());
        state.PauseTiming();
        editor.document.openUntitled(starterProject().value());
        state.ResumeTiming();
    }
}

void atThreeSizes(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Arg(500)->Arg(5000)->Arg(50000)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(pickObject)->Apply(atThreeSizes)->Iterations(40);
BENCHMARK(dragStep)->Apply(atThreeSizes)->Iterations(100);
BENCHMARK(openLevel)->Apply(atThreeSizes)->Iterations(3);

} // namespace
} // namespace slimewright
