#include "widgets/editing/tools/tool_settings.h"

#include "model/format/asset_text.h"
#include "widgets/controls/basic/actions.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/theme/icons.h"

#include <QActionGroup>
#include <QMenu>
#include <QMimeData>

namespace slimewright {

ToolSettings::ToolSettings()
{
    auto* modes = new QActionGroup(this);
    for (const auto& [mode, name, key] :
         {std::tuple(GizmoMode::Move, "Move", "W"), std::tuple(GizmoMode::Rotate, "Rotate", "E"),
          std::tuple(GizmoMode::Scale, "Scale", "R")}) {
        QAction* action = makeAction(modes, QString(name).toLower(), name, QKeySequence(key));
        action->setCheckable(true);
        action->setChecked(mode == m_mode);
        connect(action, &QAction::triggered, this, [this, chosen = mode] {
            m_mode = chosen;
            emit changed();
        });
        m_actions.append(action);
    }
    addSwitch("local", "Use the Object's Own Axes", "T", m_usesOwnAxes);
    m_actions.append(new QAction(this));
    m_actions.back()->setSeparator(true);
    addSteps("grid", "Snap to a Grid", " m", {0.0, 0.05, 0.1, 0.25, 0.5, 1.0}, m_snapping.grid);
    addSteps("angle", "Snap to an Angle", "°", {0.0, 1.0, 5.0, 15.0, 45.0, 90.0}, m_snapping.angle);
    addSwitch("surface", "Drag over Surfaces", "U", m_snapping.toSurface);
}

ToolSettings::~ToolSettings() = default;

void ToolSettings::arm(std::optional<LevelObject> item)
{
    m_armed = std::move(item);
    emit changed();
}

void ToolSettings::addSwitch(const QString& icon, const QString& text, const QString& shortcut,
                             bool& flag)
{
    QAction* action = makeAction(this, icon, text, QKeySequence(shortcut));
    action->setCheckable(true);
    action->setChecked(flag);
    connect(action, &QAction::toggled, this, [this, &flag](bool isOn) {
        flag = isOn;
        emit changed();
    });
    m_actions.append(action);
}

void ToolSettings::addSteps(const QString& icon, const QString& name, const QString& unit,
                            const QList<double>& steps, double& step)
{
    QMenu& menu = *m_menus.emplace_back(std::make_unique<QMenu>(name));
    menu.setIcon(themedIcon(icon));
    menu.menuAction()->setToolTip(name + ". Hold Ctrl in a drag for none");
    auto* group = new QActionGroup(&menu);
    for (const double choice : steps) {
        QAction* action = group->addAction(choice == 0.0 ? "Off" : QString::number(choice) + unit);
        action->setCheckable(true);
        connect(action, &QAction::toggled, this, [&menu, &step, action, choice](bool isChosen) {
            if (isChosen) {
                step = choice;
                menu.menuAction()->setIconText(action->text());
            }
        });
        action->setChecked(choice == step);
        menu.addAction(action);
    }
    m_actions.append(menu.menuAction());
}

namespace {

/// Other programs get the text. This one has no need to read that again.
class ObjectsData final : public QMimeData {
public:
    explicit ObjectsData(const Level& level)
        : objects(level.objects)
    {
        setText(toQt(textOf(level)));
    }

    const std::vector<LevelObject> objects;
};

} // namespace

QMimeData* mimeDataOf(std::vector<LevelObject> objects)
{
    return new ObjectsData({.objects = std::move(objects)});
}

std::vector<LevelObject> objectsIn(const QMimeData* data)
{
    if (const auto* own = dynamic_cast<const ObjectsData*>(data)) {
        return own->objects;
    }
    return parseAsset<Level>(data != nullptr ? data->text().toStdString() : "")
        .value_or(Level{})
        .objects;
}

} // namespace slimewright
