#pragma once

#include <QColor>

class QLabel;
class QWidget;

namespace slimewright {

enum class SlimeState;

enum class Theme { Dark, Light };

struct ThemeColours {
    QColor window; ///< Between and behind the docks.
    QColor panel;  ///< A dock.
    QColor raised; ///< A header or a button.
    QColor field;  ///< Something to type in, or a plot.
    QColor border;
    QColor text;
    QColor muted; ///< Text that matters less.
    QColor faint; ///< What is switched off.
    QColor accent;
    QColor accentSoft; ///< Behind text.
    QColor accentDeep; ///< Behind a white mark.
    QColor second;     ///< For what is compared with something in the accent colour.
    QColor error;
    QColor warning;
};

/// Restyles the whole application. Widgets that paint for themselves get a style change event.
void applyTheme(Theme theme);

Theme currentTheme();
const ThemeColours& themeColours();

/// While one lasts, `themeColours` gives the light theme's, which suit paper.
class PaperColours {
public:
    PaperColours();
    ~PaperColours();
    PaperColours(const PaperColours&) = delete;
    PaperColours& operator=(const PaperColours&) = delete;
};

/// Colours that colour-blind people can tell apart, from Okabe and Ito's set.
QColor colourOf(SlimeState state);

QString labelOf(SlimeState state);

inline QColor withAlpha(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

/// A label of plain text. Its role, such as "heading" or "muted", picks its style from the sheet.
QLabel* makeLabel(const QString& text, const char* role = "");

/// Sets a property that the style sheet selects on, and has the widget restyled.
void setStyleProperty(QWidget& widget, const char* name, const QVariant& value);

} // namespace slimewright
