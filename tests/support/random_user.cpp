#include "tests/support/random_user.h"

#include "widgets/help/menu_commands.h"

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
    const QString what = (this->*m_random.pick(moves))();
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
    static const QStringList texts = {"0",   "1",  "2",    "3",     "7",     "-1",    "0.5", "0,25",
                                      "1.5", "12", "1e99", "0.001", "apple", "a b/c", "",    "-0"};
    QList<QWidget*> boxes;
    for (const QWidget* dock : docksOnShow()) {
        boxes += usableIn<QLineEdit, QAbstractItemView>(*dock);
    }
    if (boxes.empty()) {
        return pressKey();
    }
    QWidget* box = m_random.pick(boxes);
    const QString& text = m_random.pick(texts);
    const QString what = "Type \"" + text + "\" in " + nameOfWidget(*box);
    box->setFocus();
    if (auto* line = qobject_cast<QLineEdit*>(box)) {
        line->selectAll();
    }
    QWindow* window = m_editor.window.windowHandle();
    for (const char letter : text.toLatin1()) {
        QTest::keyClick(window, letter);
    }
    QTest::keyClick(window, Qt::Key_Return);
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
    QTest::mousePress(window, Qt::LeftButton, {}, place);
    QTest::mouseMove(window, place + half);
    if (m_random.chance(0.1)) {
        QTest::keyClick(window, Qt::Key_Escape);
    }
    QTest::mouseMove(window, place + 2 * half);
    QTest::mouseRelease(window, Qt::LeftButton, {}, place + 2 * half);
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
