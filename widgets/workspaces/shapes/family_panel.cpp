#include "widgets/workspaces/shapes/family_panel.h"

#include "model/shape/gene_code.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/theme/theme.h"
#include "widgets/workspaces/shapes/shape_thumbnails.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace slimewright {
namespace {

class FamilyTree final : public QWidget {
public:
    explicit FamilyTree(BreedingRun& run)
        : m_run(run)
    {
        setObjectName("familyTree");
        setMinimumSize(260, 170);
    }

protected:
    bool event(QEvent* event) override
    {
        if (const auto* help = dynamic_cast<QHelpEvent*>(event)) {
            const std::optional<SlimePlace> place = placeAt(help->pos());
            QToolTip::showText(help->globalPos(),
                               place ? m_run.titleAt(*place)
                                     : QString("The two dots are a slime's pigments. It shows "
                                               "their mix, and passes on one."),
                               this);
            return true;
        }
        return QWidget::event(event);
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        if (const std::optional<SlimePlace> place = placeAt(event->position().toPoint())) {
            m_run.choose(*place);
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const std::vector<Member> family = members();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (std::size_t index = 1; index < family.size(); ++index) {
            const QRect& child = family[(index - 1) / 2].rect;
            const QPointF from(family[index].rect.center().x(), family[index].rect.bottom());
            const QPointF to(child.center().x(), child.top() + 2);
            QPainterPath line(from);
            line.cubicTo({from.x(), to.y()}, {to.x(), from.y()}, to);
            painter.strokePath(line, QPen(themeColours().faint, 1.2));
        }
        for (const Member& member : family) {
            paintThumbnail(painter, m_run.slimeAt(member.place).look, member.rect);
            paintPigments(painter, member);
        }
        if (!family.empty()) {
            painter.setPen(themeColours().muted);
            const QRect foot = rect().adjusted(8, 0, -8, -6);
            const int side = (width() - family.front().rect.width()) / 2 - 12;
            painter.drawText(foot.adjusted(0, 0, side - foot.width(), 0),
                             Qt::AlignBottom | Qt::TextWordWrap, m_run.titleAt(m_run.chosen()));
            painter.drawText(foot.adjusted(foot.width() - side, 0, 0, 0),
                             Qt::AlignBottom | Qt::AlignRight | Qt::TextWordWrap,
                             family.size() > 1 ? "Click an elder for its own tree" : "");
        }
    }

private:
    struct Member {
        SlimePlace place;
        QRect rect;
    };

    /// They tell why a colour can skip a generation.
    void paintPigments(QPainter& painter, const Member& member) const
    {
        if (m_run.plan().inheritance != Inheritance::IntactGenes || member.place.generation == 0) {
            return;
        }
        QPointF place = member.rect.bottomRight() + QPoint(1, -15);
        painter.setPen(QPen(themeColours().panel, 1.0));
        for (const auto& [red, green, blue] : m_run.slimeAt(member.place).genes.pigments) {
            painter.setBrush(QColor(red, green, blue));
            painter.drawEllipse(place, 4.0, 4.0);
            place.ry() += 9.0;
        }
    }

    /// The parents of the one at an index are at twice that plus one and plus two.
    [[nodiscard]] std::vector<Member> members() const
    {
        // Each row's top and height, as fractions of the whole, from the slime itself upward.
        constexpr std::array rows = {std::pair(0.68, 0.30), std::pair(0.43, 0.2),
                                     std::pair(0.22, 0.16), std::pair(0.02, 0.15)};
        std::vector<Member> family;
        std::vector<SlimePlace> places;
        if (!m_run.generations().empty()) {
            places = {m_run.chosen()};
        }
        for (const auto& [top, fraction] : rows) {
            const double cell = width() / std::max(1.0, static_cast<double>(places.size()));
            const QSizeF size(std::min(cell - 2.0, 1.3 * fraction * height()), fraction * height());
            std::vector<SlimePlace> elders;
            for (std::size_t index = 0; index < places.size(); ++index) {
                const QPointF corner((static_cast<double>(index) + 0.5) * cell - 0.5 * size.width(),
                                     top * height());
                family.push_back({places[index], QRectF(corner, size).toRect()});
                for (const std::size_t parent : m_run.slimeAt(places[index]).parents) {
                    if (places[index].generation > 0) {
                        elders.push_back({places[index].generation - 1, parent});
                    }
                }
            }
            places = std::move(elders);
        }
        return family;
    }

    [[nodiscard]] std::optional<SlimePlace> placeAt(const QPoint& pixel) const
    {
        const std::vector<Member> family = members();
        const auto found = std::ranges::find_if(
            family, [&](const Member& member) { return member.rect.contains(pixel); });
        return found == family.end() ? std::nullopt : std::optional(found->place);
    }

    BreedingRun& m_run;
};

} // namespace

FamilyPanel::FamilyPanel(BreedingRun& run, ShapeCommands& commands)
{
    auto* tree = new FamilyTree(run);
    fillWith(tree, "Click a slime under Breeding to see its family tree.");

    QAction* adopt = addTool("add", "Add the Bred Slime to the Shapes");
    adopt->setIconText("Add to the Shapes");
    adopt->setPriority(QAction::HighPriority);
    connect(adopt, &QAction::triggered, this, [&] {
        emit commands.done(QString("Added as \"%1\". F2 renames it.").arg(toQt(run.adoptChosen())));
    });
    connect(addTool("copy", "Copy the Bred Slime's Genes"), &QAction::triggered, this, [&] {
        const QString code = toQt(codeOf(genesOf(run.designAt(run.chosen()))));
        QGuiApplication::clipboard()->setText(code);
        emit commands.done("Copied " + code);
    });
    commands.addSeparator();
    commands.addActions(actions());

    const auto refresh = [this, tree, &run] {
        setEmpty(run.generations().empty());
        for (QAction* action : actions()) {
            action->setEnabled(isSeen() && !run.generations().empty());
        }
        tree->update();
    };
    connect(&run, &BreedingRun::chosenChanged, this, refresh);
    connect(this, &Panel::seenChanged, this, [this, &run, refresh](bool isSeen) {
        run.setWatchedBy(this, isSeen);
        refresh();
    });
    refresh();
}

} // namespace slimewright
