#include "model/shape/population.h"
#include "tests/benchmarks/showcase_editor.h"
#include "widgets/workspaces/shapes/shape_canvas.h"

#include <benchmark/benchmark.h>

#include <QApplication>
#include <QMouseEvent>

namespace slimewright {
namespace {

/// With every slime's outline, colour and face. Version 1 is the baseline.
void breedHundredGenerations(benchmark::State& state)
{
    const std::vector<ShapeDesign> founders = baseShapes(showcaseProject().value());
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(
            breedPopulation(founders, {240, 100, 1, static_cast<Inheritance>(state.range())}));
    }
}

/// A real mouse event in the whole editor, with all the painting that follows from it. The baseline
/// paints the canvas again with nothing changed.
void dragShape(benchmark::State& state)
{
    const std::array<std::pair<const char*, ShapeHandle>, 4> handles = {
        {{"baseline", topRay},
         {"point", topRay},
         {"side", ShapeSide::Top},
         {"eye", FacePart::LeftEye}}};
    const auto& [label, handle] = handles.at(static_cast<std::size_t>(state.range()));
    ShowcaseEditor editor;
    editor.window.workspaces().show("Shapes");
    runFor(500);
    ShapeCanvas& canvas = *editor.window.findChild<ShapeCanvas*>();
    const QPointF start = canvas.handles().placeOf(handle);
    const auto send = [&](QEvent::Type type, double down) {
        const QPointF place = start + QPointF(0.0, down);
        QMouseEvent event(type, place, canvas.mapToGlobal(place), Qt::LeftButton, Qt::LeftButton,
                          {});
        QApplication::sendEvent(&canvas, &event);
    };

    send(QEvent::MouseButtonPress, 0.0);
    int step = 0;
    while (state.KeepRunning()) {
        if (state.range() == 0) {
            canvas.update();
        } else {
            send(QEvent::MouseMove, ++step % 40);
        }
        QApplication::processEvents();
    }
    send(QEvent::MouseButtonRelease, 0.0);
    state.SetLabel(label);
    state.counters["canvas_width"] = canvas.width();
}

BENCHMARK(breedHundredGenerations)->DenseRange(1, 2)->Unit(benchmark::kMillisecond);
BENCHMARK(dragShape)->DenseRange(0, 3)->Iterations(300)->UseRealTime()->Unit(
    benchmark::kMillisecond);

} // namespace

} // namespace slimewright
