#pragma once

#include <slimewright/error.h>

#include <QString>
#include <filesystem>

class QWidget;

namespace slimewright {

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// With a capital first letter.
inline QString sentenceOf(std::string_view text)
{
    const QString words = toQt(text);
    return words.left(1).toUpper() + words.mid(1);
}

inline std::filesystem::path toPath(const QString& text)
{
    return text.toStdU16String();
}

inline QString textOfPath(const std::filesystem::path& path)
{
    return QString::fromStdU16String(path.u16string());
}

/// Tells the user what could not be done, with the error's file, place, cause and cure.
void showError(QWidget* parent, const QString& whatFailed, const Error& error);

} // namespace slimewright
