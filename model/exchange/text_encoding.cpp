#include "model/exchange/text_encoding.h"

#include <QStringDecoder>

namespace slimewright {

Result<std::string> asUtf8(const std::string& bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes);
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() && !encoding) {
        decoder = QStringDecoder("windows-1252");
        text = decoder.isValid() ? decoder(bytes) : QString::fromLatin1(bytes);
    }
    if (decoder.hasError() || text.contains(QChar::Null)) {
        return Error{.cause = "It is not text in any known encoding.",
                     .cure = "Save it as plain text in UTF-8."};
    }
    return text.toStdString();
}

} // namespace slimewright
