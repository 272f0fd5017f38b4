#include "widgets/render/game/key_positions.h"

#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QKeyEvent>
#include <array>
#include <map>
#include <memory>
#include <mutex>

#if QT_CONFIG(xcb)
#include <xkbcommon/xkbcommon-x11.h>
#endif

namespace slimewright {
namespace {

/// Each row of letters, with the PC scan code of its first key.
constexpr std::array<std::pair<std::string_view, quint32>, 3> letterRows = {
    {{"QWERTYUIOP", 16}, {"ASDFGHJKL", 30}, {"ZXCVBNM", 44}}};

/// Calls `visit(letter, code)` with the code that the window system gives each letter's place.
template <class Visit>
void forEachLetter(const Visit& visit)
{
    static const quint32 offset = QGuiApplication::platformName() == "windows" ? 0 : 8;
    for (const auto& [letters, first] : letterRows) {
        for (quint32 code = first + offset; const char letter : letters) {
            visit(letter, code++);
        }
    }
}

/// What is known of the user's layout. Hints are painted on other threads.
class Layout {
public:
    void learn(char letter, const QString& cap)
    {
        const std::scoped_lock lock(m_mutex);
        m_caps[letter] = cap;
    }

    QString capOf(char letter)
    {
        const std::scoped_lock lock(m_mutex);
        // The user may switch layouts at any time.
        if (m_untilAskedAgain.hasExpired()) {
            m_untilAskedAgain.setRemainingTime(1000);
            askX11();
        }
        return m_caps.try_emplace(letter, QChar(letter)).first->second;
    }

private:
    void askX11()
    {
#if QT_CONFIG(xcb)
        const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
        if (x11 == nullptr) {
            return;
        }
        xcb_connection_t* connection = x11->connection();
        const int device = xkb_x11_get_core_keyboard_device_id(connection);
        const std::unique_ptr<xkb_context, decltype(&xkb_context_unref)> context(
            xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
        const std::unique_ptr<xkb_keymap, decltype(&xkb_keymap_unref)> keymap(
            xkb_x11_keymap_new_from_device(context.get(), connection, device,
                                           XKB_KEYMAP_COMPILE_NO_FLAGS),
            xkb_keymap_unref);
        const std::unique_ptr<xkb_state, decltype(&xkb_state_unref)> state(
            keymap ? xkb_x11_state_new_from_device(keymap.get(), connection, device) : nullptr,
            xkb_state_unref);
        if (!state) {
            return;
        }
        forEachLetter([&](char letter, quint32 code) {
            const xkb_keysym_t* symbols = nullptr;
            if (xkb_keymap_key_get_syms_by_level(keymap.get(), code,
                                                 xkb_state_key_get_layout(state.get(), code), 0,
                                                 &symbols) > 0) {
                const char32_t character = xkb_keysym_to_utf32(*symbols);
                m_caps[letter] =
                    character != 0 ? QString::fromUcs4(&character, 1).toUpper() : QChar(letter);
            }
        });
#endif
    }

    std::mutex m_mutex;
    std::map<char, QString> m_caps;
    QDeadlineTimer m_untilAskedAgain{0};
};

Layout& usersLayout()
{
    static Layout layout;
    return layout;
}

} // namespace

int keyByPlace(const QKeyEvent& event)
{
    // An event that a program has made up has no place, and neither has one on macOS.
    if (event.nativeScanCode() <= 1) {
        return event.key();
    }
    const bool isLetter = event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z;
    int key = isLetter ? Qt::Key_unknown : event.key();
    forEachLetter([&](char letter, quint32 code) {
        if (code != event.nativeScanCode()) {
            return;
        }
        key = Qt::Key_A + (letter - 'A');
        // Where the layout cannot be asked for, a key tells its own letter when it is first
        // pressed.
        if (event.modifiers() == Qt::NoModifier && !event.text().isEmpty()) {
            usersLayout().learn(letter, event.text().toUpper());
        }
    });
    return key;
}

QString capOf(char letter)
{
    return usersLayout().capOf(letter);
}

} // namespace slimewright
