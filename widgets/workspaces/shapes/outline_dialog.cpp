#include "widgets/workspaces/shapes/outline_dialog.h"

#include "model/exchange/painting/shape_painting.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/theme/theme.h"

#include <glm/common.hpp>

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

namespace slimewright {
namespace {

constexpr int previewSide = 44;

QPolygonF polygonOf(const Polygon& corners)
{
    QPolygonF polygon;
    std::ranges::transform(corners, std::back_inserter(polygon), pointOf);
    return polygon;
}

QIcon iconOf(const PictureOutline& outline, double pixelRatio)
{
    QPixmap pixmap(QSize(previewSide, previewSide) * pixelRatio);
    pixmap.fill(Qt::transparent);
    pixmap.setDevicePixelRatio(pixelRatio);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(themeColours().muted);
    painter.setBrush(QColor::fromRgb(outline.colour.rgb));
    const QTransform toPixels =
        fitting(extentOf(outline.corners), QRectF(2, 2, previewSide - 4, previewSide - 4));
    painter.drawPolygon(toPixels.map(polygonOf(evenlyAlong(outline.corners, 300))));
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace

class OutlineDialog::Preview final : public QWidget {
public:
    explicit Preview(const OutlineDialog& dialog)
        : m_dialog(dialog)
    {
        setMinimumSize(380, 300);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const ShapeLook look = lookOf(m_dialog.design());
        const Polygon& source = m_dialog.m_tracing.source;
        const Extent frame{glm::min(frameOf(look).low, extentOf(source).low),
                           glm::max(frameOf(look).high, extentOf(source).high)};
        const QTransform toPixels = fitting(frame, rect().adjusted(16, 16, -16, -16));
        QPainter painter(this);
        painter.fillRect(rect(), themeColours().field);
        paintDrawing(painter, drawingOf(look), toPixels);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const QPen& pen :
             {QPen(themeColours().field, 1.5), QPen(themeColours().text, 1.5, Qt::DashLine)}) {
            painter.setPen(pen);
            painter.drawPolygon(toPixels.map(polygonOf(source)));
        }
    }

private:
    const OutlineDialog& m_dialog;
};

OutlineDialog::OutlineDialog(std::vector<PictureOutline> outlines, const QString& name,
                             QWidget* parent)
    : QDialog(parent)
    , m_outlines(std::move(outlines))
    , m_list(new QListWidget)
    , m_preview(new Preview(*this))
    , m_verdict(makeLabel({}))
    , m_name(new QLineEdit(name))
{
    setWindowTitle("Import an Outline");
    m_list->setIconSize({previewSide, previewSide});
    m_list->setFixedWidth(190);
    m_list->setAccessibleName("The file's outlines");
    m_list->setVisible(m_outlines.size() > 1);
    for (const PictureOutline& outline : m_outlines) {
        const glm::dvec2 size = extentOf(outline.corners).size();
        const QString label =
            outline.isBackground ? "Background"
                                 : QString("%1 × %2").arg(size.x, 0, 'g', 4).arg(size.y, 0, 'g', 4);
        m_list->addItem(new QListWidgetItem(iconOf(outline, devicePixelRatio()), label));
    }
    m_verdict->setWordWrap(true);
    m_verdict->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_verdict->setAlignment(Qt::AlignTop);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton("Import", QDialogButtonBox::AcceptRole)->setDefault(true);
    auto* form = new QFormLayout;
    form->addRow("&Name", m_name);
    auto* grid = new QGridLayout(this);
    grid->addWidget(m_list, 0, 0, 3, 1);
    grid->addWidget(m_preview, 0, 1);
    grid->addWidget(m_verdict, 1, 1);
    grid->addLayout(form, 2, 1);
    grid->addWidget(buttons, 3, 0, 1, 2);
    grid->setRowStretch(0, 1);
    grid->setSpacing(10);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QListWidget::currentRowChanged, this, &OutlineDialog::showChoice);
    m_list->setCurrentRow(0);
}

bool OutlineDialog::isWorthAsking() const
{
    return m_outlines.size() > 1 || !m_tracing.warning().empty();
}

ShapeDesign OutlineDialog::design() const
{
    return designOf(m_outlines.at(static_cast<std::size_t>(m_list->currentRow())), m_tracing);
}

QString OutlineDialog::name() const
{
    return m_name->text().trimmed();
}

void OutlineDialog::showChoice()
{
    m_tracing = trace(m_outlines.at(static_cast<std::size_t>(m_list->currentRow())).corners);
    const QString warning = toQt(m_tracing.warning());
    m_verdict->setText((warning.isEmpty() ? "It fits well." : warning) +
                       " The dashed line is the file's.");
    setStyleProperty(*m_verdict, "role", warning.isEmpty() ? "muted" : "warning");
    m_preview->update();
}

} // namespace slimewright
