#pragma once

#include "model/edit/table_cells.h"
#include "model/rules/capacity.h"
#include "model/rules/census.h"
#include "model/rules/request_points.h"
#include "model/rules/request_route.h"

#include <QString>

namespace slimewright {

/// A column as a table shows it.
struct TableColumn {
    /// Those that are worked out, and cannot be edited.
    enum class Figure {
        None,
        Supply,
        Demand,
        HintCamera,
        Points,
        NearestSupply,
        Difficulty,
        TotalPoints,
        TotalSlots
    };

    QString title;
    QString help;
    StoredColumn stored;
    const Field* field = nullptr; ///< If it is one of the rows' fields.
    Figure figure = Figure::None;
    int letters = 12; ///< How wide it is at first.

    [[nodiscard]] bool isStored() const { return figure == Figure::None; }
    [[nodiscard]] bool isOwn() const
    {
        return isStored() && stored.kind == StoredColumn::Kind::Own;
    }
    [[nodiscard]] bool holds(FieldType type) const
    {
        return field != nullptr && field->type == type;
    }

    bool operator==(const TableColumn&) const = default;
};

/// The key, the fields, the figures, and then the game's own.
std::vector<TableColumn> columnsOf(const Table& table);

/// Works out the figures of a project, which must stay as it is meanwhile, as must its routes.
class TableFigures {
public:
    struct Cell {
        QString text;
        double number = 0.0; ///< To sort by.
        QString help;
    };

    TableFigures(const Project& project, const RequestRoutes& routes);

    [[nodiscard]] Cell cellOf(TableColumn::Figure figure, const Table& table,
                              std::size_t row) const;
    [[nodiscard]] const Census& census() const { return m_census; }

private:
    [[nodiscard]] Cell supplyOf(const std::string& item) const;
    [[nodiscard]] Cell nearestSupplyOf(const Request& request) const;
    [[nodiscard]] Cell difficultyOf(const std::string& request) const;

    const Project& m_project;
    const RequestRoutes& m_routes;
    Census m_census;
    RequestPoints m_points;
    std::vector<Progress> m_totals; ///< For each step of capacity, with all the points so far.
};

} // namespace slimewright
