#include "widgets/panels/table/table_panel.h"

#include "model/edit/references.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/basic/search_box.h"
#include "widgets/controls/theme/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>

namespace slimewright {
namespace {

QString adviceFor(TableKind kind)
{
    if (kind == TableKind::Capacity) {
        return "With no rows, capacity never rises. Type in the blank row to add one.";
    }
    return QString("Type in the blank row to add the first %1, paste rows from a spreadsheet, or "
                   "import a file.")
        .arg(toQt(rowNounOf(kind)));
}

} // namespace

TablePanel::TablePanel(Document& document, TableKind kind, TableCommands& commands)
    : m_document(document)
    , m_kind(kind)
    , m_view(new TableView(document, kind))
    , m_filter(new SearchBox("Filter the rows"))
    , m_count(makeLabel({}, "muted"))
    , m_status(makeLabel({}, "verdict"))
{
    m_status->setObjectName("tableStatus");
    m_status->setWordWrap(true);
    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(makeFilter());
    column->addWidget(m_view, 1);
    column->addWidget(m_status);
    fillWith(contents);
    setFocusProxy(m_view);
    commands.serve(*m_view);
    addTools(commands);

    connect(&commands, &TableCommands::plainViewWanted, this, [this](const TableView* view) {
        if (view == m_view) {
            m_filter->clear();
            m_view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
        }
    });
    connect(m_view, &TableView::faultChanged, this, [this](const QString& fault) {
        m_fault = fault;
        showStatus();
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &TablePanel::showStatus);
    connect(&m_view->cells(), &QAbstractItemModel::dataChanged, this, &TablePanel::showStatus);
    connect(&document, &Document::changed, this, [this] { m_fault.clear(); });
    connect(&document, &Document::selectionChanged, this, &TablePanel::followSelection);
    connect(m_view->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this,
            &TablePanel::followSelection);
    connect(&document, &Document::revealWanted, this, &TablePanel::reveal);
    connect(this, &Panel::seenChanged, this, [this, &commands](bool isSeen) {
        if (isSeen && m_kind != TableKind::Capacity) {
            commands.use(*m_view);
            const Address& selection = m_document.selection();
            if (selection.kind == AssetKind::Table && selection.asset != keyOf(m_kind) &&
                selection.object.empty()) {
                m_document.select(addressOf(m_kind));
            }
        }
    });
    connect(&document, &Document::replaced, m_filter, &QLineEdit::clear);
    showStatus();
}

QWidget* TablePanel::makeFilter()
{
    m_filter->setObjectName("filter");
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& words) {
        m_view->cells().setFilter(words);
        m_view->clearSelection();
        showStatus();
    });
    auto* strip = new QWidget;
    auto* line = new QHBoxLayout(strip);
    line->setContentsMargins(8, 4, 8, 4);
    line->addWidget(m_filter, 1);
    line->addWidget(m_count);
    strip->setHidden(m_kind == TableKind::Capacity);
    return strip;
}

void TablePanel::addTools(TableCommands& commands)
{
    const auto add = [&](const QString& icon, const QString& text, const QString& shortText,
                         void (TableCommands::*command)()) {
        QAction* action = addTool(icon, text);
        action->setIconText(shortText);
        connect(action, &QAction::triggered, this, [this, &commands, command] {
            commands.use(*m_view);
            (commands.*command)();
        });
        action->setPriority(QAction::HighPriority);
    };
    add("add", "Add a Row", "Row", &TableCommands::insert);
    add("import", "Import…", "Import…", &TableCommands::importRows);
    add("export", "Export as CSV…", "CSV…", &TableCommands::exportRows);
    QAction* rules = addTool("tuning", "Rules");
    rules->setPriority(QAction::HighPriority);
    rules->setToolTip("Show the rules of the whole table in the Inspector");
    connect(rules, &QAction::triggered, this, [this] {
        m_document.select(addressOf(m_kind),
                          describe(m_view->cells().table()).fields().front().key);
    });
    commands.addMenu(sentenceOf(keyOf(m_kind)))->addActions(actions());
}

std::string TablePanel::rowOfSelection() const
{
    const Address& selection = m_document.selection();
    if (selection.isObject()) {
        const Address row =
            rowFor(m_document.project(), *findObject(m_document.project(), selection))
                .value_or(Address{});
        return row.asset == keyOf(m_kind) ? row.object : "";
    }
    return selection.kind == AssetKind::Table && selection.asset == keyOf(m_kind) ? selection.object
                                                                                  : "";
}

void TablePanel::followSelection()
{
    // While it has the keys, going to a row would select that in place of the object.
    if (m_document.selection().isObject() && m_view->hasFocus()) {
        return;
    }
    const std::string key = rowOfSelection();
    if (const int line = key.empty() ? -1 : m_view->cells().lineOf(key);
        line >= 0 && line != m_view->currentIndex().row()) {
        m_view->goTo(line);
    }
}

void TablePanel::reveal(const std::string& key)
{
    const Address selection = m_document.selection();
    if (selection.kind != AssetKind::Table || selection.asset != keyOf(m_kind)) {
        return;
    }
    emit wantsToBeSeen();
    if (!selection.object.empty()) {
        m_filter->clear();
        m_view->goTo(m_view->cells().lineOf(selection.object), m_view->cells().columnFor(key));
        m_view->setFocus();
    }
}

/// Under the table is why an edit was refused, or else what is wrong with the current cell.
void TablePanel::showStatus()
{
    const TableModel& cells = m_view->cells();
    const std::size_t rows = cells.table().rows.size();
    m_count->setText((cells.isFiltered() ? QString("%1 of ").arg(cells.order().size()) : "") +
                     QString("%1 row%2").arg(rows).arg(rows == 1 ? "" : "s"));

    QString words = m_fault;
    if (const Problem* problem = cells.problemAt(m_view->currentIndex());
        problem != nullptr && words.isEmpty()) {
        words = toQt(problem->details.cause + " " + problem->details.cure);
    }
    setStyleProperty(*m_status, "faulty", !words.isEmpty());
    m_status->setText(words.isEmpty() && rows == 0 ? adviceFor(m_kind) : words);
    m_status->setHidden(m_status->text().isEmpty());
}

} // namespace slimewright
