#pragma once

#include "model/exchange/shape/outline_import.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace slimewright {

/// Shows how each outline of an SVG file would come out, and lets the user choose one.
class OutlineDialog : public QDialog {
public:
    OutlineDialog(std::vector<PictureOutline> outlines, const QString& name, QWidget* parent);

    /// Whether there is anything to choose or to warn of.
    [[nodiscard]] bool isWorthAsking() const;

    [[nodiscard]] ShapeDesign design() const;
    [[nodiscard]] QString name() const;

private:
    class Preview;

    void showChoice();

    std::vector<PictureOutline> m_outlines;
    Tracing m_tracing;
    QListWidget* m_list;
    Preview* m_preview;
    QLabel* m_verdict;
    QLineEdit* m_name;
};

} // namespace slimewright
