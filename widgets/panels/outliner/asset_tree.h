#pragma once

#include "widgets/editing/document/document.h"

#include <QTreeWidget>

namespace slimewright {

/// The project's manifest and assets. Its selection is the document's.
class AssetTree : public QTreeWidget {
public:
    explicit AssetTree(Document& document);

    void renameSelection();

    /// Nothing for a heading.
    [[nodiscard]] std::optional<Address> addressOf(const QTreeWidgetItem* item) const;

private:
    void rebuild();
    void addRecord(QTreeWidgetItem* parent, const Address& address);
    void followEdits(const std::vector<Address>& addresses);
    void followSelection();
    void rename(const Address& address, const QString& name);

    Document& m_document;
    std::map<Address, QTreeWidgetItem*> m_items;
    std::map<const QTreeWidgetItem*, Address> m_addresses;
};

} // namespace slimewright
