#include "widgets/workspaces/shapes/shape_files.h"

#include "model/edit/shape_edits.h"
#include "model/exchange/shape/shape_svg.h"
#include "model/exchange/shape/web_export.h"
#include "model/shape/gene_code.h"
#include "widgets/controls/basic/file_dialogs.h"
#include "widgets/controls/basic/file_export.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/workspaces/shapes/outline_dialog.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>

namespace slimewright {
namespace {

bool isSvg(const QUrl& url)
{
    return url.toLocalFile().endsWith(".svg", Qt::CaseInsensitive);
}

class DropTaker final : public QObject {
public:
    DropTaker(QWidget& widget, ShapeStudio& studio, std::function<void(const QString&)> onOtherFile)
        : QObject(&widget)
        , m_widget(widget)
        , m_studio(studio)
        , m_onOtherFile(std::move(onOtherFile))
    {
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        auto* drop = dynamic_cast<QDropEvent*>(event);
        if (drop == nullptr || !isWelcome(*drop->mimeData())) {
            return false;
        }
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop) {
            // The program that it came from waits until this returns, and there may be a dialog.
            QTimer::singleShot(0, this,
                               [this, urls = drop->mimeData()->urls(),
                                text = drop->mimeData()->text()] { take(urls, text); });
        }
        return true;
    }

private:
    [[nodiscard]] bool isWelcome(const QMimeData& data) const
    {
        if (!data.hasUrls()) {
            return looksLikeGeneCode(data.text().trimmed().toStdString());
        }
        return std::ranges::all_of(data.urls(), [this](const QUrl& url) {
            return isOutline(url) || (url.isLocalFile() && m_onOtherFile);
        });
    }

    /// Where a picture can be dropped to trace over, a PNG is that.
    [[nodiscard]] bool isOutline(const QUrl& url) const
    {
        return isSvg(url) ||
               (!m_onOtherFile && url.toLocalFile().endsWith(".png", Qt::CaseInsensitive));
    }

    void take(const QList<QUrl>& urls, const QString& text)
    {
        if (urls.isEmpty()) {
            importGenes(m_studio, text, &m_widget);
        }
        for (const QUrl& url : urls) {
            if (isOutline(url)) {
                importOutlineFrom(m_studio, url.toLocalFile(), &m_widget);
            } else {
                m_onOtherFile(url.toLocalFile());
            }
        }
    }

    QWidget& m_widget;
    ShapeStudio& m_studio;
    std::function<void(const QString&)> m_onOtherFile;
};

} // namespace

void importOutlineFrom(ShapeStudio& studio, const QString& file, QWidget* parent)
{
    Result<std::vector<PictureOutline>> outlines = readOutlines(toPath(file));
    if (!outlines) {
        showError(parent, "Nothing was imported.", outlines.error());
        return;
    }
    OutlineDialog dialog(std::move(*outlines), QFileInfo(file).completeBaseName(), parent);
    if (!dialog.isWorthAsking() || dialog.exec() == QDialog::Accepted) {
        studio.performAndShow(
            "Import " + dialog.name(),
            addShape(studio.project(), dialog.name().toStdString(), dialog.design()));
    }
}

void askToImportOutline(ShapeStudio& studio, QWidget* parent)
{
    const QString file = askForFileToOpen(parent, "Svg", "Import an Outline",
                                          "Drawings and sprites (*.svg *.SVG *.png *.PNG)");
    if (!file.isEmpty()) {
        importOutlineFrom(studio, file, parent);
    }
}

void importGenes(ShapeStudio& studio, const QString& text, QWidget* parent)
{
    if (const Result<Genes> genes = parseGeneCode(text.toStdString())) {
        studio.performAndShow("Paste genes",
                              addShape(studio.project(), "pasted", designOf(*genes)));
    } else {
        showError(parent, "Nothing was pasted.", genes.error());
    }
}

void acceptShapeDrops(QWidget& widget, ShapeStudio& studio,
                      const std::function<void(const QString&)>& onOtherFile)
{
    widget.setAcceptDrops(true);
    widget.installEventFilter(new DropTaker(widget, studio, onOtherFile));
}

void addShapeExports(QMenu& menu, const ShapeStudio& studio)
{
    const auto add = [&](const QString& text, const QString& ending,
                         std::string (*contentsOf)(const ShapeDesign&)) {
        menu.addAction(text, &menu, [&menu, &studio, ending, contentsOf] {
            exportFile(menu.parentWidget(), toQt(studio.key()) + ending,
                       contentsOf(*studio.design()));
        });
    };
    add("As &SVG…", ".svg", [](const ShapeDesign& design) { return svgOf(lookOf(design)); });
    add("As &PNG…", ".png", [](const ShapeDesign& design) {
        return pngOf(sheetOf(filmOfWobble(lookOf(design), 1), 1024));
    });
    add("As &JSON…", ".json", webJsonOf);
    menu.addAction("Its &Wobble as a Sprite Sheet…", &menu, [&menu, &studio] {
        exportSheet(menu.parentWidget(), studio.key() + "-wobble",
                    filmOfWobble(lookOf(*studio.design()), sheetFrames));
    });
}

void exportSheet(QWidget* parent, const std::string& name, const ShapeFilm& film)
{
    constexpr int side = 256;
    exportFile(parent, toQt(name) + ".png", pngOf(sheetOf(film, side)));
}

} // namespace slimewright
