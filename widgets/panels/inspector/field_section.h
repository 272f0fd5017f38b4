#pragma once

#include "widgets/panels/inspector/subject.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QToolButton;
class QVBoxLayout;

namespace slimewright {

class FieldRow;

/// The fields of one group, under a header that folds them away. A row is only made once it is to
/// be seen, since a slime has over a hundred.
class FieldSection : public QWidget {
    Q_OBJECT

public:
    /// The fields are those of the subject that are in the group.
    /// Its rows would all be styled again if it were given its parent later.
    FieldSection(Document& document, Subject subject, const std::string& group, bool isOpen,
                 QWidget* parent);

    void addToHeader(QWidget* widget);

    /// Makes it edit another subject, which must have the same fields.
    void turnTo(const Subject& subject);

    /// Shows the values as they now are.
    void refresh();

    /// Shows only the fields with these keys, folded or not. With nothing, shows all as usual.
    void showOnly(std::optional<std::set<std::string>> keys);

    /// Unfolds, and gives the field's row. It is null if the field is in another section.
    FieldRow* reveal(const std::string& key);

signals:
    /// By the user.
    void openChanged(bool isOpen);

private:
    struct Entry {
        const Field* field = nullptr;
        std::size_t index = 0; ///< In the record.
        FieldRow* row = nullptr;
    };

    void showRows(const RecordView& record);
    [[nodiscard]] QString summaryOf(const RecordView& record) const;

    Document& m_document;
    Subject m_subject;
    std::vector<Entry> m_entries;
    std::optional<std::set<std::string>> m_onlyKeys;
    bool m_isOpen;
    QVBoxLayout* m_column;
    QHBoxLayout* m_header;
    QToolButton* m_toggle;
    QLabel* m_summary;
};

} // namespace slimewright
