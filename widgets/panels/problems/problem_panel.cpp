#include "widgets/panels/problems/problem_panel.h"

#include "widgets/editing/document/record_icons.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace slimewright {

ProblemPanel::ProblemPanel(Document& document)
    : m_document(document)
    , m_list(new QTreeWidget)
{
    m_list->setHeaderLabels({"Severity", "Problem", "Where"});
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_list->header()->setResizeContentsPrecision(50);
    m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_list->setColumnWidth(2, 150);
    m_list->setRootIsDecorated(false);
    m_list->setAccessibleName("Problems");
    fillWith(m_list);
    const auto showChecking = [this] {
        sayWhileEmpty(
            m_document.isChecking()
                ? "Still checking what the slime can reach, and its kept goals…"
                : "No problems. The project is checked after every edit, and is ready to export.");
    };
    connect(&document, &Document::checkingChanged, this, showChecking);
    showChecking();

    const auto selectCulprit = [this](QTreeWidgetItem* item) {
        const auto row = static_cast<std::size_t>(m_list->indexOfTopLevelItem(item));
        const Problem problem = m_document.problems().at(row);
        emit chosen(problem);
        m_document.reveal(problem.address, problem.key);
    };
    connect(m_list, &QTreeWidget::itemClicked, this, selectCulprit);
    connect(m_list, &QTreeWidget::itemActivated, this, selectCulprit);
    connect(&document, &Document::problemsChanged, this, &ProblemPanel::refresh);
    refresh();
}

void ProblemPanel::refresh()
{
    m_list->clear();
    // An import can bring thousands, and a list of them all would stall every edit.
    constexpr std::size_t mostShown = 500;
    const std::span<const Problem> problems = m_document.problems();
    m_list->headerItem()->setText(
        1, problems.size() > mostShown
               ? QString("Problem (the first %1 of %2)").arg(mostShown).arg(problems.size())
               : "Problem");
    for (const Problem& problem : problems.first(std::min(mostShown, problems.size()))) {
        const Error& details = problem.details;
        const QString level =
            problem.address.isObject() ? toQt(problem.address.asset) + ": " : QString();
        auto* item = new QTreeWidgetItem(
            m_list, {toQt(nameOf(problem.severity)), toQt(details.cause + " " + details.cure),
                     level + toQt(titleAt(m_document.project(), problem.address))});
        item->setIcon(0, iconOf(problem.severity));
        for (int column = 0; column < item->columnCount(); ++column) {
            item->setToolTip(column, "<p>" + toQt(details.message()).toHtmlEscaped() + "</p>");
        }
    }
    setEmpty(m_document.problems().empty());
}

} // namespace slimewright
