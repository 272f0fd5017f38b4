#pragma once

#include "widgets/editing/document/document.h"

#include <QWidget>

namespace slimewright {

/// An action and a button for each preset, which give it to the current slime. The one in use is
/// pressed in.
class PresetBar : public QWidget {
public:
    explicit PresetBar(Document& document);

private:
    void apply(std::size_t index);
    void refresh();

    Document& m_document;
};

} // namespace slimewright
