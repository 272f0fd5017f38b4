#include "widgets/controls/basic/encoding_box.h"

#include <array>

namespace slimewright {

EncodingBox::EncodingBox()
{
    constexpr std::array<std::pair<const char*, const char*>, 15> encodings = {
        {{"Western European", "windows-1252"},
         {"Central European", "windows-1250"},
         {"Cyrillic", "windows-1251"},
         {"Greek", "windows-1253"},
         {"Turkish", "windows-1254"},
         {"Hebrew", "windows-1255"},
         {"Arabic", "windows-1256"},
         {"Baltic", "windows-1257"},
         {"Thai", "windows-874"},
         {"Japanese", "shift_jis"},
         {"Simplified Chinese", "gbk"},
         {"Traditional Chinese", "big5"},
         {"Korean", "windows-949"},
         {"Old Mac", "macintosh"},
         {"Unicode", "utf-16le"}}};
    setObjectName("encoding");
    setAccessibleName("Encoding");
    setPlaceholderText("Choose the encoding…");
    for (const auto& [label, name] : encodings) {
        addItem(QString("%1 (%2)").arg(label, name), name);
    }
    setMaxVisibleItems(count());
}

QString encodingAdvice(const EncodingBox& box)
{
    return box.encoding().empty() ? "The file is not UTF-8, and does not say what its encoding is. "
                                    "Choose the one in which its words read correctly."
                                  : "The file is not in that encoding. Choose another.";
}

} // namespace slimewright
