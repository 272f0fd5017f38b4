#pragma once

#include <functional>

class QPainter;
class QWidget;

namespace slimewright {

/// Qt hands every few dozen spans of a smooth line to its thread pool and waits for them, unless it
/// is painting on one of the pool's threads already. For fine lines that waiting is most of the
/// cost. This waits until the function has run on one.
void runOnPoolThread(const std::function<void()>& paint);

/// Fills the widget with what the function paints, in that way. Call it from a paint event.
///
/// The function runs on another thread while this one waits, so it must not touch any widget but to
/// read.
void paintSmoothly(QWidget& widget, const std::function<void(QPainter&)>& paint);

} // namespace slimewright
