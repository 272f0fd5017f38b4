#pragma once

#include "widgets/editing/document/document.h"

#include <QTreeWidget>

namespace slimewright {

/// The objects of the current level, within their groups, each with a switch to hide and to lock
/// it.
class ObjectTree : public QTreeWidget {
public:
    explicit ObjectTree(Document& document);

    void renameSelection();

    /// Shows only the objects whose name or kind has the text, and the groups that they are in.
    void search(const QString& text);

    static constexpr int hiddenColumn = 1;
    static constexpr int lockedColumn = 2;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    /// What an item shows, to tell cheaply whether an edit matters here.
    struct Row {
        std::string id;
        std::string parent;
        std::string name;
        bool isHidden = false;
        bool isLocked = false;
        QTreeWidgetItem* item = nullptr;
    };

    void followEdits(const std::vector<Address>& addresses);
    void followLevel();
    void rebuild(std::span<const LevelObject> objects);
    void followSelection();
    void takeSelection();
    static void show(Row& row, const LevelObject& object);
    [[nodiscard]] Address addressOf(const QTreeWidgetItem& item) const;

    Document& m_document;
    std::vector<Row> m_rows; ///< In the level's order.
    QString m_search;
    bool m_isFollowing = false; ///< The tree is being changed to match the document.
    bool m_isTaking = false;    ///< The other way round.
};

} // namespace slimewright
