#pragma once

#include <QLineEdit>

namespace slimewright {

/// A box to filter a list by. Esc clears it, and Enter hands the keys back to the window.
class SearchBox : public QLineEdit {
public:
    explicit SearchBox(const QString& placeholder);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace slimewright
