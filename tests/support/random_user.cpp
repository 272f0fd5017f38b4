#include "tests/support/random_user.h"

#include "widgets/controls/basic/search_box.h"
#include "widgets/panels/help/menu_commands.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QDrag>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QSlider>
#include <QWindow>

namespace slimewright {
namespace {

template <class... Kinds>
QList<QWidget*> usableIn(const QWidget& dock)
{
    QList<QWidget*> widgets = dock.findChildren<QWidget*>();
    widgets.removeIf([](const QWidget* widget) {
        return !(widget->isVisible() && widget->isEnabled() &&
                 ((qobject_cast<const Kinds*>(widget) != nullptr) || ...));
    });
    return widgets;
}

QString nameOfWidget(const QWidget& widget)
{
    QString name = widget.metaObject()->className();
    for (const QObject* owner = &widget; owner != nullptr; owner = owner->parent()) {
        name += owner->objectName().isEmpty() ? "" : " in " + owner->objectName();
    }
    return name;
}

} // namespace

RandomUser::RandomUser(Editor& editor, std::uint64_t seed)
    : m_editor(editor)
    , m_random(seed)
{
    answerEveryDialog();
    QObject::connect(&m_popupWatch, &QTimer::timeout, &m_popupWatch, [this] { answerPopup(); });
    m_popupWatch.start(10);
}

QString RandomUser::move()
{
    // Those that most often edit come up most often.
    constexpr std::array moves = {
        &RandomUser::chooseCommand, &RandomUser::chooseCommand, &RandomUser::chooseCommand,
        &RandomUser::typeValue,     &RandomUser::typeValue,     &RandomUser::typeValue,
        &RandomUser::useControl,    &RandomUser::useControl,    &RandomUser::pointInDock,
        &RandomUser::pointInDock,   &RandomUser::pressKey,      &RandomUser::selectRecord,
        &RandomUser::raiseDock};
    constexpr int repeats = 10;
    constexpr int costOfAMiss = 3;
    const bool isRepeat = m_repeatsLeft > 0 && m_control != nullptr && m_control->isEnabled() &&
                          !m_control->visibleRegion().isEmpty();
    if (!isRepeat) {
        m_control = nullptr;
    }
    const int before = m_editor.document.history().index();
    const QString what = isRepeat ? (this->*m_use)(*m_control) : (this->*m_random.pick(moves))();
    const bool hasEdited = m_editor.document.history().index() > before;
    if (isRepeat) {
        m_repeatsLeft -= hasEdited ? 1 : costOfAMiss;
    } else {
        m_repeatsLeft = hasEdited ? repeats : 0;
    }
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    while (QApplication::activePopupWidget() != nullptr ||
           QApplication::activeModalWidget() != nullptr) {
        QTest::qWait(1);
    }
    return what;
}

QString RandomUser::chooseCommand()
{
    QList<MenuCommand> commands = commandsOf(*m_editor.window.menuBar());
    commands.removeIf([](const MenuCommand& command) {
        return !command.action->isEnabled() || command.menus.startsWith("File") ||
               command.menus.startsWith("View") || command.menus.startsWith("Help") ||
               command.menus.contains("Export") || command.name.startsWith("Export") ||
               command.name.startsWith("Undo") || command.name.startsWith("Redo");
    });
    const MenuCommand& command = m_random.pick(commands);
    command.action->trigger();
    return command.menus + ": " + command.name;
}

/// Each kind is as likely as the next, however many records it has.
QString RandomUser::selectRecord()
{
    std::map<AssetKind, std::vector<Address>> kinds;
    forEachRecord(m_editor.document.project(), [&](const Address& address, const auto&) {
        kinds[address.kind].push_back(address);
    });
    const Address address =
        m_random.pick(std::next(kinds.begin(), m_random.below(std::ssize(kinds)))->second);
    m_editor.document.select(address);
    return QString::fromStdString("Select " + address.asset + " " + address.object);
}

QString RandomUser::raiseDock()
{
    QList<QDockWidget*> docks = m_editor.window.findChildren<QDockWidget*>();
    docks.removeIf([](const QDockWidget* dock) { return dock->isHidden(); });
    QDockWidget* dock = m_random.pick(docks);
    dock->raise();
    return "Raise " + dock->windowTitle();
}

QString RandomUser::typeValue()
{
    QList<QWidget*> boxes;
    for (const QWidget* dock : docksOnShow()) {
        boxes += usableIn<QLineEdit, QAbstractItemView>(*dock);
    }
    boxes.removeIf([](const QWidget* box) { return box->visibleRegion().isEmpty(); });
    return boxes.empty() ? pressKey() : typeIn(*m_random.pick(boxes));
}

QString RandomUser::typeIn(QWidget& box)
{
    static const QStringList numbers = {"1",   "2",    "3",    "4",   "7",
                                        "0.5", "0,25", "0.75", "1.5", "12"};
    static const QStringList oddities = {"0", "-1", "-0", "1e99", "0.001", "apple", "a b/c", ""};
    m_control = &box;
    m_use = &RandomUser::typeIn;
    const QString& text = m_random.pick(m_random.chance(0.75) ? numbers : oddities);
    const QString what = "Type \"" + text + "\" in " + nameOfWidget(box);
    box.setFocus();
    const QPointer<QLineEdit> line = qobject_cast<QLineEdit*>(&box);
    if (line != nullptr) {
        line->selectAll();
    }
    QWindow* window = m_editor.window.windowHandle();
    for (const char letter : text.toLatin1()) {
        QTest::keyClick(window, letter);
    }
    QTest::keyClick(window, Qt::Key_Return);
    // A search that stayed would hide nearly all that there is to edit.
    if (dynamic_cast<SearchBox*>(line.data()) != nullptr) {
        line->clear();
    }
    return what;
}

QString RandomUser::pressKey()
{
    static const QStringList keys = {"Esc", "Del",   "Return", "Space",  "Up",     "Down",  "Left",
                                     "Tab", "Right", "Ctrl+D", "Ctrl+C", "Ctrl+V", "Ctrl+A"};
    const QString& key = m_random.pick(keys);
    QTest::keySequence(m_editor.window.windowHandle(), QKeySequence(key));
    return "Press " + key;
}

QString RandomUser::useControl()
{
    QList<QWidget*> controls;
    for (const QWidget* dock : docksOnShow()) {
        controls += usableIn<QAbstractButton, QSlider, QComboBox>(*dock);
    }
    controls.removeIf([](const QWidget* control) { return control->visibleRegion().isEmpty(); });
    return controls.empty() ? pressKey() : pointIn(*m_random.pick(controls));
}

QString RandomUser::pointInDock()
{
    return pointIn(*m_random.pick(docksOnShow()));
}

QString RandomUser::pointIn(QWidget& widget)
{
    m_control = &widget;
    m_use = &RandomUser::pointIn;
    const QRect area = widget.visibleRegion().boundingRect();
    const QPoint place =
        widget.mapTo(&m_editor.window, area.topLeft() + QPoint(m_random.below(area.width()),
                                                               m_random.below(area.height())));
    const QString where =
        QString(" at %1, %2 in %3").arg(place.x()).arg(place.y()).arg(nameOfWidget(widget));

    QWindow* window = m_editor.window.windowHandle();
    if (m_random.chance(0.1)) {
        QTest::mouseDClick(window, Qt::LeftButton, {}, place);
        return "Double click" + where;
    }
    if (m_random.chance(0.5)) {
        QTest::mouseClick(window, m_random.chance(0.1) ? Qt::RightButton : Qt::LeftButton, {},
                          place);
        return "Click" + where;
    }
    constexpr int longestDrag = 80;
    const QPoint half = QPoint(m_random.below(longestDrag), m_random.below(longestDrag)) -
                        QPoint(longestDrag, longestDrag) / 2;
    const QPoint end(std::clamp(place.x() + 2 * half.x(), 0, window->width() - 1),
                     std::clamp(place.y() + 2 * half.y(), 0, window->height() - 1));
    QTest::mousePress(window, Qt::LeftButton, {}, place);
    QTest::mouseMove(window, (place + end) / 2);
    if (m_random.chance(0.1)) {
        QTest::keyClick(window, Qt::Key_Escape);
    }
    QTest::mouseMove(window, end);
    QTest::mouseRelease(window, Qt::LeftButton, {}, end);
    return "Drag" + where;
}

QList<QWidget*> RandomUser::docksOnShow() const
{
    QList<QWidget*> contents;
    for (const QDockWidget* dock : m_editor.window.findChildren<QDockWidget*>()) {
        if (!dock->widget()->visibleRegion().isEmpty()) {
            contents.append(dock->widget());
        }
    }
    return contents;
}

void RandomUser::answerEveryDialog()
{
    m_editor.onDialog([this](QDialog& dialog) {
        answerEveryDialog();
        const auto* box = dialog.findChild<QDialogButtonBox*>();
        const bool isAboutFiles = qobject_cast<QFileDialog*>(&dialog) != nullptr ||
                                  dialog.windowTitle().contains("xport");
        if (box != nullptr && !isAboutFiles && !box->buttons().empty()) {
            m_random.pick(box->buttons())->click();
        }
        if (dialog.isVisible()) {
            dialog.reject();
        }
    });
}

/// A menu, a list of choices and a drag between docks each wait for a hand that is not there.
void RandomUser::answerPopup()
{
    QDrag::cancel();
    const QPointer<QWidget> popup = QApplication::activePopupWidget();
    if (popup == nullptr) {
        return;
    }
    const QPointer<QWidget> keyTaker =
        popup->focusWidget() != nullptr ? popup->focusWidget() : popup.data();
    for (int rows = 1 + m_random.below(4); rows > 0; --rows) {
        QTest::keyClick(keyTaker, Qt::Key_Down);
    }
    QTest::keyClick(keyTaker, Qt::Key_Return);
    if (popup != nullptr) {
        popup->close();
    }
}

} // namespace slimewright
