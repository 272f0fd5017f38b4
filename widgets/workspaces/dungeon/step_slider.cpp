#include "widgets/workspaces/dungeon/step_slider.h"

#include "widgets/controls/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>

namespace slimewright {

StepSlider::StepSlider(const QString& name)
    : m_slider(new QSlider(Qt::Horizontal))
    , m_text(makeLabel({}, "muted"))
{
    m_slider->setObjectName(name.toLower() + "Step");
    m_slider->setAccessibleName(name);
    m_slider->setToolTip("Drag to follow it step by step. Left and Right go by one.");
    m_slider->setPageStep(1);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* line = new QHBoxLayout(this);
    line->setContentsMargins(8, 4, 8, 4);
    line->setSpacing(10);
    line->addWidget(makeLabel(name));
    line->addWidget(m_slider, 1);
    line->addWidget(m_text, 1);
    connect(m_slider, &QSlider::valueChanged, this, [this] { onMoved(); });
}

void StepSlider::setSteps(std::size_t count)
{
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, static_cast<int>(count) + 1);
    m_slider->setValue(m_slider->maximum());
    setEnabled(count > 0);
}

std::optional<std::size_t> StepSlider::steps() const
{
    return m_slider->value() == m_slider->maximum() ? std::nullopt
                                                    : std::optional<std::size_t>(m_slider->value());
}

void StepSlider::setText(const QString& text)
{
    m_text->setToolTip(text);
    m_text->setText(fontMetrics().elidedText(text, Qt::ElideRight, m_text->width()));
}

void StepSlider::resizeEvent(QResizeEvent* /*event*/)
{
    setText(m_text->toolTip());
}

} // namespace slimewright
