#include "widgets/workspaces/shapes/shape_commands.h"

#include "model/edit/shape_edits.h"
#include "model/shape/gene_code.h"
#include "model/shape/paint.h"
#include "widgets/controls/basic/actions.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/basic/question.h"
#include "widgets/controls/theme/icons.h"
#include "widgets/workspaces/shapes/shape_files.h"

#include <QApplication>
#include <QClipboard>
#include <QRandomGenerator>
#include <numbers>

namespace slimewright {

ShapeCommands::ShapeCommands(ShapeStudio& studio, QWidget* window)
    : QMenu("&Shape", window)
    , m_studio(studio)
{
    addLibraryCommands();
    addSeparator();
    addDesignCommands();
    addColours();
    addSeparator();
    addComboCommands();
    connect(&studio, &ShapeStudio::designChanged, this, &ShapeCommands::refresh);
    refresh();
}

void ShapeCommands::setOnShow(bool isOnShow)
{
    m_isOnShow = isOnShow;
    refresh();
}

void ShapeCommands::duplicate()
{
    if (const Result<Edit> edit =
            duplicateAsset(m_studio.project(), {AssetKind::Shape, m_studio.key()})) {
        m_studio.performAndShow("Duplicate " + toQt(m_studio.key()), *edit);
    }
}

void ShapeCommands::remove()
{
    const std::string key = m_studio.key();
    const Result<Edit> edit = removeShape(m_studio.project(), key);
    if (!edit) {
        showError(parentWidget(), QString("Cannot delete \"%1\".").arg(toQt(key)), edit.error());
        return;
    }
    std::vector<std::string> drafts;
    for (const Change& change : edit->changes) {
        if (const auto* removal = std::get_if<PutAsset>(&change);
            removal != nullptr && removal->address.asset != key) {
            drafts.push_back(removal->address.asset);
        }
    }
    enum Answer { Delete, Cancel };
    if (!drafts.empty() &&
        ask(parentWidget(), QString("Delete \"%1\" and its draft combos?").arg(toQt(key)),
            "A draft cannot stay without both its parents.\n\n" + listOfFirst(drafts),
            {"&Delete", "Cancel"}, Cancel) != Delete) {
        return;
    }
    m_studio.document().perform("Delete " + toQt(key), *edit);
}

void ShapeCommands::addLibraryCommands()
{
    add = addCommand(*this, "add", "&New Shape", {}, [this] {
        m_studio.performAndShow("Add a shape", addShape(m_studio.project(), "shape", {}));
    });
    importOutline = addCommand(*this, "import", "&Import an Outline…", {},
                               [this] { askToImportOutline(m_studio, parentWidget()); });
    copyGenes = addCommand(*this, "copy", "&Copy Its Genes", QKeySequence("Ctrl+Shift+C"), [this] {
        const QString code = toQt(codeOf(genesOf(*m_studio.design())));
        QGuiApplication::clipboard()->setText(code);
        emit done("Copied " + code);
    });
    addCommand(*this, {}, "&Paste Genes as a New Shape", QKeySequence("Ctrl+Shift+V"), [this] {
        importGenes(m_studio, QGuiApplication::clipboard()->text(), parentWidget());
    });

    exports = addMenu(themedIcon("export"), "&Export");
    addShapeExports(*exports, m_studio);
    exports->addSeparator();
    exports->addAction("&All Shapes, for a Web Page…", this, &ShapeCommands::webExportWanted);
    dropInLab = addCommand(*this, "lab", "Drop It in the &Lab", {}, [this] {
        const Edit edit = ringForShape(m_studio.project(), m_studio.key());
        m_studio.document().edit("Add a ring of " + toQt(m_studio.key()), edit.changes);
        emit labWanted(edit.result.asset);
    });
    m_needingShape += {copyGenes, exports->menuAction(), dropInLab};
}

QAction* ShapeCommands::addRedesign(const QString& icon, const QString& text,
                                    const QKeySequence& keys,
                                    const std::function<ShapeDesign(const ShapeDesign&)>& change)
{
    m_needingShape += addCommand(*this, icon, text, keys, [this, text, change] {
        m_studio.redesign(QString(text).remove('&'), change(*m_studio.design()));
        emit m_studio.designerWanted();
    });
    return m_needingShape.back();
}

void ShapeCommands::addDesignCommands()
{
    surprise =
        addRedesign("dice", "&Surprise Me", QKeySequence("S"), [this](const ShapeDesign& design) {
            return surprised(design, m_studio.locks, QRandomGenerator::global()->generate64());
        });
    locks = addMenu(themedIcon("unlocked"), "L&ocks");
    locks->menuAction()->setToolTip("What a surprise leaves as it is");
    for (const auto& [trait, name] : {std::pair(ShapeTrait::Body, "&Body"),
                                      {ShapeTrait::Details, "&Tip, Bumps and Points"},
                                      {ShapeTrait::Feet, "F&eet"},
                                      {ShapeTrait::Face, "&Face"},
                                      {ShapeTrait::Colour, "&Colour"}}) {
        locks
            ->addAction(name, this,
                        [this, own = trait](bool isLocked) {
                            if (isLocked) {
                                m_studio.locks.insert(own);
                            } else {
                                m_studio.locks.erase(own);
                            }
                            locks->setIcon(
                                themedIcon(m_studio.locks.empty() ? "unlocked" : "locked"));
                            locks->setTitle(m_studio.locks.empty()
                                                ? "L&ocks"
                                                : QString("L&ocks: %1").arg(m_studio.locks.size()));
                        })
            ->setCheckable(true);
    }

    mirror = addCommand(*this, "mirror", "&Mirror", QKeySequence("M"),
                        [this] { m_studio.brush.isMirrored = mirror->isChecked(); });
    mirror->setCheckable(true);
    mirror->setChecked(m_studio.brush.isMirrored);
    m_needingShape += mirror;
    smooth = addRedesign("smooth", "Smoo&th the Outline", {}, smoothed);
    addRedesign({}, "&Flip Left to Right", {}, flipped);
    addRedesign({}, "&Reset the Points", {}, [](ShapeDesign design) {
        design.offsets.clear();
        return design;
    });
}

void ShapeCommands::addColours()
{
    constexpr int hues = 14;
    colours = addMenu("Colo&ur");
    m_needingShape += colours->menuAction();
    for (int index = 0; index < hues; ++index) {
        const Colour colour = cleanColourAt(2.0 * std::numbers::pi * (index + 1) / hues);
        const QColor shown = QColor::fromRgb(colour.rgb);
        m_needingShape +=
            colours->addAction(swatchIcon(shown), "Paint It " + shown.name(), this, [this, colour] {
                ShapeDesign design = *m_studio.design();
                design.colour = colour;
                m_studio.redesign("Paint the shape", design);
            });
    }
}

void ShapeCommands::addComboCommands()
{
    keep =
        addCommand(*this, "ok", "&Keep as the Combo", QKeySequence("K"), [this] { keepCurrent(); });
    detach = addCommand(*this, {}, "Make It a &Base Shape", {}, [this] {
        m_studio.document().perform("Make a base shape",
                                    detachCombo(m_studio.project(), m_studio.key()));
    });
    nextPair = addCommand(*this, "next", "Ne&xt Pair to Do", QKeySequence("N"),
                          [this] { goToNextPair(); });
    nextPair->setIconText("Next Pair");
    nextPair->setPriority(QAction::HighPriority);
}

void ShapeCommands::keepCurrent()
{
    const auto [first, second] = parentsOf(*m_studio.design());
    const QString pair = toQt(first + " and " + second);
    m_studio.document().perform("Keep the combo of " + pair,
                                keepCombo(m_studio.project(), m_studio.key()));
    emit done(QString("Kept as the combo of %1. N goes to the next pair.").arg(pair));
}

void ShapeCommands::goToNextPair()
{
    if (const auto next = m_studio.combos().nextUndone(m_studio.pair().value_or(ShapePair{}))) {
        m_studio.choosePair(*next);
    } else {
        emit done("Every pair has an authored combo.");
    }
}

void ShapeCommands::setDesignerSeen(bool isSeen)
{
    m_isDesignerSeen = isSeen;
    refresh();
}

void ShapeCommands::refresh()
{
    const ShapeDesign* design = m_isOnShow ? m_studio.design() : nullptr;
    for (QAction* action : m_needingShape) {
        action->setEnabled(design != nullptr);
    }
    surprise->setEnabled(design != nullptr && m_isDesignerSeen);
    const bool isCombo = design != nullptr && design->isCombo();
    keep->setEnabled(isCombo &&
                     (design->isDraft() ||
                      m_studio.combos().at(parentsOf(*design)).state() == PairState::Outdated));
    detach->setEnabled(isCombo);
    nextPair->setEnabled(m_isOnShow && m_studio.pair());
}

} // namespace slimewright
