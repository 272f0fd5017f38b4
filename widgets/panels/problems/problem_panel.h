#pragma once

#include "widgets/controls/basic/panel.h"
#include "widgets/editing/document/document.h"

class QTreeWidget;

namespace slimewright {

/// The project's problems. A click selects the culprit.
class ProblemPanel : public Panel {
    Q_OBJECT

public:
    explicit ProblemPanel(Document& document);

signals:
    /// Its culprit is about to be revealed.
    void chosen(const slimewright::Problem& problem);

private:
    void refresh();

    Document& m_document;
    QTreeWidget* m_list;
};

} // namespace slimewright
