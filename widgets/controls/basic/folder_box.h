#pragma once

#include <QWidget>
#include <filesystem>

class QLineEdit;

namespace slimewright {

/// A box to type a folder in, which need not exist yet, with a button to browse for one.
class FolderBox : public QWidget {
    Q_OBJECT

public:
    FolderBox();

    /// A bare name that is then typed goes beside this folder.
    void suggest(const std::filesystem::path& folder);

    /// Empty if nothing is typed.
    [[nodiscard]] std::filesystem::path folder() const;

signals:
    void changed();

private:
    void browse();

    QLineEdit* m_path;
    std::filesystem::path m_beside;
};

} // namespace slimewright
