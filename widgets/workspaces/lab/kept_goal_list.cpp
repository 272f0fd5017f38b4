#include "widgets/workspaces/lab/kept_goal_list.h"

#include "physics/lab/tune/kept_goals.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/theme/theme.h"
#include "widgets/workspaces/lab/pickers.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace slimewright {

KeptGoalList::KeptGoalList(Document& document, const GoalWatcher& watcher)
    : m_document(document)
    , m_watcher(watcher)
    , m_grid(new QGridLayout(this))
{
    setObjectName("keptGoals");
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setVerticalSpacing(1);
    m_grid->setColumnStretch(0, 1);
    connect(&watcher, &GoalWatcher::upToDateChanged, this, &KeptGoalList::refresh);
    connect(&document, &Document::problemsChanged, this, &KeptGoalList::refresh);
    connect(&document, &Document::selectionChanged, this, &KeptGoalList::refresh);
    refresh();
}

KeptGoalList::Line KeptGoalList::lineFor(const std::string& key, const KeptGoal& kept) const
{
    const Result<StatedGoal> stated =
        readGoal(m_document.project(), kept, m_document.project().slimes.at(kept.slime));
    const QString words = QString("%1 on %2: %3")
                              .arg(sentenceOf(kept.scenario),
                                   toQt(stated ? solverLabelOf(stated->setup) : kept.engine),
                                   toQt(stated ? stated->goal.words() : kept.goal));
    if (!m_watcher.isUpToDate()) {
        return {key, words, "checking…", "muted"};
    }
    const std::vector<Problem>& problems = m_document.problems();
    const auto problem =
        std::ranges::find(problems, Address{AssetKind::Goal, key}, &Problem::address);
    if (problem == problems.end() || problem->severity != Severity::Error) {
        return {key, words, "✓ met", "accent"};
    }
    return {key, words, "✗ missed", "error", toQt(problem->details.cause)};
}

void KeptGoalList::refresh()
{
    std::vector<Line> lines;
    for (const auto& [key, kept] : m_document.project().goals) {
        if (kept.slime == m_document.current(AssetKind::Slime) &&
            m_document.project().slimes.contains(kept.slime)) {
            lines.push_back(lineFor(key, kept));
        }
    }
    if (std::exchange(m_lines, lines) == lines) {
        return;
    }
    while (const std::unique_ptr<QLayoutItem> old{m_grid->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater();
    }

    int row = 0;
    if (!lines.empty()) {
        m_grid->addWidget(makeLabel("Kept in the project", "heading"), row++, 0);
    }
    for (const Line& line : lines) {
        QLabel* words = makeLabel(line.words);
        words->setWordWrap(true);
        QLabel* state = makeLabel(line.state, line.role);
        state->setToolTip(line.help);
        QToolButton* remove = makeRowButton("delete", "Delete", "Delete it from the project");
        connect(remove, &QToolButton::clicked, this, [this, key = line.key] {
            m_document.edit("Delete a goal", {PutAsset{.address = {AssetKind::Goal, key}}});
        });
        m_grid->addWidget(words, row, 0);
        m_grid->addWidget(state, row, 1);
        m_grid->addWidget(remove, row++, 2);
    }
}

} // namespace slimewright
