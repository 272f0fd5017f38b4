#pragma once

#include <QComboBox>

namespace slimewright {

/// Offers the encodings that spreadsheets and editors save text in. At first none is chosen.
class EncodingBox : public QComboBox {
public:
    EncodingBox();

    /// As `--encoding` spells it. It is empty while none is chosen.
    [[nodiscard]] std::string encoding() const { return currentData().toString().toStdString(); }
};

/// What to say while a file's encoding is not known.
QString encodingAdvice(const EncodingBox& box);

} // namespace slimewright
