#pragma once

#include <QWidget>
#include <functional>
#include <optional>

class QLabel;
class QSlider;

namespace slimewright {

/// Goes through a route or a solution a step at a time. At its right end, it shows the whole.
class StepSlider : public QWidget {
public:
    explicit StepSlider(const QString& name);

    /// Goes to the right end. With no steps it is disabled.
    void setSteps(std::size_t count);

    /// How many have been taken, or nothing for the whole.
    [[nodiscard]] std::optional<std::size_t> steps() const;

    void setText(const QString& text);

    std::function<void()> onMoved;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QSlider* m_slider;
    QLabel* m_text;
};

} // namespace slimewright
