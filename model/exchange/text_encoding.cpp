#include "model/exchange/text_encoding.h"

#include <fmt/format.h>

#include <QStringDecoder>

namespace slimewright {

Result<std::string> asUtf8(const std::string& bytes, const std::string& encoding)
{
    const auto marked = QStringConverter::encodingForData(bytes);
    const std::string unmarked = encoding.empty() ? "UTF-8" : encoding;
    const std::string name = marked ? QStringConverter::nameForEncoding(*marked) : unmarked;
    QStringDecoder decoder(name.c_str(), QStringConverter::Flag::Stateless);
    const QString text = decoder.isValid() ? decoder(bytes) : QString();
    // UTF-16 and ISO-2022 can be valid UTF-8, but then have nulls or escapes.
    if (decoder.isValid() && !decoder.hasError() && !text.contains(QChar::Null) &&
        !text.contains("\x1b$")) {
        return text.toStdString();
    }
    if (marked) {
        return Error{.cause = fmt::format("It is marked as {} text, but is damaged.", name),
                     .cure = "Save it again in UTF-8."};
    }
    Error error{
        .cause = fmt::format(
            "It is not {} text{}.", name,
            encoding.empty() ? ", and has no byte order mark to say what its encoding is" : ""),
        .cure = "Name the encoding with --encoding, such as windows-1252, windows-1251, shift_jis "
                "or gbk, or save the file in UTF-8."};
    error.cause =
        decoder.isValid() ? error.cause : fmt::format("There is no encoding \"{}\".", name);
    error.code = unknownEncodingCode;
    return error;
}

} // namespace slimewright
