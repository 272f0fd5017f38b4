#include "widgets/controls/theme/theme.h"

#include "model/project/slimes/slime_state.h"
#include "widgets/controls/basic/messages.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIcon>
#include <QLabel>
#include <QProxyStyle>
#include <QRegularExpression>

namespace slimewright {
namespace {

constexpr auto onPaper = "isOnPaper";

const ThemeColours& coloursOf(Theme theme)
{
    static const ThemeColours dark = {.window = 0x15181d,
                                      .panel = 0x20242b,
                                      .raised = 0x2b3039,
                                      .field = 0x181b21,
                                      .border = 0x3a414d,
                                      .text = 0xe3e7ee,
                                      .muted = 0x9aa3b2,
                                      .faint = 0x606977,
                                      .accent = 0x52cf86,
                                      .accentSoft = 0x254436,
                                      .accentDeep = 0x279a5a,
                                      .second = 0x56b4e9,
                                      .error = 0xff8177,
                                      .warning = 0xf0c05a};
    static const ThemeColours light = {.window = 0xe1e5ea,
                                       .panel = 0xf7f8fa,
                                       .raised = 0xe9ecf0,
                                       .field = 0xffffff,
                                       .border = 0xc8ced7,
                                       .text = 0x1e242c,
                                       .muted = 0x596373,
                                       .faint = 0xa0a8b4,
                                       .accent = 0x14854a,
                                       .accentSoft = 0xd2eedd,
                                       .accentDeep = 0x14854a,
                                       .second = 0x0072b2,
                                       .error = 0xc22f25,
                                       .warning = 0x966400};
    return theme == Theme::Dark ? dark : light;
}

QPalette paletteOf(const ThemeColours& colours)
{
    QPalette palette(colours.raised, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faint);
    }
    palette.setColor(QPalette::Base, colours.field);
    palette.setColor(QPalette::AlternateBase, colours.panel);
    palette.setColor(QPalette::Highlight, colours.accentSoft);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::ToolTipBase, colours.raised);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

QString styleSheetOf(const ThemeColours& colours)
{
    QFile file(":/themes/editor.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<QString, QColor>> names = {
        {"window", colours.window},         {"panel", colours.panel},
        {"raised", colours.raised},         {"field", colours.field},
        {"border", colours.border},         {"text", colours.text},
        {"muted", colours.muted},           {"faint", colours.faint},
        {"accent", colours.accent},         {"accentSoft", colours.accentSoft},
        {"accentDeep", colours.accentDeep}, {"error", colours.error},
        {"warning", colours.warning}};
    for (const auto& [name, colour] : names) {
        sheet.replace(QRegularExpression("@" + name + "\\b"), colour.name());
    }
    return sheet;
}

/// Fusion, with the habits of a tuning tool.
class EditorStyle final : public QProxyStyle {
public:
    EditorStyle()
        : QProxyStyle("Fusion")
    {
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* extra) const override
    {
        switch (hint) {
        case SH_Slider_AbsoluteSetButtons:
            return Qt::LeftButton;
        case SH_ComboBox_AllowWheelScrolling:
        case SH_ComboBox_Popup:
        case SH_DialogButtonBox_ButtonsHaveIcons:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, extra);
        }
    }

    using QProxyStyle::polish;

    void polish(QWidget* widget) override
    {
        QProxyStyle::polish(widget);
        if (widget->inherits("QComboBox")) {
            widget->installEventFilter(this);
        }
    }

protected:
    /// A combo box that does not use the wheel would still keep it from the panel round it.
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Wheel) {
            event->ignore();
            return true;
        }
        return QProxyStyle::eventFilter(watched, event);
    }
};

} // namespace

void applyTheme(Theme theme)
{
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new EditorStyle);
        // Our icons are our own. Searching the desktop's for Qt's file dialog holds up the window.
        QIcon::setThemeSearchPaths({":/icons"});
        if (QFontDatabase::hasFamily("Inter")) {
            QApplication::setFont(QFont("Inter", 9));
        }
    }
    // Qt would otherwise restyle each widget once for every widget that it is inside.
    qApp->setStyleSheet({});
    QApplication::setPalette(paletteOf(coloursOf(theme)));
    qApp->setStyleSheet(styleSheetOf(coloursOf(theme)));
}

Theme currentTheme()
{
    return QApplication::palette().color(QPalette::Window).lightness() < 128 ? Theme::Dark
                                                                             : Theme::Light;
}

const ThemeColours& themeColours()
{
    return coloursOf(qApp->property(onPaper).toBool() ? Theme::Light : currentTheme());
}

PaperColours::PaperColours()
{
    qApp->setProperty(onPaper, true);
}

PaperColours::~PaperColours()
{
    qApp->setProperty(onPaper, {});
}

QColor colourOf(SlimeState state)
{
    constexpr PerState<QRgb> colours{{0x999999, 0x56b4e9, 0xd55e00, 0xf0e442, 0xcc79a7, 0x009e73}};
    return colours[state];
}

QString labelOf(SlimeState state)
{
    return sentenceOf(keyOf(state));
}

QLabel* makeLabel(const QString& text, const char* role)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    return label;
}

void setStyleProperty(QWidget& widget, const char* name, const QVariant& value)
{
    if (widget.property(name) != value) {
        widget.setProperty(name, value);
        widget.style()->unpolish(&widget);
        widget.style()->polish(&widget);
    }
}

} // namespace slimewright
