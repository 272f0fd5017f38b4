#pragma once

#include "widgets/render/hud/hud_canvas.h"

#include <QList>

namespace slimewright {

/// A page of choices down the left of the game.
class ListMenu {
public:
    struct Entry {
        QString label;
        QString detail;
        std::function<void()> act;
    };

    struct Page {
        QString heading;
        QString subheading;
        QList<Entry> entries;       ///< At least one.
        std::function<void()> back; ///< It may be empty.
    };

    void open(Page page);
    void close() { m_page = {}; }
    [[nodiscard]] bool isOpen() const { return !m_page.entries.isEmpty(); }
    [[nodiscard]] const Page& page() const { return m_page; }

    /// Down by so many entries, going round at the ends.
    void move(int steps);
    void accept() const;
    void goBack() const;

    /// Chooses the entry at that place in the view, as of the last painting. False if there is
    /// none.
    bool pointAt(const QPointF& place);

    void paint(const HudCanvas& canvas, bool hasGamepad);

private:
    Page m_page;
    qsizetype m_chosen = 0;
    qsizetype m_firstShown = 0;
    QList<QRectF> m_rects; ///< Of those that are shown.
};

} // namespace slimewright
