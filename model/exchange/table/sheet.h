#pragma once

#include <slimewright/result.h>

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace slimewright {

/// A grid of text, as a file has it.
struct Sheet {
    struct Line {
        int number = 0; ///< As a spreadsheet would show it, from 1.
        std::vector<std::string> cells;
        bool isBanner = false; ///< Its first cell is merged across columns, as a heading is.
    };

    std::string file;
    std::string name;              ///< Within a workbook.
    std::vector<Line> lines;       ///< Without the empty ones. No cell has spaces at its ends.
    bool hasDecimalCommas = false; ///< It may have, since its cells are not separated by commas.

    /// Why a cell of a workbook has no value, by its line's number and its column.
    std::map<std::pair<int, std::size_t>, std::string> faults;

    /// Trims the cells, and leaves out a line with none.
    void append(int number, std::vector<std::string> cells);
};

/// Reads CSV, TSV, xlsx or Unreal's JSON, whatever the file is called. Only a workbook has more
/// than one sheet, and there is always at least one.
Result<std::vector<Sheet>> readSheets(const std::filesystem::path& file,
                                      const std::string& encoding = {});

} // namespace slimewright
