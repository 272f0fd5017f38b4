#include "widgets/panels/inspector/inspector.h"

#include "model/project/slimes/swarm_slime.h"
#include "widgets/controls/basic/search_box.h"
#include "widgets/editing/document/record_icons.h"
#include "widgets/panels/inspector/field_row.h"
#include "widgets/panels/inspector/field_search.h"
#include "widgets/panels/inspector/field_section.h"
#include "widgets/panels/inspector/object_extras.h"
#include "widgets/panels/inspector/own_cells.h"
#include "widgets/panels/inspector/preset_bar.h"
#include "widgets/panels/inspector/state_badge.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace slimewright {
namespace {

constexpr std::size_t groupsOpenAtFirst = 2;

/// A slime with no more than this has all its groups open.
constexpr std::size_t fieldsThatFit = 35;

} // namespace

Inspector::Inspector(Document& document, PlayController& play, const LevelCommands& commands)
    : m_document(document)
    , m_play(play)
    , m_title(makeLabel({}, "heading"))
    , m_kind(makeLabel({}, "muted"))
    , m_presets(new PresetBar(document))
    , m_search(new SearchBox("Search the parameters"))
    , m_nothingFound(makeLabel("No parameter matches. Esc clears the search.", "muted"))
    , m_ownCells(new OwnCells(document))
    , m_scroller(new QScrollArea)
{
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_nothingFound->setWordWrap(true);
    auto* list = new QWidget;
    list->setObjectName("fieldList");
    m_list = new QVBoxLayout(list);
    m_list->setContentsMargins(0, 0, 0, 6);
    m_list->setSpacing(4);
    m_list->addWidget(m_ownCells);
    m_list->addWidget(new ObjectExtras(document, commands));
    m_list->addStretch();
    m_scroller->setWidget(list);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMinimumWidth(fontMetrics().horizontalAdvance("Charging speed") + 220);

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(m_kind);

    auto* top = new QVBoxLayout;
    top->setContentsMargins(2, 0, 10, 0);
    top->addLayout(heading);
    top->addWidget(m_presets);
    top->addWidget(m_search);
    top->addWidget(m_nothingFound);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 8, 0, 0);
    column->addLayout(top);
    column->addWidget(m_scroller, 1);

    m_rebuildTimer.setSingleShot(true);
    connect(&m_rebuildTimer, &QTimer::timeout, this, &Inspector::rebuild);
    connect(m_search, &QLineEdit::textChanged, this, &Inspector::search);
    connect(&document, &Document::replaced, this, &Inspector::rebuildSoon);
    connect(&document, &Document::selectionChanged, this, &Inspector::followSelection);
    connect(&document, &Document::changed, this, &Inspector::refresh);
    connect(&document, &Document::fieldWanted, this, &Inspector::reveal);
    rebuild();
}

void Inspector::focusSearch()
{
    emit wantsToBeSeen();
    m_search->setFocus();
    m_search->selectAll();
}

QList<QAction*> Inspector::presetActions() const
{
    return m_presets->actions();
}

void Inspector::followSelection()
{
    const Subject selected = Subject::selectedIn(m_document);
    if (selected == m_subject || m_rebuildTimer.isActive()) {
        return;
    }
    // Going down a table or through the shapes keeps the controls, unless one may hold something
    // that was typed.
    const Address& before = m_subject.addresses.front();
    const Address& now = selected.addresses.front();
    const bool areRowsOfOneTable = now.kind == AssetKind::Table && before.kind == now.kind &&
                                   before.asset == now.asset && !before.object.empty() &&
                                   !now.object.empty();
    const bool areShapes = now.kind == AssetKind::Shape && before.kind == now.kind;
    if (!(areRowsOfOneTable || areShapes) || isAncestorOf(window()->focusWidget())) {
        rebuild();
        return;
    }
    m_subject = selected;
    for (FieldSection* section : m_sections) {
        section->turnTo(selected);
    }
    refresh();
}

/// Every dock is filled afresh for another project, so this one waits its turn.
void Inspector::rebuildSoon()
{
    dropSections();
    m_rebuildTimer.start();
}

void Inspector::dropSections()
{
    // One of the old rows may be what led here.
    for (FieldSection* old : std::exchange(m_sections, {})) {
        old->hide();
        old->deleteLater();
    }
}

void Inspector::rebuild()
{
    m_rebuildTimer.stop();
    if (std::exchange(m_subject, Subject::selectedIn(m_document)).addresses.front().kind !=
        m_document.selection().kind) {
        const QSignalBlocker blocker(m_search);
        m_search->clear();
        m_scroller->ensureVisible(0, 0);
    }
    dropSections();

    std::set<std::string> groups;
    for (const Field* field : m_subject.sharedFields(m_document.project())) {
        if (groups.insert(field->group).second) {
            m_sections.push_back(makeSection(field->group));
            m_list->insertWidget(static_cast<int>(m_sections.size()) - 1, m_sections.back());
        }
    }

    m_presets->setVisible(m_document.selection() ==
                          Address{AssetKind::Slime, m_document.currentSwarmKey()});
    refresh();
    search();
}

FieldSection* Inspector::makeSection(const std::string& group)
{
    const auto remembered = m_isGroupOpen.find(group);
    const AssetKind kind = m_document.selection().kind;
    const bool isShort =
        kind == AssetKind::Shape || kind == AssetKind::Dungeon ||
        (kind == AssetKind::Slime && m_document.selectedRecord().fields.size() <= fieldsThatFit);
    const bool isOpen = remembered != m_isGroupOpen.end()
                            ? remembered->second
                            : isShort || m_sections.size() < groupsOpenAtFirst;
    auto* section = new FieldSection(m_document, m_subject, group, isOpen, m_scroller->widget());
    connect(section, &FieldSection::openChanged, this,
            [this, group](bool isNowOpen) { m_isGroupOpen[group] = isNowOpen; });
    for (const SlimeState state : allSlimeStates) {
        if (overrideGroupOf(state) == group) {
            section->addToHeader(new StateBadge(m_play, state));
        }
    }
    return section;
}

void Inspector::refresh()
{
    const std::size_t count = m_document.selectedObjects().size();
    const LevelObject* object = m_document.soleObject();
    const QString kind = object != nullptr
                             ? toQt(kindOf(*object).label).toLower()
                             : kindNameAt(m_document.project(), m_document.selection());
    m_title->setText(count > 1 ? QString("%1 objects").arg(count)
                               : toQt(titleAt(m_document.project(), m_document.selection())));
    m_kind->setText(count > 1 ? QString() : kind);
    for (FieldSection* section : m_sections) {
        section->refresh();
    }
    m_ownCells->refresh();
}

void Inspector::search()
{
    std::optional<std::set<std::string>> keys;
    if (!m_search->text().trimmed().isEmpty()) {
        keys = searchFields(m_document.selectedRecord().fields, m_search->text());
    }
    for (FieldSection* section : m_sections) {
        section->showOnly(keys);
    }
    m_ownCells->search(m_search->text());
    m_nothingFound->setVisible(keys && keys->empty() && m_ownCells->isHidden());
}

void Inspector::reveal(const std::string& key)
{
    if (m_rebuildTimer.isActive()) {
        rebuild();
    }
    emit wantsToBeSeen();
    m_search->clear();
    for (FieldSection* section : m_sections) {
        if (FieldRow* row = section->reveal(key)) {
            row->takeFocus();
            // The row has no place until the layouts have caught up.
            QTimer::singleShot(50, row, [this, row] { m_scroller->ensureWidgetVisible(row); });
        }
    }
}

} // namespace slimewright
