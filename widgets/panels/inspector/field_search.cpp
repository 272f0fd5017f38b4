#include "widgets/panels/inspector/field_search.h"

#include "widgets/controls/basic/messages.h"

#include <QStringList>
#include <algorithm>

namespace slimewright {
namespace {

std::string nameOf(const Field& field)
{
    return field.label + " " + field.key;
}

std::string nameAndGroupOf(const Field& field)
{
    return nameOf(field) + " " + field.group;
}

std::string wholeTextOf(const Field& field)
{
    return nameAndGroupOf(field) + " " + field.help;
}

} // namespace

std::set<std::string> searchFields(std::span<const Field> fields, const QString& query)
{
    const QStringList words = query.split(' ', Qt::SkipEmptyParts);
    std::set<std::string> keys;
    for (const auto textOf : {nameOf, nameAndGroupOf, wholeTextOf}) {
        for (const Field& field : fields) {
            const QString text = toQt(textOf(field));
            if (std::ranges::all_of(words, [&](const QString& word) {
                    return text.contains(word, Qt::CaseInsensitive);
                })) {
                keys.insert(field.key);
            }
        }
        if (!keys.empty()) {
            break;
        }
    }
    return keys;
}

} // namespace slimewright
