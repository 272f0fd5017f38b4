#pragma once

#include "widgets/workspaces/workspace.h"

namespace slimewright {

/// For the tables of items, requests and capacity, beside the level that they are played in.
class TablesWorkspace final : public Workspace {
public:
    explicit TablesWorkspace(Workbench& bench);

    void layOut() override;
    [[nodiscard]] QString manualPage() const override { return "tables"; }
    [[nodiscard]] QList<Dock*> docks() const override;
    void placeDocks() override;
    [[nodiscard]] QMenu* menu() const override;
    [[nodiscard]] bool isHomeOf(const Address& address) const override;

private:
    void enter() override;
    [[nodiscard]] Dock* makeDock(TableKind kind) const;

    Dock* m_items;
    Dock* m_requests;
    Dock* m_capacity;
    Dock* m_balance;
};

} // namespace slimewright
