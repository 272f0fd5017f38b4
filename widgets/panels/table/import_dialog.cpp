#include "widgets/panels/table/import_dialog.h"

#include "model/edit/table_cells.h"
#include "model/exchange/table/lost_uses.h"
#include "model/exchange/text_encoding.h"
#include "widgets/controls/basic/encoding_box.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/theme/theme.h"

#include <fmt/ranges.h>

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>

namespace slimewright {
namespace {

QTableWidget* makeGrid(const QString& name)
{
    auto* grid = new QTableWidget;
    grid->setObjectName(name);
    grid->setEditTriggers(QAbstractItemView::NoEditTriggers);
    grid->setSelectionMode(QAbstractItemView::NoSelection);
    grid->setFocusPolicy(Qt::NoFocus);
    grid->setWordWrap(false);
    grid->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    grid->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    grid->horizontalHeader()->setMaximumSectionSize(260);
    grid->verticalHeader()->setDefaultSectionSize(grid->fontMetrics().height() + 11);
    return grid;
}

QString samplesOf(const Sheet& sheet, const ColumnPlan& plan, std::size_t column)
{
    constexpr int most = 4;
    QStringList samples;
    for (const Sheet::Line& line : std::span(sheet.lines).subspan(plan.headerLine + 1)) {
        if (!plan.skippedRows.contains(line.number) && column < line.cells.size() &&
            !line.cells[column].empty() && samples.size() < most) {
            samples.append(toQt(line.cells[column]).simplified());
        }
    }
    return samples.join("  ·  ");
}

} // namespace

ImportDialog::ImportDialog(Project project, TableKind kind, std::filesystem::path file,
                           std::vector<Sheet> sheets, QWidget* parent)
    : QDialog(parent)
    , m_project(std::move(project))
    , m_table(m_project.table(kind))
    , m_file(std::move(file))
    , m_sheets(std::move(sheets))
    , m_encoding(new EncodingBox)
    , m_skippedRows(new QLineEdit)
    , m_sheetChoice(new QComboBox)
    , m_mode(new QComboBox)
    , m_columns(makeGrid("columns"))
    , m_rows(makeGrid("preview"))
    , m_status(makeLabel({}, "verdict"))
{
    setWindowTitle(
        QString("Import %1 into %2").arg(textOfPath(m_file.filename()), sentenceOf(keyOf(kind))));
    resize(860, 620);
    m_columns->setColumnCount(3);
    m_columns->setHorizontalHeaderLabels({"In the file", "Becomes", "Its first values"});
    m_columns->horizontalHeader()->setMaximumSectionSize(-1);
    m_columns->horizontalHeader()->setStretchLastSection(true);
    m_columns->setColumnWidth(0, 190);
    m_columns->setColumnWidth(1, 190);
    m_status->setObjectName("status");
    m_status->setWordWrap(true);
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton("Import", QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addLayout(makeChoices());
    column->addWidget(m_columns, 5);
    column->addWidget(makeLabel("The table afterwards", "heading"));
    column->addWidget(m_rows, 4);
    column->addWidget(m_status);
    column->addWidget(buttons);
    if (m_sheets.empty()) {
        decode();
    } else {
        matchSheet();
    }
}

QLayout* ImportDialog::makeChoices()
{
    for (const Sheet& each : m_sheets) {
        m_sheetChoice->addItem("Sheet: " + toQt(each.name));
    }
    if (!m_sheets.empty()) {
        m_sheetChoice->setCurrentIndex(
            static_cast<int>(likeliestSheets(m_sheets, m_table.kind()).front()));
    }
    m_skippedRows->setMaxLength(std::numeric_limits<int>::max());
    m_skippedRows->setObjectName("skippedRows");
    m_skippedRows->setPlaceholderText("none");
    m_skippedRows->setMaximumWidth(110);
    m_skippedRows->setToolTip(
        "The numbers of the file's rows to leave out, such as comments and a row of types");
    connect(m_skippedRows, &QLineEdit::textEdited, this, &ImportDialog::refresh);
    connect(m_encoding, &QComboBox::currentIndexChanged, this, &ImportDialog::decode);
    m_mode->setObjectName("mode");
    m_mode->addItems({"Replace all the rows", "Merge by key, and keep the other rows"});
    connect(m_sheetChoice, &QComboBox::activated, this, &ImportDialog::matchSheet);
    connect(m_mode, &QComboBox::activated, this, &ImportDialog::refresh);

    auto* line = new QHBoxLayout;
    line->addWidget(makeLabel("Columns", "heading"), 1);
    line->addWidget(m_encoding);
    line->addWidget(makeLabel("Pass over rows"));
    line->addWidget(m_skippedRows);
    line->addWidget(m_sheetChoice);
    line->addWidget(m_mode);
    m_sheetChoice->setHidden(m_sheets.size() <= 1);
    m_encoding->setVisible(m_sheets.empty());
    return line;
}

const Sheet& ImportDialog::sheet() const
{
    return m_sheets.at(static_cast<std::size_t>(std::max(0, m_sheetChoice->currentIndex())));
}

QString ImportDialog::labelOf(const std::string& target) const
{
    static const std::map<std::string, QString> labels = {
        {ColumnUse::key, "Key"},
        {ColumnUse::item, "A need's item"},
        {ColumnUse::count, "A need's count"},
        {ColumnUse::own, "A column of our own"},
        {ColumnUse::skip, "Nothing: leave it out"}};
    const std::optional<std::size_t> field = indexOfKey(m_table.fields(), target);
    return field ? toQt(m_table.fields()[*field].label) : labels.at(target);
}

void ImportDialog::decode()
{
    Result<std::vector<Sheet>> sheets = readSheets(m_file, m_encoding->encoding());
    m_sheets = sheets.value_or(std::vector<Sheet>());
    for (QWidget* control : std::initializer_list<QWidget*>{m_mode, m_skippedRows, m_import}) {
        control->setEnabled(sheets.has_value());
    }
    if (sheets) {
        matchSheet();
        return;
    }
    m_outcome = sheets.error();
    m_columns->setRowCount(0);
    showRows(Table::of(m_table.kind()));
    setStyleProperty(*m_status, "faulty", true);
    m_status->setText(sheets.error().code == unknownEncodingCode ? encodingAdvice(*m_encoding)
                                                                 : toQt(sheets.error().message()));
}

void ImportDialog::matchSheet()
{
    m_plan = matchColumns(sheet(), m_table.kind()).value();
    m_skippedRows->setText(toQt(fmt::format("{}", fmt::join(m_plan.skippedRows, ", "))));
    m_columns->setRowCount(static_cast<int>(m_plan.columns.size()));
    for (std::size_t index = 0; index < m_plan.columns.size(); ++index) {
        const ColumnUse& use = m_plan.columns[index];
        auto* choice = new QComboBox;
        choice->setObjectName(toQt(use.header));
        for (const std::string& target : targetsOf(m_table.kind())) {
            choice->addItem(labelOf(target), toQt(target));
        }
        choice->setCurrentIndex(choice->findData(toQt(use.target)));
        connect(choice, &QComboBox::activated, this, [this, choice, index] {
            m_plan.columns[index].target = choice->currentData().toString().toStdString();
            m_plan.likelierTable.reset();
            refresh();
        });
        const auto line = static_cast<int>(index);
        m_columns->setItem(line, 0, new QTableWidgetItem(toQt(use.header)));
        m_columns->setCellWidget(line, 1, choice);
    }
    refresh();
}

void ImportDialog::refresh()
{
    const Result<std::set<int>> skipped = parseRowNumbers(m_skippedRows->text().toStdString());
    m_plan.skippedRows = skipped.value_or(std::set<int>());
    for (int line = 0; line < m_columns->rowCount(); ++line) {
        m_columns->setItem(
            line, 2,
            new QTableWidgetItem(samplesOf(sheet(), m_plan, static_cast<std::size_t>(line))));
    }
    const ImportMode mode = m_mode->currentIndex() == 0 ? ImportMode::Replace : ImportMode::Merge;
    m_outcome = skipped ? importSheet(m_table, sheet(), m_plan, mode) : skipped.error();
    m_import->setEnabled(m_outcome.has_value());
    constexpr std::size_t mostListed = 6;
    const std::vector<std::string> lost =
        m_outcome ? usesLostBy(m_project, m_outcome->table, mostListed + 1)
                  : std::vector<std::string>();
    setStyleProperty(*m_status, "faulty", !m_outcome || !lost.empty());
    if (m_outcome) {
        QStringList uses;
        std::ranges::transform(std::span(lost).first(std::min(mostListed, lost.size())),
                               std::back_inserter(uses), toQt);
        const QString warning =
            QString("\nRows that go are still in use: %1%2. Merge to keep them.")
                .arg(uses.join("; "), lost.size() > mostListed ? "; and more" : "");
        m_status->setText(wordsFor(*m_outcome) + (lost.empty() ? "" : warning));
    } else {
        Error error = m_outcome.error();
        error.file.clear();
        m_status->setText(sentenceOf(error.message()));
    }
    showRows(m_outcome ? m_outcome->table : Table::of(m_table.kind()));
}

QString ImportDialog::wordsFor(const TableImport& imported) const
{
    QStringList lines = {toQt(imported.summary()) + "."};
    QStringList absent;
    for (const Field& field : m_table.fields()) {
        const auto gives = [&](const ColumnUse& use) {
            return use.target == field.key ||
                   (use.target == ColumnUse::item && field.type == FieldType::Needs);
        };
        if (std::ranges::none_of(m_plan.columns, gives)) {
            absent.append(toQt(field.label).toLower());
        }
    }
    if (!absent.isEmpty()) {
        lines.append(
            QString(
                "The file has no %1, so rows that stay keep theirs, and new rows get the defaults.")
                .arg(absent.join(", ")));
    }
    std::ranges::transform(imported.notes, std::back_inserter(lines), toQt);
    return lines.join(' ');
}

void ImportDialog::showRows(const Table& table)
{
    constexpr std::size_t mostShown = 100;
    const std::vector<StoredColumn> columns = storedColumnsOf(table);
    m_rows->clear();
    m_rows->setColumnCount(static_cast<int>(columns.size()));
    m_rows->setRowCount(static_cast<int>(std::min(mostShown, table.rows.size())));
    for (int column = 0; column < m_rows->columnCount(); ++column) {
        const StoredColumn& stored = columns[static_cast<std::size_t>(column)];
        m_rows->setHorizontalHeaderItem(column,
                                        new QTableWidgetItem(stored.kind == StoredColumn::Kind::Own
                                                                 ? toQt(stored.name)
                                                                 : labelOf(stored.name)));
        for (int line = 0; line < m_rows->rowCount(); ++line) {
            m_rows->setItem(line, column,
                            new QTableWidgetItem(
                                toQt(cellText(table.rows[static_cast<std::size_t>(line)], stored))
                                    .simplified()));
        }
    }
    m_rows->resizeColumnsToContents();
}

} // namespace slimewright
