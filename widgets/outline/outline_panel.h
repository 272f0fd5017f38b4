#pragma once

#include "widgets/controls/panel.h"
#include "widgets/session/play_session.h"

namespace slimewright {

class RecordTree;

/// Lists what is in the project, and adds, copies, renames and deletes it.
class OutlinePanel : public Panel {
public:
    OutlinePanel(Document& document, PlaySession& session);

private:
    QAction* makeAddMenu();
    void addAheadOfSlime(const ObjectKind& kind);
    void perform(const QString& verb, const Result<Edit>& edit);
    void playIfPlayable(const Address& address);

    Document& m_document;
    PlaySession& m_session;
    RecordTree* m_tree;
};

} // namespace slimewright
