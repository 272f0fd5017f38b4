#pragma once

#include <QApplication>
#include <optional>

namespace slimewright::cli {

/// Qt's fonts and painting without a display, for as long as it lasts.
class OffscreenApplication {
public:
    /// OpenGL needs a display all the same, and is there only if one answers.
    explicit OffscreenApplication(bool wantsOpenGl = false);

private:
    std::string m_programName = "slimewright-cli";
    char* m_arguments = m_programName.data();
    int m_argumentCount = 1;
    std::optional<QApplication> m_application;
};

} // namespace slimewright::cli
