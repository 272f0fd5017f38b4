#pragma once

#include "model/project/project.h"

#include <QLineEdit>
#include <QPointer>

class QListWidget;

namespace slimewright {

/// The editor of a cell that names something: a box to type in, over a list of what fits, with
/// icons. For needs, the list is for the one that is being typed.
class KeyPicker : public QLineEdit {
    Q_OBJECT

public:
    /// A picture's list has a choice that has this as its key.
    static constexpr auto importKey = "<import>";

    KeyPicker(const Field& field, const Project& project, QWidget* parent);
    ~KeyPicker() override;

    /// Puts the highlighted choice into the box, and gives whether there was one.
    bool takeChoice();

    [[nodiscard]] bool isList() const { return m_field.type == FieldType::Needs; }

signals:
    /// A choice was clicked, and there is no more to add.
    void picked();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void listChoices(const QString& words);
    [[nodiscard]] qsizetype startOfLastNeed() const;

    const Field& m_field;
    const Project& m_project;
    QPointer<QListWidget>
        m_list; ///< It is a child of the window, so that the table doesn't clip it.
};

} // namespace slimewright
