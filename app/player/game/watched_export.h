#pragma once

#include <slimewright/game_data.h>
#include <slimewright/items.h>

#include <QImage>
#include <QTimer>
#include <filesystem>
#include <map>

namespace slimewright {

/// `GameData::load`, with the cure for a folder that holds no export.
Result<GameData> openExport(const std::filesystem::path& folder);

/// An exported folder, which is loaded again whenever it changes.
class WatchedExport : public QObject {
    Q_OBJECT

public:
    /// The data is what `openExport` has just given for the folder.
    WatchedExport(std::filesystem::path folder, GameData data);

    /// The last that could be loaded.
    [[nodiscard]] const GameData& data() const { return m_data; }

    /// Null if the export has none.
    QImage hintOf(const ItemInfo& item);

signals:
    void reloaded();
    void reloadFailed(const slimewright::Error& error);

private:
    void reloadIfChanged();

    std::filesystem::path m_folder;
    GameData m_data;
    std::string m_stamp;
    std::map<std::string, QImage> m_hints;
    QTimer m_timer;
};

} // namespace slimewright
