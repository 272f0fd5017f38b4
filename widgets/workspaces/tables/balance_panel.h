#pragma once

#include "widgets/controls/basic/panel.h"
#include "widgets/editing/document/document.h"

namespace slimewright {

class BalancePlot;

/// The plot of a whole game, which follows each edit of the tables.
class BalancePanel : public Panel {
public:
    explicit BalancePanel(const Document& document);

private:
    void refresh();

    const Document& m_document;
    BalancePlot* m_plot;
    QTimer m_refreshTimer;
};

} // namespace slimewright
