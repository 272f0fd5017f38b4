#include "widgets/workspaces/tables/balance_panel.h"

#include "widgets/controls/plots/balance_plot.h"

namespace slimewright {

BalancePanel::BalancePanel(const Document& document)
    : m_document(document)
    , m_plot(new BalancePlot)
{
    m_plot->setObjectName("balance");
    fillWith(m_plot,
             "This plots capacity and points over a whole game. Add a row to the Requests table.");
    addAction(m_plot->makeExportAction("the Balance", "balance"));

    // The cell that was edited is painted first.
    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.setInterval(30);
    connect(&m_refreshTimer, &QTimer::timeout, this, &BalancePanel::refresh);
    connect(&document, &Document::changed, this, [this](const std::vector<Address>& addresses) {
        if (std::ranges::count(addresses, AssetKind::Table, &Address::kind) > 0 &&
            !m_refreshTimer.isActive()) {
            m_refreshTimer.start();
        }
    });
    connect(&document, &Document::replaced, this, &BalancePanel::refresh);
    connect(this, &Panel::seenChanged, this, &BalancePanel::refresh);
}

void BalancePanel::refresh()
{
    const bool isEmpty = m_document.project().table(TableKind::Requests).rows.empty();
    setEmpty(isEmpty);
    actions().front()->setEnabled(isSeen() && !isEmpty);
    if (isSeen() && !isEmpty) {
        m_plot->showBalance(Balance::of(m_document.project().tables));
    }
}

} // namespace slimewright
